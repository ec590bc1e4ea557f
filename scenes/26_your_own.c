/* Your own scene: a floor, and whatever you add. Watch it with `./hooke run 26`.
 *
 * docs/api.md explains the calls, docs/games.md adds keys and a score, and the other files in this folder are
 * examples. For more scenes, copy this file under a new number, and change `.number` below to match. */
#include <hooke/scene_tools.h>

/* Called once, with an empty world. Lengths are in metres and masses in kilograms, and +y is up. */
static void build(HkWorld *world)
{
    /* A body without a mass is fixed. */
    HK_BODY(world, .name = "floor", .shape = hk_plane(0, 1, 0), .material = {.static_friction = 0.5f});

    /* Try this for a start:
     *
     *     HkBodyId hook = HK_BODY(world, .name = "hook", .shape = hk_sphere(0.1f), .position = {{0, 5, 0}});
     *     HkBodyId ball = HK_BODY(world, .name = "ball", .shape = hk_sphere(0.5f), .mass = 2,
     *                             .position = {{3, 5, 0}});
     *     hk_rope_new(hook, ball, hk_knob("length", "m", 3, 1, 4));
     */
}

/* Called before each step, 120 times a second. A force lasts for one step, so this is the place for it:
 *
 *     hk_body_apply_force(hk_body_find(world, "ball"), (vec3s){{0, 0, 5}});
 */
static void step(HkWorld *world, float time)
{
}

/* Called for each frame, to draw over the bodies:
 *
 *     hk_sketch_label(sketch, (vec3s){{0, 6, 0}}, hk_format("%.1f s", time).text);
 */
static void annotate(const HkWorld *world, float time, HkSketch *sketch)
{
}

const HkScene hk_scene = {
    .number = 26,
    .title = "Your own scene",
    /* The world uses your hooks up to this sheet. Lower it if you have not come so far. */
    .sheet = 8,
    .look_for = "Only a floor so far. Open scenes/26_your_own.c and build something on it.",
    .camera = {.eye = {{4, 5, 12}}, .target = {{0, 2, 0}}},
    .picture_time = 0,
    .duration = 10,
    /* There is no .comparison, so there is no reference, and no ghost. */
    .build = build,
    .step = step,
    .sketch = annotate,
};
