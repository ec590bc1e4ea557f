/* The bridge, on springs.
 *
 * Its balls are all alike and its springs only stretch, which hides several mistakes. The props show them. */
#include "bridge.h"

static void join_by_spring(HkBodyId a, HkBodyId b, float length)
{
    hk_spring_new(a, b, (HkSpring){.rest_length = length, .stiffness = 50, .damping = 0.5f});
}

/* Its spring damps the bobbing at once, but must leave the swing alone. */
static void add_pendulum(HkWorld *world)
{
    const HkBodyId hook =
        HK_BODY(world, .name = "hook", .shape = hk_sphere(0.25f), .position = {{0, 10, -6}});
    const HkBodyId bob = HK_BODY(world, .name = "bob", .shape = hk_sphere(0.6f), .mass = 3,
                                 .position = {{2.5f, 8, -5.5f}}, .colour = 2);
    hk_spring_new(hook, bob, (HkSpring){.rest_length = 3, .stiffness = 30, .damping = 4});
}

static void be_weightless(HkBodyId body, vec3s gravity, float damping, float dt)
{
    hk_body_update_velocity(body, glms_vec3_zero(), damping, dt);
}

/* Unequal masses with a compressed spring between them. They float, so that the scene needs no impulse. */
static void add_dumbbell(HkWorld *world)
{
    const HkBodyId heavy = HK_BODY(world, .name = "heavy", .shape = hk_sphere(0.7f), .mass = 5,
                                   .position = {{-11, -1.8f, 4}}, .colour = 2);
    const HkBodyId light = HK_BODY(world, .name = "light", .shape = hk_sphere(0.4f), .mass = 1.5f,
                                   .position = {{-9, -1.6f, 4.8f}}, .colour = 3);
    hk_body_set_velocity_function(heavy, be_weightless);
    hk_body_set_velocity_function(light, be_weightless);
    hk_spring_new(heavy, light, (HkSpring){.rest_length = 3.5f, .stiffness = 8, .damping = 0.3f});
}

static void build(HkWorld *world)
{
    build_bridge(world, join_by_spring);
    add_pendulum(world);
    add_dumbbell(world);
}

const HkScene hk_scene = {
    .number = 7,
    .title = "The bridge, on springs",
    .sheet = 3,
    .look_for = "The bridge sags, bounces and slowly calms down, well clear of the floor. The pendulum keeps "
                "swinging. The floating spring starts compressed, and moves the light ball most.",
    .camera = {.eye = {{5, 10, 23.5f}}, .target = {{0, 3.3f, 0}}},
    .picture_time = 2,
    .duration = 10,
    .comparison = {.tolerance = 0.05f, .horizon = 10},
    .build = build,
};
