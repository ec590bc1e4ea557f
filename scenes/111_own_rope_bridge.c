/* The rope bridge of scene 8, moved by the student's own step.
 *
 * The bridge fills one small world. A pendulum that starts slack and bounces has a second one, and a lamp
 * that hangs still has a third. */
#include "bridge.h"
#include "sheet9_small_world.h"

static ShownWorld bridge, pendulum, hanging_lamp;
static HkBodyId lamp;

static void join_by_rope(HkBodyId a, HkBodyId b, float length)
{
    add_small_rope(&bridge, a, b, length);
}

static void add_props(HkWorld *world)
{
    const HkBodyId hook =
        HK_BODY(world, .name = "hook", .shape = hk_sphere(0.25f), .position = {{2.5f, 10, -6}});
    bob = HK_BODY(world, .name = "bob", .shape = hk_sphere(0.6f), .mass = 3,
                  .position = {{4.5f, 9.5f, -5.5f}}, .colour = 2);
    add_small_rope(&pendulum, hook, bob, 4);
    pendulum.small.restitution = hk_knob("restitution", "", 0.6f, 0, 1);

    const HkBodyId nail =
        HK_BODY(world, .name = "nail", .shape = hk_sphere(0.25f), .position = {{-4.5f, 10, -6}});
    lamp = HK_BODY(world, .name = "lamp", .shape = hk_sphere(0.6f), .mass = 2,
                   .position = {{-4.5f, 6.5f, -6}}, .colour = 3);
    add_small_rope(&hanging_lamp, nail, lamp, 3.5f);
}

static void build(HkWorld *world)
{
    bridge.small.slop = pendulum.small.slop = hanging_lamp.small.slop = hk_knob("slop", "m", 0.005f, 0, 0.1f);
    build_bridge(world, join_by_rope);
    add_props(world);
}

static void run_own_loop(HkWorld *world)
{
    step_shown_world(&bridge, hk_world_settings(world));
    step_shown_world(&pendulum, hk_world_settings(world));
    step_shown_world(&hanging_lamp, hk_world_settings(world));
}

static void annotate(const HkWorld *world, float time, HkSketch *sketch)
{
    hk_sketch_caption(sketch, middle_ball, 1.3f, hk_body_name(middle_ball));
    hk_sketch_caption(sketch, bob, -1.3f, "bob");
    hk_sketch_caption(sketch, lamp, -1.3f, "lamp");
}

const HkScene hk_scene = {
    .number = 111,
    .title = "The rope bridge, on your own step",
    .sheet = 9,
    .look_for = "The middle of the bridge drops until the ropes catch it, and no rope grows longer. The bob "
                "falls freely and bounces on its rope, and the lamp hangs still.",
    .camera = {.eye = {{2, 9.5f, 26}}, .target = {{0, 3.2f, 0}}},
    .picture_time = 2,
    .duration = 10,
    .comparison = {.tolerance = 0.05f, .horizon = 10},
    .build = build,
    .own_loop = run_own_loop,
    .sketch = annotate,
};
