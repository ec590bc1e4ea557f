/* Five collisions side by side, with different masses and restitution, on a floor without friction. */
#include <hooke/scene_tools.h>

enum {
    LANES = 5
};

static const struct {
    float mass[2];  /* kg, of the left ball and the right one */
    float speed[2]; /* m/s, toward the right */
    float restitution;
    float miss; /* m, by which the left ball is aimed past the other's centre */
} lanes[LANES] = {
    {{2, 2}, {3, 0}, 1, 0},        {{2, 2}, {3, 0}, 0, 0},       {{6, 1.5f}, {3, 0}, 0.5f, 0},
    {{1.5f, 6}, {2, -1}, 0.8f, 0}, {{3, 5}, {3, 0}, 0.7f, 0.3f},
};

static HkBodyId balls[LANES][2], jumper;

static float lane_z(float lane)
{
    return 2.2f * (lane - 2);
}

static void build(HkWorld *world)
{
    HK_BODY(world, .name = "floor", .shape = hk_plane(0, 1, 0));
    for (int lane = 0; lane < LANES; lane++)
        for (int side = 0; side < 2; side++) {
            const float speed = lanes[lane].speed[side];
            /* Placed so that all the pairs meet at x = 0, after one second. */
            const vec3s start = side == 0
                                    ? (vec3s){{-0.5f - speed, 0.5f, lane_z((float)lane) + lanes[lane].miss}}
                                    : (vec3s){{0.5f - speed, 0.5f, lane_z((float)lane)}};
            balls[lane][side] =
                HK_BODY(world, .name = hk_format("%s%d", side == 0 ? "left" : "right", lane).text,
                        .shape = hk_sphere(0.5f), .mass = lanes[lane].mass[side], .position = start,
                        .velocity = {{speed, 0, 0}}, .material = {.restitution = lanes[lane].restitution},
                        .colour = side + 1);
        }
    jumper = HK_BODY(world, .name = "jumper", .shape = hk_sphere(0.5f), .mass = 2,
                     .position = {{5.5f, 0.5f, lane_z(4)}}, .colour = 3);
}

/* The floor may push the jumper, but must not hold it back. */
static void step(HkWorld *world, float time)
{
    if (time > 1.504f && time < 1.604f)
        hk_body_apply_force(jumper, (vec3s){{0, 160, 0}});
}

static void annotate(const HkWorld *world, float time, HkSketch *sketch)
{
    hk_sketch_caption(sketch, jumper, 2.2f, "jumps");
    for (int edge = 0; edge <= LANES; edge++) {
        const float z = lane_z((float)edge - 0.5f);
        hk_sketch_line(sketch, (vec3s){{-8, 0.02f, z}}, (vec3s){{8, 0.02f, z}});
    }
    for (int lane = 0; lane < LANES; lane++) {
        const HkText caption = hk_format("%g kg hits %g kg, e = %g", (double)lanes[lane].mass[0],
                                         (double)lanes[lane].mass[1], (double)lanes[lane].restitution);
        hk_sketch_label(sketch, (vec3s){{-6.5f, 0, lane_z((float)lane)}}, caption.text);
        for (int side = 0; side < 2; side++)
            hk_sketch_vector(sketch, hk_body_position(balls[lane][side]), hk_body_velocity(balls[lane][side]),
                             0.7f);
    }
}

const HkScene hk_scene = {
    .number = 6,
    .title = "Collision lanes",
    .sheet = 3,
    .look_for = "From the back: equal balls swap their speeds; with e = 0 they go on together; a heavy ball "
                "ploughs on; a light one rebounds; a glancing blow sends both aside. The green ball jumps.",
    .camera = {.eye = {{0, 14.9f, 9.8f}}, .target = {{0, 0, 0.9f}}},
    .picture_time = 2,
    .duration = 3,
    .comparison = {.tolerance = 0.05f, .horizon = 3},
    .build = build,
    .step = step,
    .sketch = annotate,
};
