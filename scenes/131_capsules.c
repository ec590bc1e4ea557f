/* Capsules meet the floor, a ball and each other: crossing, side by side, and end first.
 *
 * There are no boxes or hulls, so the scene needs no other task of its sheet than 11.2. */
#include "colours.h"

#include <hooke/scene_tools.h>

static const HkMaterial wood = {.static_friction = 0.6f, .rolling_resistance = 0.02f};

static HkBodyId top_log, roller, pole, ball;

/* A level capsule, whose axis is turned by `heading` (degrees) from x toward -z. */
static HkBodyDef lying(const char *name, HkShape shape, vec3s position, float heading)
{
    return (HkBodyDef){.name = name,
                       .shape = shape,
                       .position = position,
                       .orientation = quat_multiply(hk_turn(0, 1, 0, heading), hk_turn(0, 0, 1, 90)),
                       .material = wood};
}

static HkBodyId drop(HkWorld *world, HkBodyDef def, float mass, int colour)
{
    def.mass = mass;
    def.colour = colour;
    return hk_body_new(world, &def);
}

/* Three layers of two logs, each lying across the one below. */
static void build_cabin(HkWorld *world, float x)
{
    static const float headings[] = {86, 97, 8, -5, 78, 93};
    for (int i = 0; i < 6; i++) {
        const int layer = i / 2;
        const float side = i % 2 == 0 ? -0.75f : 0.75f;
        const vec3s position = {
            {layer == 1 ? x : x + side, 0.5f + 1.1f * (float)layer, layer == 1 ? side : 0}};
        top_log =
            drop(world, lying(hk_format("log%d", i).text, hk_capsule(0.24f, 1.15f), position, headings[i]), 3,
                 layer == 1 ? YELLOW : AMBER);
    }
}

/* The roller lands in the groove between two capsules that are parallel to it. */
static void build_groove(HkWorld *world, float x)
{
    for (int i = 0; i < 2; i++) {
        const HkBodyDef side = lying(hk_format("groove%d", i).text, hk_capsule(0.3f, 1.4f),
                                     (vec3s){{x + 0.8f * ((float)i - 0.5f), 0.3f, 0}}, 90);
        hk_body_new(world, &side);
    }
    roller = drop(world, lying("roller", hk_capsule(0.4f, 0.8f), (vec3s){{x, 2.4f, 0.7f}}, 90), 4, GREEN);
}

/* The ball rolls down two rails, and over their round ends. */
static void build_rails(HkWorld *world, float x, float gap)
{
    for (int i = 0; i < 2; i++)
        HK_BODY(world, .name = hk_format("rail%d", i).text, .shape = hk_capsule(0.1f, 1.7f),
                .position = {{x + gap * ((float)i - 0.5f), 1.5f, -1.6f}},
                .orientation = hk_turn(1, 0, 0, -72), .material = wood);
    ball =
        HK_BODY(world, .name = "ball", .shape = hk_sphere(0.45f), .mass = 2, .position = {{x, 2.6f, -2.8f}},
                .material = {.static_friction = 0.6f, .rolling_resistance = 0.03f}, .colour = RED);
}

static void build(HkWorld *world)
{
    const float lean = hk_knob("lean", "degrees", 12, 0, 90);
    const float rail_gap = hk_knob("rail_gap", "m", 0.6f, 0.2f, 1.3f);
    hk_world_set_damping(world, 0.7f);
    HK_BODY(world, .name = "floor", .shape = hk_plane(0, 1, 0), .material = wood);
    build_cabin(world, -4.6f);
    build_groove(world, -1.3f);
    build_rails(world, 1.3f, rail_gap);
    pole = HK_BODY(world, .name = "pole", .shape = hk_capsule(0.28f, 1.1f), .mass = 3,
                   .position = {{3.5f, 1.7f, 0.3f}}, .orientation = hk_turn(0.3f, 0, -1, lean),
                   .material = wood, .colour = LIGHT_BLUE);
}

static void annotate(const HkWorld *world, float time, HkSketch *sketch)
{
    const HkBodyId named[] = {top_log, roller, ball, pole};
    for (int i = 0; i < 4; i++)
        hk_sketch_caption(sketch, named[i], 1.1f, hk_body_name(named[i]));
}

const HkScene hk_scene = {
    .number = 131,
    .title = "Capsules",
    .sheet = 11,
    .look_for =
        "The logs land in a stack, and the roller in its groove. The ball runs down the rails and drops "
        "off their ends. The pole topples, and then lies flat on the floor.",
    .camera = {.eye = {{2.2f, 4.4f, 10.3f}}, .target = {{0.6f, 1.1f, 0}}},
    .picture_time = 1.1f,
    .duration = 5,
    .comparison = {.tolerance = 0.05f, .horizon = 5},
    .build = build,
    .sketch = annotate,
};
