/* Damping as air drag: however a ball starts, it ends up falling straight down at the terminal speed. */
#include <hooke/scene_tools.h>

enum {
    BALLS = 4,
    PARACHUTIST = 3
};

static const float flight_time = 3; /* s, after which they start again */

static const struct {
    const char *name;
    float mass;
    vec3s start, velocity;
} throws[BALLS] = {
    {"dropped", 6, {{-10, 12, 0}}, {{0, 0, 0}}},
    {"thrown", 0.5f, {{-8, 11, 1}}, {{14, 3, -3}}},
    {"lobbed", 2, {{0, 4, -1}}, {{12, 24, 3}}},
    {"parachutist", 4, {{8, 10, 0}}, {{3, -8, 1}}},
};

static HkBodyId balls[BALLS];
static HkTrail trails[BALLS];
static float thrown_at;

static void build(HkWorld *world)
{
    hk_world_set_damping(world, 0.1f);
    HK_BODY(world, .name = "floor", .shape = hk_plane(0, 1, 0));
    for (int i = 0; i < BALLS; i++)
        balls[i] = HK_BODY(world, .name = throws[i].name, .shape = hk_sphere(0.45f), .mass = throws[i].mass,
                           .position = throws[i].start, .velocity = throws[i].velocity, .colour = i + 1);
}

static void step(HkWorld *world, float time)
{
    if (time - thrown_at > flight_time + 0.001f) {
        thrown_at = time;
        for (int i = 0; i < BALLS; i++) {
            hk_body_set_position(balls[i], throws[i].start);
            hk_body_set_velocity(balls[i], throws[i].velocity);
            trails[i] = (HkTrail){0};
        }
    }
    hk_body_apply_force(balls[PARACHUTIST], (vec3s){{0, 24, 0}});
    for (int i = 0; i < BALLS; i++)
        hk_trail_extend(&trails[i], hk_body_position(balls[i]));
}

static void annotate(const HkWorld *world, float time, HkSketch *sketch)
{
    for (int i = 0; i < BALLS; i++) {
        const vec3s velocity = hk_body_velocity(balls[i]);
        const double speed = glms_vec3_norm(velocity);
        hk_sketch_trail(sketch, &trails[i]);
        hk_sketch_vector(sketch, hk_body_position(balls[i]), velocity, 0.4f);
        hk_sketch_caption(sketch, balls[i], 0.9f, hk_format("%s, %.1f m/s", throws[i].name, speed).text);
    }
}

const HkScene hk_scene = {
    .number = 3,
    .title = "Drag and terminal speed",
    .sheet = 1,
    .look_for = "Drag eats the sideways motion, and three balls end up falling at the same 4.3 m/s. A force "
                "carries part of the parachutist's weight, so it sinks at 1.7 m/s.",
    .camera = {.eye = {{1, 8, 22}}, .target = {{0, 6.2f, 0}}},
    .picture_time = 2.6f,
    .duration = 3,
    .comparison = {.tolerance = 0.01f, .horizon = 3},
    .build = build,
    .step = step,
    .sketch = annotate,
};
