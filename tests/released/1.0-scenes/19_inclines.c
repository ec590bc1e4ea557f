/* Boxes and balls on a slope of 22 degrees, where a box needs a coefficient of tan 22° = 0.40 to hold. */
#include <hooke/scene_tools.h>

enum {
    RACERS = 6
};

/* The ramp's own coefficients are 0.8, which the captions allow for. */
static const struct {
    const char *name;
    const char *caption;
    bool round;
    HkMaterial material;
    vec3s velocity; /* m/s, in the ramp's axes: x is downhill */
} racers[RACERS] = {
    {"ice", "no friction", false, {.static_friction = 0}, {{0, 0, 0}}},
    {"slides", "μ 0.2: slides", false, {.static_friction = 0.05f}, {{0, 0, 0}}},
    {"sticks",
     "μ 0.5, 0.3: sticks",
     false,
     {.static_friction = 0.3125f, .kinetic_friction = 0.1125f},
     {{0, 0, 0}}},
    {"nudged",
     "its twin, nudged",
     false,
     {.static_friction = 0.3125f, .kinetic_friction = 0.1125f},
     {{0.5f, 0, 0.3f}}},
    /* It would skid on kinetic friction, but a ball that rolls does not slide. */
    {"rolls", "rolls", true, {.static_friction = 0.8f, .kinetic_friction = 0.002f}, {{0, 0, 0}}},
    {"soft", "soft", true, {.static_friction = 0.8f, .rolling_resistance = 0.11f}, {{0, 0, 0}}},
};

static HkBodyId ramp, resting, bodies[RACERS];

static vec3s start_of(int racer)
{
    return hk_body_local_to_world(ramp, (vec3s){{-4.2f, 0.55f, 1.7f * (2.5f - (float)racer)}});
}

static void build(HkWorld *world)
{
    const HkMaterial rough = {.static_friction = 0.8f};
    const HkQuat slope = quat_multiply(hk_turn(0, 1, 0, -55), hk_turn(0, 0, 1, -22));
    HK_BODY(world, .name = "floor", .shape = hk_plane(0, 1, 0), .material = rough);
    ramp = HK_BODY(world, .name = "ramp", .shape = hk_box(5.2f, 0.15f, 5.3f), .position = {{0, 1.8f, 0}},
                   .orientation = slope, .material = rough);
    /* With no sliding at all, friction has no direction. */
    resting = HK_BODY(world, .name = "resting", .shape = hk_sphere(0.3f), .mass = 1,
                      .position = {{-8, 0.3f, 3}}, .material = rough);
    for (int i = 0; i < RACERS; i++)
        bodies[i] = HK_BODY(world, .name = racers[i].name,
                            .shape = racers[i].round ? hk_sphere(0.4f) : hk_box(0.55f, 0.4f, 0.45f),
                            .mass = 2 + i, .position = start_of(i), .orientation = slope,
                            .velocity = glms_mat3_mulv(hk_body_rotation(ramp), racers[i].velocity),
                            .material = racers[i].material);
}

static void annotate(const HkWorld *world, float time, HkSketch *sketch)
{
    hk_sketch_caption(sketch, resting, 0.8f, "stays at rest");
    for (int i = 0; i < RACERS; i++) {
        hk_sketch_line(sketch, start_of(i), hk_body_position(bodies[i]));
        hk_sketch_caption(sketch, bodies[i], 0.9f, racers[i].caption);
    }
}

const HkScene hk_scene = {
    .number = 19,
    .title = "Sliding, sticking, rolling",
    .sheet = 7,
    .look_for = "Static friction holds one box still; its twin, once nudged, has only kinetic friction and "
                "slides on. The rolling ball gains speed at 5/7 of the rate of the box without friction; the "
                "soft one has rolling resistance.",
    .camera = {.eye = {{0, 7.5f, 16.5f}}, .target = {{0, 1, 0}}},
    .picture_time = 2,
    .duration = 4,
    .comparison = {.tolerance = 0.05f, .horizon = 2},
    .build = build,
    .sketch = annotate,
};
