/* Equal balls hit equal weightless bars: in the middle, halfway out, and at the end of a slanted one. */
#include <hooke/scene_tools.h>

enum {
    LANES = 3
};

static const float misses[LANES] = {0, 0.6f, 1.15f}; /* m, from the bar's centre */

static HkBodyId balls[LANES], bars[LANES];
static HkTrail trails[LANES];

static void build(HkWorld *world)
{
    hk_world_set_gravity(world, glms_vec3_zero());
    HK_BODY(world, .name = "floor", .shape = hk_plane(0, 1, 0));
    for (int i = 0; i < LANES; i++) {
        const float x = 4.6f * (float)(i - 1);
        bars[i] = HK_BODY(world, .name = hk_format("bar%d", i).text, .shape = hk_box(1.4f, 0.2f, 0.4f),
                          .mass = 4, .position = {{x, 3, 0}},
                          .orientation = hk_turn(1, 1, 1, i == LANES - 1 ? 15 : 0), .colour = 1);
        balls[i] = HK_BODY(world, .name = hk_format("ball%d", i).text, .shape = hk_sphere(0.35f),
                           .mass = 1.5f, .position = {{x + misses[i], 0.6f, 0}}, .velocity = {{0, 2.5f, 0}},
                           .material = {.restitution = 0.8f}, .colour = 2);
    }
}

static void step(HkWorld *world, float time)
{
    for (int i = 0; i < LANES; i++)
        hk_trail_extend(&trails[i], hk_body_position(balls[i]));
}

static void annotate(const HkWorld *world, float time, HkSketch *sketch)
{
    for (int i = 0; i < LANES; i++) {
        const double speed = glms_vec3_norm(hk_body_velocity(bars[i]));
        const double spin = glms_vec3_norm(hk_body_angular_velocity(bars[i]));
        hk_sketch_trail(sketch, &trails[i]);
        hk_sketch_vector(sketch, hk_body_position(bars[i]), hk_body_velocity(bars[i]), 1.2f);
        hk_sketch_label(sketch, (vec3s){{4.6f * (float)(i - 1), -0.3f, 0}},
                        hk_format("%.2f m/s, %.2f rad/s", speed, spin).text);
    }
}

const HkScene hk_scene = {
    .number = 18,
    .title = "Off-centre collisions",
    .sheet = 6,
    .look_for = "A bar that is hit in the middle does not turn. The further out the ball hits, the more the "
                "bar spins and the slower it flies: it gives way, and so takes a smaller impulse.",
    .camera = {.eye = {{0, 4.5f, 11.5f}}, .target = {{0, 2.7f, 0}}},
    .picture_time = 1.3f,
    .duration = 3,
    .comparison = {.tolerance = 0.05f, .horizon = 2},
    .build = build,
    .step = step,
    .sketch = annotate,
};
