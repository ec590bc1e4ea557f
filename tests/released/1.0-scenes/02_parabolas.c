/* Thrown balls, each beside the parabola that a steady acceleration gives on paper.
 *
 * Nothing stops a falling body before sheet 3, so they are thrown anew before they reach the floor. */
#include <hooke/scene_tools.h>

enum {
    BALLS = 4,
    SEGMENTS = 20
};

static const float flight_time = 2.2f; /* s */

static const struct {
    const char *name;
    float mass;
    vec3s start, velocity;
    vec3s wind, lift; /* N: two forces, so that they must add up */
} throws[BALLS] = {
    {.name = "light", .mass = 0.5f, .start = {{-9, 0.5f, 2}}, .velocity = {{4.5f, 11, 0.5f}}},
    {.name = "heavy", .mass = 8, .start = {{-9, 0.5f, -1}}, .velocity = {{6, 12.5f, -1}}},
    {.name = "blown",
     .mass = 2.5f,
     .start = {{1, 5.5f, 2}},
     .velocity = {{10, 5.5f, -2}},
     .wind = {{-16, 0, 3}},
     .lift = {{0, 7, 0}}},
    {.name = "fixed", .mass = 0, .start = {{-7, 9.7f, 0}}, .velocity = {{7.5f, 0.3f, 0}}},
};

static HkBodyId balls[BALLS];
static float thrown_at;

static void build(HkWorld *world)
{
    HK_BODY(world, .name = "floor", .shape = hk_plane(0, 1, 0));
    for (int i = 0; i < BALLS; i++)
        balls[i] = HK_BODY(world, .name = throws[i].name, .shape = hk_sphere(0.45f), .mass = throws[i].mass,
                           .position = throws[i].start, .velocity = throws[i].velocity, .colour = i + 1);
}

static void step(HkWorld *world, float time)
{
    const bool again = time - thrown_at > flight_time + 0.001f;
    if (again)
        thrown_at = time;
    for (int i = 0; i < BALLS; i++) {
        if (again) {
            hk_body_set_position(balls[i], throws[i].start);
            hk_body_set_velocity(balls[i], throws[i].velocity);
        }
        hk_body_apply_force(balls[i], throws[i].wind);
        hk_body_apply_force(balls[i], throws[i].lift);
    }
}

static vec3s on_parabola(int ball, float time)
{
    /* m/s^2, worked out by hand for the masses and forces above. */
    static const vec3s accelerations[BALLS] = {{{0, -9.81f, 0}}, {{0, -9.81f, 0}}, {{-6.4f, -7.01f, 1.2f}}};
    const vec3s straight = glms_vec3_add(throws[ball].start, glms_vec3_scale(throws[ball].velocity, time));
    return glms_vec3_add(straight, glms_vec3_scale(accelerations[ball], 0.5f * time * time));
}

static void annotate(const HkWorld *world, float time, HkSketch *sketch)
{
    static const char *const captions[BALLS] = {"0.5 kg", "8 kg", "2.5 kg, in the wind", "fixed"};
    const float interval = flight_time / SEGMENTS;
    for (int i = 0; i < BALLS; i++) {
        for (int part = 0; part < SEGMENTS; part++)
            hk_sketch_line(sketch, on_parabola(i, interval * (float)part),
                           on_parabola(i, interval * (float)(part + 1)));
        hk_sketch_caption(sketch, balls[i], 0.9f, captions[i]);
    }
}

const HkScene hk_scene = {
    .number = 2,
    .title = "Thrown balls",
    .sheet = 1,
    .look_for = "Each ball follows its line, whatever its mass. The wind blows one of them back, and gravity "
                "does nothing to the fixed one.",
    .camera = {.eye = {{0, 7, 19}}, .target = {{0, 5.2f, 0}}},
    .picture_time = 1.6f,
    .duration = 2.2f,
    .comparison = {.tolerance = 0.01f, .horizon = 2.2f},
    .build = build,
    .step = step,
    .sketch = annotate,
};
