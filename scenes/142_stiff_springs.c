/* Three pendulums on backward Euler. No explicit method could take such long steps with the last two. */
#include "sheet12_pendulums.h"

enum {
    PENDULUMS = 3
};

static const float MASS = 2, REST_LENGTH = 1.8f, PIVOT_HEIGHT = 4; /* kg, m, m */
static const float SOFT = 35;                                      /* N/m */

static Pendulum pendulums[PENDULUMS] = {
    {.name = "rubber", .integrator = backward_euler_step, .colour = RED},
    {.name = "steel", .integrator = backward_euler_step, .colour = BLUE},
    {.name = "honey", .integrator = backward_euler_step, .colour = AMBER}};
static HkTrail trails[PENDULUMS];

/* Each starts at its rest length, level with its pivot. */
static void hang(HkWorld *world, int i, float stiffness, float drag)
{
    const float x = 4.3f * (float)i - 4.6f;
    const HkSpringPendulum spring = {.pivot = {{x, PIVOT_HEIGHT, 0}},
                                     .rest_length = REST_LENGTH,
                                     .stiffness = stiffness,
                                     .mass = MASS,
                                     .drag = drag};
    const vec3s start = {{x + 0.96f * REST_LENGTH, PIVOT_HEIGHT, 0.28f * REST_LENGTH}};
    hang_pendulum(world, &pendulums[i], spring, (HkBob){.position = start});
    hk_trail_extend(&trails[i], start);
}

static void build(HkWorld *world)
{
    begin_pendulum_scene(world);
    hang(world, 0, SOFT, 0);
    hang(world, 1, hk_knob("stiffness", "N/m", 1e6f, 100, 1e9f), 0);
    hang(world, 2, SOFT, hk_knob("drag", "N s/m", 90, 1, 1000));
}

static void run_own_loop(HkWorld *world)
{
    for (int i = 0; i < PENDULUMS; i++) {
        step_pendulum(&pendulums[i], hk_world_settings(world), pendulums[i].spring.pivot, PIVOT_HEIGHT);
        hk_trail_extend(&trails[i], hk_body_position(pendulums[i].bob));
    }
}

static void annotate(const HkWorld *world, float time, HkSketch *sketch)
{
    for (int i = 0; i < PENDULUMS; i++) {
        const vec3s pivot = pendulums[i].spring.pivot;
        const float length = glms_vec3_distance(hk_body_position(pendulums[i].bob), pivot);
        hk_sketch_trail(sketch, &trails[i]);
        label_pendulum(sketch, &pendulums[i], pivot.x,
                       hk_format("extension %.3g mm", 1000 * (double)(length - REST_LENGTH)).text);
    }
}

const HkScene hk_scene = {
    .number = 142,
    .title = "Stiff springs and thick air",
    .sheet = 12,
    .look_for = "The steel spring keeps its length like a rod, and the bob in honey sinks without a tremor. "
                "Neither rubber nor steel has any drag, and yet their swings die away.",
    .camera = {.eye = {{0, 3.2f, 10.5f}}, .target = {{0, 2.4f, 0}}},
    .picture_time = 4,
    .duration = 8,
    .comparison = {.tolerance = 0.05f, .horizon = 8},
    .build = build,
    .own_loop = run_own_loop,
    .sketch = annotate,
};
