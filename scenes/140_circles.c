/* Three equal pendulums are launched so that each should circle for ever at the same height.
 *
 * That motion is known exactly, so the scene can say how far off each integrator is. */
#include "sheet12_pendulums.h"

enum {
    PENDULUMS = 3
};

static const float MASS = 2, STIFFNESS = 60, REST_LENGTH = 1.6f; /* kg, N/m, m */
static const float PIVOT_HEIGHT = 3.6f;                          /* m */
static const float MEASURED_AT = 2;                              /* s */

static Pendulum pendulums[PENDULUMS] = {
    {.name = "euler", .integrator = explicit_euler_step, .colour = AMBER},
    {.name = "midpoint", .integrator = midpoint_step, .colour = LIGHT_BLUE},
    {.name = "rk4", .integrator = runge_kutta_step, .colour = GREEN}};
static HkTrail trails[PENDULUMS];
static float errors[PENDULUMS]; /* m, at the last step up to MEASURED_AT */
static float error_time;        /* s, of that step */
static float spin;              /* rad/s */
static float radius, depth;     /* m, of the circle, and of its centre below the pivot */

static vec3s pivot_of(int i)
{
    return (vec3s){{4.4f * (float)(i - 1), PIVOT_HEIGHT, 0}};
}

static vec3s on_circle(int i, float angle)
{
    return glms_vec3_add(pivot_of(i), (vec3s){{radius * cosf(angle), -depth, -radius * sinf(angle)}});
}

static void build(HkWorld *world)
{
    begin_pendulum_scene(world);
    spin = hk_knob("spin", "rad/s", 2.5f, 2.3f, 3);
    /* The spring both carries the bob's weight and keeps it on its circle. */
    const float length = STIFFNESS * REST_LENGTH / (STIFFNESS - MASS * spin * spin);
    depth = -hk_world_settings(world).gravity.y / (spin * spin);
    radius = sqrtf(length * length - depth * depth);
    for (int i = 0; i < PENDULUMS; i++) {
        const HkSpringPendulum spring = {
            .pivot = pivot_of(i), .rest_length = REST_LENGTH, .stiffness = STIFFNESS, .mass = MASS};
        hang_pendulum(world, &pendulums[i], spring, (HkBob){on_circle(i, 0), {{0, 0, -spin * radius}}});
        hk_trail_extend(&trails[i], on_circle(i, 0));
    }
}

static void run_own_loop(HkWorld *world)
{
    const HkSettings settings = hk_world_settings(world);
    const float time = (float)hk_world_time(world) + settings.dt;
    for (int i = 0; i < PENDULUMS; i++) {
        step_pendulum(&pendulums[i], settings, pivot_of(i), PIVOT_HEIGHT);
        const vec3s position = hk_body_position(pendulums[i].bob);
        hk_trail_extend(&trails[i], position);
        if (time < MEASURED_AT + settings.dt / 2) {
            errors[i] = glms_vec3_distance(position, on_circle(i, spin * time));
            error_time = time;
        }
    }
}

static void annotate(const HkWorld *world, float time, HkSketch *sketch)
{
    for (int i = 0; i < PENDULUMS; i++) {
        hk_sketch_trail(sketch, &trails[i]);
        label_pendulum(sketch, &pendulums[i], pivot_of(i).x,
                       hk_format("%.3g mm off at %.1f s", 1000 * (double)errors[i], (double)error_time).text);
    }
}

const HkScene hk_scene = {
    .number = 140,
    .title = "Round and round",
    .sheet = 12,
    .look_for =
        "Each bob should keep to one circle. Explicit Euler spirals away from it, the midpoint method "
        "is a few centimetres off, and RK4 less than a tenth of a millimetre.",
    .camera = {.eye = {{-0.5f, 5.8f, 10.2f}}, .target = {{-0.5f, 1.7f, 0}}},
    .picture_time = 4,
    .duration = 5,
    .comparison = {.tolerance = 0.05f, .horizon = 5},
    .build = build,
    .own_loop = run_own_loop,
    .sketch = annotate,
};
