/* Boxes and balls on a slope. It usually has 22 degrees, where a box needs a coefficient of tan 22° = 0.40 to
 * hold. */
#include <hooke/scene_tools.h>

enum {
    ADJUSTABLE = 1, /* the racer whose friction is a knob */
    RACERS = 6
};

/* The ramp's own coefficients are 0.8, which the captions allow for. */
static const struct {
    const char *name;
    const char *detail; /* what its caption says after the name; may be NULL */
    bool round;
    HkMaterial material;
    vec3s velocity; /* m/s, in the ramp's axes: x is downhill */
} racers[RACERS] = {
    {"ice", "no friction", false, {.static_friction = 0}, {{0, 0, 0}}},
    {"slides", NULL, false, {.static_friction = 0.05f}, {{0, 0, 0}}},
    {"sticks",
     "μ 0.5 and 0.3",
     false,
     {.static_friction = 0.3125f, .kinetic_friction = 0.1125f},
     {{0, 0, 0}}},
    {"nudged",
     "its twin",
     false,
     {.static_friction = 0.3125f, .kinetic_friction = 0.1125f},
     {{0.5f, 0, 0.3f}}},
    /* It would skid on kinetic friction, but a ball that rolls does not slide. */
    {"rolls", NULL, true, {.static_friction = 0.8f, .kinetic_friction = 0.002f}, {{0, 0, 0}}},
    {"soft", NULL, true, {.static_friction = 0.8f, .rolling_resistance = 0.11f}, {{0, 0, 0}}},
};

static const float usual_friction = 0.2f;

static HkBodyId ramp, resting, bodies[RACERS];
static float friction;

/* The knob is the coefficient between the box and the ramp. The box's own grows with the square of that. */
static HkMaterial material_of(int racer)
{
    HkMaterial material = racers[racer].material;
    if (racer == ADJUSTABLE)
        material.static_friction *= (friction / usual_friction) * (friction / usual_friction);
    return material;
}

static vec3s start_of(int racer)
{
    return hk_body_local_to_world(ramp, (vec3s){{-4.2f, 0.55f, 1.7f * (2.5f - (float)racer)}});
}

static void build(HkWorld *world)
{
    friction = hk_knob("friction", "", usual_friction, 0, 0.8f);
    const float degrees = hk_knob("slope", "degrees", 22, 0, 32);
    /* A steeper ramp is raised, so that its foot stays on the floor. */
    const float height = 1.8f + 5.2f * (sinf(glm_rad(degrees)) - sinf(glm_rad(22)));
    const HkMaterial rough = {.static_friction = 0.8f};
    const HkQuat slope = quat_multiply(hk_turn(0, 1, 0, -55), hk_turn(0, 0, 1, -degrees));
    HK_BODY(world, .name = "floor", .shape = hk_plane(0, 1, 0), .material = rough);
    ramp = HK_BODY(world, .name = "ramp", .shape = hk_box(5.2f, 0.15f, 5.3f), .position = {{0, height, 0}},
                   .orientation = slope, .material = rough);
    /* With no sliding at all, friction has no direction. */
    resting = HK_BODY(world, .name = "resting", .shape = hk_sphere(0.3f), .mass = 1,
                      .position = {{-8, 0.3f, 3}}, .material = rough);
    for (int i = 0; i < RACERS; i++)
        bodies[i] = HK_BODY(world, .name = racers[i].name,
                            .shape = racers[i].round ? hk_sphere(0.4f) : hk_box(0.55f, 0.4f, 0.45f),
                            .mass = 2 + i, .position = start_of(i), .orientation = slope,
                            .velocity = glms_mat3_mulv(hk_body_rotation(ramp), racers[i].velocity),
                            .material = material_of(i));
}

static HkText caption_of(int racer)
{
    const char *name = racers[racer].name, *detail = racers[racer].detail;
    if (racer == ADJUSTABLE)
        return hk_format("%s: μ %.3g", name, (double)friction);
    return detail != NULL ? hk_format("%s: %s", name, detail) : hk_format("%s", name);
}

static void annotate(const HkWorld *world, float time, HkSketch *sketch)
{
    hk_sketch_caption(sketch, resting, 0.8f, "resting");
    for (int i = 0; i < RACERS; i++) {
        hk_sketch_line(sketch, start_of(i), hk_body_position(bodies[i]));
        hk_sketch_caption(sketch, bodies[i], 0.9f, caption_of(i).text);
    }
}

const HkScene hk_scene = {
    .number = 19,
    .title = "Sliding, sticking, rolling",
    .sheet = 7,
    .look_for = "On the usual slope, static friction holds one box still, while its nudged twin has only "
                "kinetic friction and slides on. The rolling ball gains speed at 5/7 of the rate of the ice; "
                "the soft one has rolling resistance.",
    .camera = {.eye = {{0, 7.5f, 16.5f}}, .target = {{0, 1, 0}}},
    .picture_time = 2,
    .duration = 4,
    .comparison = {.tolerance = 0.05f, .horizon = 2},
    .build = build,
    .sketch = annotate,
};
