/* Four equal bobs bounce on their springs, each by another integrator, and draw their heights against time.
 *
 * A bob that moves straight up and down is a damped harmonic oscillator, whose motion is known exactly. */
#include "sheet12_pendulums.h"

enum {
    PENDULUMS = 4,
    GRAPH_POINTS = 120,
    ENVELOPE_PIECES = 4
};

static const float MASS = 2, DRAG = 0.4f;                /* kg, N s/m */
static const float REST_HEIGHT = 2.1f, PIVOT_HEIGHT = 5; /* m */
static const float AMPLITUDE = 0.8f, REACH = 1.8f;       /* m, from the rest height */
static const float GRAPH_TIME = 6, GRAPH_WIDTH = 2.6f;   /* s, m */

static Pendulum pendulums[PENDULUMS] = {
    {.name = "euler", .integrator = explicit_euler_step, .colour = AMBER},
    {.name = "midpoint", .integrator = midpoint_step, .colour = LIGHT_BLUE},
    {.name = "rk4", .integrator = runge_kutta_step, .colour = GREEN},
    {.name = "backward", .integrator = backward_euler_step, .colour = PINK}};

typedef struct Graph {
    int count;
    vec3s points[GRAPH_POINTS + 1];
    float worst_error; /* m */
} Graph;

static Graph graphs[PENDULUMS];
static float stiffness; /* N/m */

static vec3s rest_place(int i)
{
    return (vec3s){{3.6f * (float)i - 6.8f, REST_HEIGHT, 0}};
}

/* m, how far a bob could still get from its rest height. */
static float true_amplitude(float time)
{
    return AMPLITUDE * expf(-DRAG / (2 * MASS) * time);
}

static float true_height(float time)
{
    const float decay = DRAG / (2 * MASS), frequency = sqrtf(stiffness / MASS - decay * decay);
    const float angle = frequency * time;
    return REST_HEIGHT - true_amplitude(time) * (cosf(angle) + decay / frequency * sinf(angle));
}

static vec3s graph_point(int i, float time, float height)
{
    return (vec3s){{rest_place(i).x + 0.4f + GRAPH_WIDTH * time / GRAPH_TIME, height, 0}};
}

static void extend_graph(int i, float time)
{
    Graph *graph = &graphs[i];
    const float height = hk_body_position(pendulums[i].bob).y;
    if (pendulums[i].blew_up || graph->count > GRAPH_POINTS)
        return;
    graph->worst_error = fmaxf(graph->worst_error, fabsf(height - true_height(time)));
    if (time > GRAPH_TIME * (float)graph->count / GRAPH_POINTS - 0.001f)
        graph->points[graph->count++] = graph_point(i, time, height);
}

static void build(HkWorld *world)
{
    begin_pendulum_scene(world);
    stiffness = hk_knob("stiffness", "N/m", 50, 15, 1e5f);
    const float sag = -MASS * hk_world_settings(world).gravity.y / stiffness;
    for (int i = 0; i < PENDULUMS; i++) {
        const float x = rest_place(i).x;
        const HkSpringPendulum spring = {.pivot = {{x, PIVOT_HEIGHT, 0}},
                                         .rest_length = PIVOT_HEIGHT - REST_HEIGHT - sag,
                                         .stiffness = stiffness,
                                         .mass = MASS,
                                         .drag = DRAG};
        hang_pendulum(world, &pendulums[i], spring, (HkBob){.position = {{x, REST_HEIGHT - AMPLITUDE, 0}}});
        extend_graph(i, 0);
    }
}

static void run_own_loop(HkWorld *world)
{
    const HkSettings settings = hk_world_settings(world);
    for (int i = 0; i < PENDULUMS; i++) {
        step_pendulum(&pendulums[i], settings, rest_place(i), REACH);
        extend_graph(i, (float)hk_world_time(world) + settings.dt);
    }
}

/* The two curves that the true motion just touches. */
static void sketch_envelope(HkSketch *sketch, int i)
{
    for (int piece = 0; piece < ENVELOPE_PIECES; piece++) {
        const float from = GRAPH_TIME * (float)piece / ENVELOPE_PIECES,
                    to = from + GRAPH_TIME / ENVELOPE_PIECES;
        for (int side = -1; side <= 1; side += 2)
            hk_sketch_line(sketch, graph_point(i, from, REST_HEIGHT + (float)side * true_amplitude(from)),
                           graph_point(i, to, REST_HEIGHT + (float)side * true_amplitude(to)));
    }
}

static void annotate(const HkWorld *world, float time, HkSketch *sketch)
{
    for (int i = 0; i < PENDULUMS; i++) {
        const Graph *graph = &graphs[i];
        sketch_envelope(sketch, i);
        label_pendulum(sketch, &pendulums[i], 0.93f * (rest_place(i).x + GRAPH_WIDTH / 2),
                       hk_format("up to %.1f mm off", 1000 * (double)graph->worst_error).text);
        for (int point = 1; point < graph->count; point++)
            hk_sketch_line(sketch, graph->points[point - 1], graph->points[point]);
    }
}

const HkScene hk_scene = {
    .number = 141,
    .title = "Four integrators on one spring",
    .sheet = 12,
    .look_for =
        "Each bob draws its height against time, and should just touch the two curves. Explicit Euler "
        "gains energy until it blows up, and backward Euler loses it. Then turn up the stiffness.",
    .camera = {.eye = {{0, 2.7f, 11.6f}}, .target = {{0, 2.7f, 0}}},
    .picture_time = 6,
    .duration = 6,
    .comparison = {.tolerance = 0.05f, .horizon = 6},
    .build = build,
    .own_loop = run_own_loop,
    .sketch = annotate,
};
