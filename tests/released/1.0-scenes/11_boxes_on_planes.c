/* Boxes land on a face, an edge and a corner, and one slides down a slope.
 *
 * Until sheet 6 nothing can turn a body, so each stays as it lands. */
#include <hooke/scene_tools.h>

enum {
    BOXES = 4
};

static const char *const names[BOXES] = {"face", "edge", "corner", "slope"};

static HkBodyId boxes[BOXES];

static void build(HkWorld *world)
{
    const HkQuat turns[BOXES] = {hk_turn(0, 1, 0, 25),
                                 quat_multiply(hk_turn(0, 1, 0, -20), hk_turn(0, 0, 1, 35)),
                                 hk_turn(3, 1, -2, 55), hk_turn(0, 0, 1, 30)};
    const vec3s starts[BOXES] = {{{-4.4f, 2, 2}}, {{-1.6f, 2.4f, 2}}, {{1.2f, 2.8f, 2}}, {{9, 3.8f, -0.5f}}};

    HK_BODY(world, .name = "floor", .shape = hk_plane(0, 1, 0));
    HK_BODY(world, .name = "hill", .shape = hk_plane(-1, sqrtf(3), 0), .position = {{3.5f, 0, 0}});
    for (int i = 0; i < BOXES; i++)
        boxes[i] = HK_BODY(world, .name = names[i], .shape = hk_box(0.9f, 0.45f, 0.65f), .mass = 2 + i,
                           .position = starts[i], .orientation = turns[i],
                           .material = {.restitution = i < 3 ? 0.3f : 0});
}

static void annotate(const HkWorld *world, float time, HkSketch *sketch)
{
    static const char *const captions[BOXES] = {"4 corners touch", "2 corners", "1 corner", "sliding"};
    for (int i = 0; i < BOXES; i++)
        hk_sketch_caption(sketch, boxes[i], 1.4f, captions[i]);
}

const HkScene hk_scene = {
    .number = 11,
    .title = "Boxes on planes",
    .sheet = 4,
    .look_for = "Each box ends with its lowest corners just on the plane, neither sunk in nor hovering. "
                "Nothing can tip a box over until sheet 6, or slow it down until sheet 7.",
    .camera = {.eye = {{0, 3.2f, 13}}, .target = {{0.7f, 2, 0}}},
    .picture_time = 1.2f,
    .duration = 3,
    .comparison = {.tolerance = 0.05f, .horizon = 3},
    .build = build,
    .sketch = annotate,
};
