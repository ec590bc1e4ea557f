/* A cloth falls on a sphere, and drapes over it. All that holds it together is the distance constraint. */
#include "colours.h"

#include <hooke/scene_tools.h>

enum {
    MAX_SIDE = 64
};

static const HkMaterial rough = {.static_friction = 0.6f};

static HkBodyId sphere;
static int side;

static void build(HkWorld *world)
{
    side = (int)lroundf(hk_knob("side", "particles", 22, 6, MAX_SIDE));
    const float bend_compliance = hk_knob("bending", "m/N", 0.02f, 0.0001f, 1);
    hk_world_set_damping(world, 0.2f);
    HK_BODY(world, .name = "floor", .shape = hk_plane(0, 1, 0), .material = rough);
    sphere = HK_BODY(world, .name = "sphere", .shape = hk_sphere(0.75f), .position = {{0, 1.5f, 0}},
                     .material = rough);
    hk_cloth_new(world, &(HkClothDef){.name = "cloth",
                                      .corner = {{-1.5f, 2.7f, -1.45f}},
                                      .across = {{3.1f, 0, 0}},
                                      .along = {{0, 0, 3}},
                                      .columns = side,
                                      .rows = side,
                                      .mass = 1.5f,
                                      .bend_compliance = bend_compliance,
                                      .material = rough,
                                      .colour = RED});
}

static void annotate(const HkWorld *world, float time, HkSketch *sketch)
{
    hk_sketch_caption(sketch, sphere, 1.35f, hk_format("cloth: %d by %d particles", side, side).text);
}

const HkScene hk_scene = {
    .number = 144,
    .title = "Cloth over a sphere",
    .sheet = 12,
    .look_for =
        "The cloth lands on the sphere and falls into folds. Its squares bend and lean, but they do not "
        "get any longer. Turn up the knob for a finer cloth.",
    .camera = {.eye = {{2.6f, 3.2f, 5}}, .target = {{0, 1.5f, 0}}},
    .picture_time = 2.4f,
    .duration = 2.4f,
    .comparison = {.tolerance = 0.05f, .horizon = 2.4f, .summary_only = true},
    .build = build,
    .sketch = annotate,
};
