/* The spring bridge of scene 7, moved by the student's own step.
 *
 * The bridge fills one small world. The pendulum has a second one, and shows whether pushes from outside act.
 */
#include "bridge.h"
#include "sheet9_small_world.h"

static const vec3s wind = {{14, 0, 0}}; /* N */

static ShownWorld bridge, pendulum;

static void join_by_spring(HkBodyId a, HkBodyId b, float length)
{
    add_small_spring(&bridge, a, b,
                     (HkSpring){.rest_length = length,
                                .stiffness = hk_knob("stiffness", "N/m", 50, 5, 5000),
                                .damping = hk_knob("damping", "N s/m", 0.5f, 0, 5)});
}

static void build(HkWorld *world)
{
    build_bridge(world, join_by_spring);
    const HkBodyId hook =
        HK_BODY(world, .name = "hook", .shape = hk_sphere(0.25f), .position = {{-1, 10, -6}});
    bob = HK_BODY(world, .name = "bob", .shape = hk_sphere(0.6f), .mass = 3, .position = {{-1, 6, -6}},
                  .colour = 2);
    add_small_spring(&pendulum, hook, bob, (HkSpring){.rest_length = 3, .stiffness = 30, .damping = 4});
}

static void blow(HkWorld *world, float time)
{
    hk_body_apply_force(bob, wind);
}

static void run_own_loop(HkWorld *world)
{
    step_shown_world(&bridge, hk_world_settings(world));
    step_shown_world(&pendulum, hk_world_settings(world));
}

static void annotate(const HkWorld *world, float time, HkSketch *sketch)
{
    hk_sketch_caption(sketch, middle_ball, 1.3f, hk_body_name(middle_ball));
    hk_sketch_caption(sketch, bob, -1.3f, "bob");
    hk_sketch_vector(sketch, (vec3s){{-5.5f, 6.5f, -6}}, wind, 0.2f);
    hk_sketch_label(sketch, (vec3s){{-4.3f, 7.4f, -6}}, "wind");
}

const HkScene hk_scene = {
    .number = 110,
    .title = "The spring bridge, on your own step",
    .sheet = 9,
    .look_for = "The bridge sags, bounces and slowly calms down, exactly as in scene 7. The wind blows the "
                "pendulum's bob to the right, where it swings.",
    .camera = {.eye = {{2, 9.5f, 26}}, .target = {{0, 3.2f, 0}}},
    .picture_time = 2,
    .duration = 10,
    .comparison = {.tolerance = 0.05f, .horizon = 10},
    .build = build,
    .step = blow,
    .own_loop = run_own_loop,
    .sketch = annotate,
};
