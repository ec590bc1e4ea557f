/* Moons about a planet. Each has a velocity function of its own, which ignores the world's gravity. */
#include <hooke/scene_tools.h>

enum {
    MOONS = 3
};

static const HkPlanet planet = {.centre = {{2, 5, -1}}, .strength = 36};

static const struct {
    const char *name;
    float mass;
    vec3s offset, velocity; /* from the planet */
} orbits[MOONS] = {
    {"circle", 5, {{2.25f, 0, 0}}, {{0, 2.4f, -3.2f}}},
    {"ellipse", 0.5f, {{3, 0, 0}}, {{0, -0.9f, -3.95f}}},
    {"escape", 2, {{-25, 1, -9}}, {{2.1f, 0, 0}}},
};

static HkBodyId moons[MOONS];
static HkTrail trails[MOONS];

static void fall_toward_planet(HkBodyId moon, vec3s gravity, float damping, float dt)
{
    HkBody state = hk_body_state(moon);
    integrate_orbit_velocity(&state, &planet, damping, dt);
    hk_body_set_velocity(moon, state.velocity);
}

static void build(HkWorld *world)
{
    HK_BODY(world, .name = "planet", .shape = hk_sphere(1.2f), .position = planet.centre,
            .angular_velocity = {{0, 0.3f, 0}}, .colour = 1);
    for (int i = 0; i < MOONS; i++) {
        moons[i] = HK_BODY(world, .name = orbits[i].name, .shape = hk_sphere(0.25f), .mass = orbits[i].mass,
                           .position = glms_vec3_add(planet.centre, orbits[i].offset),
                           .velocity = orbits[i].velocity, .colour = i + 2);
        hk_body_set_velocity_function(moons[i], fall_toward_planet);
    }
}

static void step(HkWorld *world, float time)
{
    for (int i = 0; i < MOONS; i++)
        hk_trail_extend(&trails[i], hk_body_position(moons[i]));
}

static void annotate(const HkWorld *world, float time, HkSketch *sketch)
{
    for (int i = 0; i < MOONS; i++) {
        hk_sketch_trail(sketch, &trails[i]);
        hk_sketch_caption(sketch, moons[i], 0.6f, orbits[i].name);
    }
}

const HkScene hk_scene = {
    .number = 23,
    .title = "Orbits",
    .sheet = 8,
    .look_for = "One moon keeps to a circle. Another runs round an ellipse that closes, fastest where it is "
                "nearest. The third is too fast to be caught: it swings by once and leaves.",
    .camera = {.eye = {{0.5f, 14.5f, 9.5f}}, .target = {{0.5f, 5, -1.5f}}},
    .picture_time = 11.2f,
    .duration = 12,
    .comparison = {.tolerance = 0.05f, .horizon = 12},
    .build = build,
    .step = step,
    .sketch = annotate,
};
