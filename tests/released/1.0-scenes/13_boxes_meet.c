/* Boxes meeting boxes: a stack builds itself, and a crate slides down a ramp into two others.
 *
 * There is no friction yet, and nothing turns, so every push is along the axis of least overlap. */
#include <hooke/scene_tools.h>

enum {
    CRATES = 3,
    LAYERS = 5
};

static HkBodyId crates[CRATES];
static HkTrail trails[CRATES];

static void add_stack(HkWorld *world)
{
    for (int i = 0; i < LAYERS; i++)
        HK_BODY(world, .name = hk_format("layer%d", i).text,
                .shape = hk_box(1.3f - 0.2f * i, 0.3f, 0.8f - 0.08f * i), .mass = 8 - i,
                .position = {{-2.5f + 0.1f * i, 0.6f + 1.1f * i, -3.5f}},
                .orientation = hk_turn(0, 1, 0, 28 * i));
}

static void add_slide(HkWorld *world)
{
    const HkQuat slope = hk_turn(0, 0, 1, -22);
    const HkMaterial wood = {.restitution = 0.6f};
    HK_BODY(world, .name = "ramp", .shape = hk_box(3, 0.15f, 1.2f), .position = {{-5, 0.98f, 1}},
            .orientation = slope);
    crates[0] = HK_BODY(world, .name = "slider", .shape = hk_box(0.6f, 0.4f, 0.5f), .mass = 4,
                        .position = {{-6.6f, 2.3f, 1}}, .orientation = slope);
    crates[1] =
        HK_BODY(world, .name = "light", .shape = hk_box(0.4f, 0.6f, 0.7f), .mass = 2,
                .position = {{-0.3f, 0.6f, 1.4f}}, .orientation = hk_turn(0, 1, 0, -20), .material = wood);
    crates[2] = HK_BODY(world, .name = "heavy", .shape = hk_box(0.7f, 0.7f, 0.8f), .mass = 9,
                        .position = {{2.8f, 1.2f, 2.2f}}, .orientation = hk_turn(1, 2, 1, 40),
                        .material = {.restitution = 0.2f});
}

static void build(HkWorld *world)
{
    HK_BODY(world, .name = "floor", .shape = hk_plane(0, 1, 0));
    add_stack(world);
    add_slide(world);
}

static void step(HkWorld *world, float time)
{
    for (int i = 0; i < CRATES; i++)
        hk_trail_extend(&trails[i], hk_body_position(crates[i]));
}

static void annotate(const HkWorld *world, float time, HkSketch *sketch)
{
    for (int i = 0; i < CRATES; i++)
        hk_sketch_trail(sketch, &trails[i]);
}

const HkScene hk_scene = {
    .number = 13,
    .title = "Boxes meeting boxes",
    .sheet = 5,
    .look_for = "The falling boxes land in a stack, without gaps or overlaps. The crate from the ramp knocks "
                "the light one aside just as they touch, neither early nor late.",
    .camera = {.eye = {{1, 6.5f, 12}}, .target = {{-0.8f, 0.7f, 0}}},
    .picture_time = 2.8f,
    .duration = 4,
    .comparison = {.tolerance = 0.1f, .horizon = 3},
    .build = build,
    .step = step,
    .sketch = annotate,
};
