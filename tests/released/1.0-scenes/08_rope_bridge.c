/* The bridge, on ropes.
 *
 * Its ropes are taut nearly all the time, so rods would look the same. The props start slack. */
#include "bridge.h"

static void join_by_rope(HkBodyId a, HkBodyId b, float length)
{
    hk_rope_new(a, b, length);
}

/* Falls freely until its rope catches it, and then swings. */
static void add_pendulum(HkWorld *world)
{
    const HkBodyId hook =
        HK_BODY(world, .name = "hook", .shape = hk_sphere(0.25f), .position = {{0, 10, -6}});
    const HkBodyId bob = HK_BODY(world, .name = "bob", .shape = hk_sphere(0.6f), .mass = 3,
                                 .position = {{2, 9.5f, -5.5f}}, .colour = 2);
    hk_rope_new(hook, bob, 4);
}

/* A light ball on the floor runs out its rope, and then tows a heavy one. */
static void add_tow(HkWorld *world)
{
    const HkBodyId heavy = HK_BODY(world, .name = "heavy", .shape = hk_sphere(0.7f), .mass = 5,
                                   .position = {{-11, -2.3f, 4}}, .colour = 2);
    const HkBodyId light =
        HK_BODY(world, .name = "light", .shape = hk_sphere(0.4f), .mass = 1.5f,
                .position = {{-9.5f, -2.6f, 4.3f}}, .velocity = {{2.5f, 0, 0.5f}}, .colour = 3);
    hk_rope_new(heavy, light, 4);
}

static void build(HkWorld *world)
{
    build_bridge(world, join_by_rope);
    add_pendulum(world);
    add_tow(world);
}

const HkScene hk_scene = {
    .number = 8,
    .title = "The bridge, on ropes",
    .sheet = 3,
    .look_for = "The middle of the bridge drops until the ropes catch it, and no rope grows longer. The "
                "pendulum and the pair on the floor move freely while their ropes are slack.",
    .camera = {.eye = {{5, 10, 23.5f}}, .target = {{0, 3.3f, 0}}},
    .picture_time = 2,
    .duration = 10,
    .comparison = {.tolerance = 0.05f, .horizon = 10},
    .build = build,
};
