/* Weightless balls in a long tank, which collide only if the student's broad phase has paired them.
 *
 * The pairs are handled in the order of their bodies, so the order in which they are found makes no
 * difference. */
#include "colours.h"

#include <hooke/scene_tools.h>
#include <hooke/sheet9/hooks.h>

enum {
    BALLS = 32
};

static const vec3s tank_min = {{-8, 0, -2}}, tank_max = {{8, 4, 2}};

static HkBodyId balls[BALLS];
static float radii[BALLS];
static int axis;

/* The list of boxes is kept from step to step, so it is always nearly in order. */
static HkSweepBoxes boxes;
static bool is_paired[BALLS][BALLS];
static int swaps, tests, overlaps; /* in the last step */

/* From -1 to 1, and the same in every run. */
static float next_random(void)
{
    static unsigned state = 7;
    state = (state * 1103515245U + 12345U) % 0x80000000U;
    return (float)(state >> 15) / 32768 - 1;
}

static vec3s random_vector(float size)
{
    vec3s vector;
    for (int i = 0; i < 3; i++)
        vector.raw[i] = size * next_random();
    return vector;
}

/* The balls start near the points of a grid of 8 x 2 x 2, which they take in a jumbled order. */
static void build(HkWorld *world)
{
    axis = (int)lroundf(hk_knob("axis", "", 0, 0, 2));
    const float speed = hk_knob("speed", "m/s", 3, 0, 30);
    hk_world_set_gravity(world, glms_vec3_zero());
    HK_BODY(world, .name = "floor", .shape = hk_plane(0, 1, 0));
    for (int i = 0; i < BALLS; i++) {
        const int point = i * 13 % BALLS;
        const int x = 2 * (point / 4) - 7, y = 1 + 2 * (point / 2 % 2), z = 2 * (point % 2) - 1;
        const vec3s on_grid = {{(float)x, (float)y, (float)z}};
        const vec3s position = glms_vec3_add(on_grid, random_vector(0.45f));
        const bool is_large = i % 4 == 0;
        radii[i] = is_large ? 0.5f : 0.32f;
        balls[i] = HK_BODY(world, .name = hk_format("ball%d", i).text, .shape = hk_sphere(radii[i]),
                           .mass = is_large ? 5 : 1.5f, .position = position,
                           .velocity = random_vector(speed), .colour = is_large ? LIGHT_BLUE : AMBER);
        hk_body_set_inertia(balls[i], glms_vec3_zero()); /* so that the mouse cannot set it spinning */
        boxes.items[i].body = i;
    }
}

/* A wrong hook may give any number at all. */
static bool is_ball(int number)
{
    return number >= 0 && number < BALLS;
}

static void run_broad_phase(const HkBody bodies[BALLS])
{
    boxes.count = BALLS;
    for (HkSweepBox *box = boxes.items; box < boxes.items + BALLS; box++)
        if (is_ball(box->body)) {
            box->min = glms_vec3_subs(bodies[box->body].position, radii[box->body]);
            box->max = glms_vec3_adds(bodies[box->body].position, radii[box->body]);
        }

    static HkSweepPairs pairs;
    swaps = sort_sweep_boxes(&boxes, axis);
    tests = sweep_and_prune(&boxes, axis, &pairs);
    overlaps = pairs.count;

    for (int i = 0; i < BALLS * BALLS; i++)
        is_paired[i / BALLS][i % BALLS] = false;
    for (int i = 0; i < pairs.count && i < HK_MAX_SWEEP_PAIRS; i++) {
        const int a = pairs.items[i].a, b = pairs.items[i].b;
        if (is_ball(a) && is_ball(b))
            is_paired[a][b] = is_paired[b][a] = true;
    }
}

static void bounce(HkContact contact, HkBody *a, HkBody *b)
{
    contact.restitution = 1;
    apply_collision_impulse(&contact, a, b);
    resolve_interpenetration(&contact, a, b);
}

static void collide_balls(HkBody bodies[BALLS])
{
    HkContact contact;
    for (int a = 0; a < BALLS; a++)
        for (int b = a + 1; b < BALLS; b++)
            if (is_paired[a][b] &&
                collide_sphere_sphere(&(HkSphere){bodies[a].position, radii[a]},
                                      &(HkSphere){bodies[b].position, radii[b]}, 0, &contact))
                bounce(contact, &bodies[a], &bodies[b]);
}

static void collide_with_walls(HkBody *body, float radius)
{
    HkContact contact;
    for (int i = 0; i < 6; i++) {
        HkPlane wall = {.point = i < 3 ? tank_min : tank_max};
        wall.normal.raw[i % 3] = i < 3 ? 1 : -1;
        if (collide_plane_sphere(&wall, &(HkSphere){body->position, radius}, 0, &contact))
            bounce(contact, &(HkBody){0}, body);
    }
}

static void run_own_loop(HkWorld *world)
{
    HkBody bodies[BALLS];
    for (int i = 0; i < BALLS; i++) {
        bodies[i] = hk_body_state(balls[i]);
        integrate_position(&bodies[i], hk_world_settings(world).dt);
    }
    run_broad_phase(bodies);
    collide_balls(bodies);
    for (int i = 0; i < BALLS; i++) {
        collide_with_walls(&bodies[i], radii[i]);
        hk_show_motion(balls[i], bodies[i].position, bodies[i].velocity);
    }
}

static vec3s tank_corner(int number)
{
    vec3s corner;
    for (int i = 0; i < 3; i++)
        corner.raw[i] = number >> i & 1 ? tank_max.raw[i] : tank_min.raw[i];
    return corner;
}

static void sketch_tank(HkSketch *sketch)
{
    for (int corner = 0; corner < 8; corner++)
        for (int bit = 1; bit < 8; bit *= 2)
            if ((corner & bit) == 0)
                hk_sketch_line(sketch, tank_corner(corner), tank_corner(corner + bit));
}

/* Above the tank, one line for each box in the order of the list shows how far it reaches along the axis. If
 * the list is sorted, they make a staircase. */
static void sketch_list(HkSketch *sketch)
{
    const float middle = (tank_min.raw[axis] + tank_max.raw[axis]) / 2;
    for (int i = 0; i < BALLS; i++) {
        const float height = 4.8f + 0.09f * (float)i;
        hk_sketch_line(sketch, (vec3s){{boxes.items[i].min.raw[axis] - middle, height, 0}},
                       (vec3s){{boxes.items[i].max.raw[axis] - middle, height, 0}});
    }
}

static void annotate(const HkWorld *world, float time, HkSketch *sketch)
{
    sketch_tank(sketch);
    if (time == 0)
        return;
    sketch_list(sketch);
    hk_sketch_text(sketch, HK_TOP_LEFT,
                   hk_format("pairs tested: %d of %d", tests, BALLS * (BALLS - 1) / 2).text);
    hk_sketch_text(sketch, HK_TOP_LEFT, hk_format("pairs found: %d", overlaps).text);
    hk_sketch_text(sketch, HK_TOP_LEFT, hk_format("swaps: %d", swaps).text);
}

const HkScene hk_scene = {
    .number = 115,
    .title = "A swarm, swept and pruned",
    .sheet = 9,
    .look_for =
        "No ball passes through another, although only a few pairs are tested. The lines above the tank "
        "are your list of boxes, and make a staircase if it is sorted.",
    .camera = {.eye = {{0, 5.5f, 17}}, .target = {{0, 3.7f, 0}}},
    .picture_time = 2,
    .duration = 8,
    .comparison = {.tolerance = 0.05f, .horizon = 2.5f},
    .build = build,
    .own_loop = run_own_loop,
    .sketch = annotate,
};
