/* A rigid chain is given slack, and settles into a catenary. Beside it, a ball stretches an elastic cord. */
#include "colours.h"

#include <hooke/scene_tools.h>

enum {
    LINKS = 30,
    CORD_LINKS = 10
};

static const float LENGTH = 7, HEIGHT = 4.2f, LEFT = -5; /* m, of the chain and its first pin */
static const float SLACKENING = 1.5f;                    /* s, for which the other pin moves */
static const float CORD_X = 3.6f, CORD_LENGTH = 2;       /* m */
static const float CORD_MASS = 0.5f, BALL_MASS = 4;      /* kg */

static HkSoftBodyId chain;
static HkBodyId ball, slider;
static float span;         /* m, between the pins in the end */
static float curve_radius; /* m, of the catenary at its lowest point */
static float true_stretch; /* m, of the cord at rest */

/* The catenary y = a cosh(x / a) is 2 a sinh(span / 2a) long. This finds a by bisection. */
static float find_curve_radius(void)
{
    float low = 0.05f, high = 50;
    for (int i = 0; i < 30; i++) {
        const float a = (low + high) / 2;
        if (2 * a * sinhf(span / (2 * a)) > LENGTH)
            low = a;
        else
            high = a;
    }
    return low;
}

static vec3s on_catenary(int particle)
{
    const float a = curve_radius, arc = LENGTH * ((float)particle / LINKS - 0.5f);
    return (vec3s){
        {LEFT + span / 2 + a * asinhf(arc / a), HEIGHT + hypotf(a, arc) - hypotf(a, LENGTH / 2), 0}};
}

static HkBodyId add_pin(HkWorld *world, const char *name, float x)
{
    return HK_BODY(world, .name = name, .shape = hk_sphere(0.14f), .position = {{x, HEIGHT, 0}},
                   .no_collisions = true);
}

static void add_chain(HkWorld *world, float substep)
{
    chain = hk_chain_new(world, &(HkChainDef){.name = "chain",
                                              .from = {{LEFT, HEIGHT, 0}},
                                              .to = {{LEFT + LENGTH, HEIGHT, 0}},
                                              .particles = LINKS + 1,
                                              .mass = 3,
                                              .radius = 0.08f,
                                              .colour = AMBER,
                                              .max_substep = substep});
    hk_particle_pin(chain, 0);
    add_pin(world, "nail", LEFT);
    slider = add_pin(world, "slider", LEFT + LENGTH);
}

static void add_cord(HkWorld *world, float compliance, float substep)
{
    const vec3s end = {{CORD_X, HEIGHT - CORD_LENGTH, 0}};
    const HkSoftBodyId cord = hk_chain_new(world, &(HkChainDef){.name = "cord",
                                                                .from = {{CORD_X, HEIGHT, 0}},
                                                                .to = end,
                                                                .particles = CORD_LINKS + 1,
                                                                .mass = CORD_MASS,
                                                                .compliance = compliance,
                                                                .radius = 0.06f,
                                                                .colour = GREEN,
                                                                .max_substep = substep});
    ball = HK_BODY(world, .name = "ball", .shape = hk_sphere(0.3f), .mass = BALL_MASS, .position = end,
                   .no_collisions = true, .colour = BLUE);
    add_pin(world, "hook", CORD_X);
    hk_particle_pin(cord, 0);
    hk_particle_attach(cord, CORD_LINKS, ball);
    /* On average, a piece of the cord carries the ball and half of the cord. */
    true_stretch = -compliance * (BALL_MASS + CORD_MASS / 2) * hk_world_settings(world).gravity.y;
}

static void build(HkWorld *world)
{
    span = hk_knob("span", "m", 5, 2, 6.8f);
    const float compliance = hk_knob("compliance", "m/N", 0.02f, 0, 0.04f);
    const float substep = 1 / hk_knob("substeps", "1/s", 1200, 120, 9600);
    curve_radius = find_curve_radius();
    hk_world_set_damping(world, 0.1f);
    HK_BODY(world, .name = "floor", .shape = hk_plane(0, 1, 0));
    add_chain(world, substep);
    add_cord(world, compliance, substep);
}

static void move_slider(HkWorld *world, float time)
{
    const float x = LEFT + glm_lerp(LENGTH, span, glm_smoothstep(0, SLACKENING, time));
    hk_body_set_position(slider, (vec3s){{x, HEIGHT, 0}});
    hk_particle_move_pin(chain, LINKS, hk_body_position(slider));
}

static void annotate(const HkWorld *world, float time, HkSketch *sketch)
{
    /* The chain hides the curve, so that is drawn a little longer. */
    for (int i = -3; i < LINKS + 3; i++)
        hk_sketch_line(sketch, on_catenary(i), on_catenary(i + 1));
    float error = 0;
    for (int i = 0; i <= LINKS; i++)
        error = fmaxf(error, glms_vec3_distance(hk_particle_position(chain, i), on_catenary(i)));
    hk_sketch_label(sketch, (vec3s){{LEFT + span / 2, HEIGHT + 0.45f, 0}},
                    hk_format("chain: %.0f mm from the catenary", 1000 * (double)error).text);

    const float unstretched = HEIGHT - CORD_LENGTH, at_rest = unstretched - true_stretch;
    hk_sketch_line(sketch, (vec3s){{CORD_X - 0.7f, at_rest, 0}}, (vec3s){{CORD_X + 0.7f, at_rest, 0}});
    hk_sketch_label(
        sketch, (vec3s){{CORD_X, HEIGHT + 0.45f, 0}},
        hk_format("cord: %.0f cm longer", 100 * (double)(unstretched - hk_body_position(ball).y)).text);
    hk_sketch_caption(sketch, ball, -0.6f, "ball");
}

const HkScene hk_scene = {
    .number = 143,
    .title = "A chain and a cord",
    .sheet = 12,
    .look_for =
        "The chain settles on the curve, which is the exact catenary. The ball bounces on its elastic "
        "cord, and comes to rest at the line.",
    .camera = {.eye = {{-0.4f, 3.2f, 9.8f}}, .target = {{-0.4f, 2.5f, 0}}},
    .picture_time = 6,
    .duration = 6,
    .comparison = {.tolerance = 0.05f, .horizon = 6},
    .build = build,
    .step = move_slider,
    .sketch = annotate,
};
