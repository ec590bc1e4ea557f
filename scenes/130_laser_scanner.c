/* A laser scanner sends a turning ring of beams into a yard, and a bead marks each echo.
 *
 * Nothing here needs the engine's step. The beads are bodies, so that the run can be compared and plotted. */
#include "colours.h"

#include <hooke/scene_tools.h>
#include <hooke/sheet11/hooks.h>

enum {
    BEAMS = 30,
    ROVER = 3 /* its place in the list of spheres */
};

static const vec3s scanner = {{0, 1, 0}};
static const float BEAD_RADIUS = 0.09f; /* m */

typedef struct Reading {
    HkBodyId bead;
    bool has_echo;
    HkEcho echo; /* without one, its point is the end of the beam */
} Reading;

static Reading readings[BEAMS];
static HkObstacles obstacles;
static HkBodyId sphere_bodies[4], box_bodies[4];
static float range;      /* m */
static float turn_speed; /* rad/s */

static void add_sphere(HkWorld *world, const char *name, HkSphere sphere, int colour)
{
    obstacles.spheres[obstacles.sphere_count] = sphere;
    sphere_bodies[obstacles.sphere_count++] = HK_BODY(world, .name = name, .shape = hk_sphere(sphere.radius),
                                                      .position = sphere.centre, .colour = colour);
}

static void add_box(HkWorld *world, HkBodyDef def)
{
    const HkBodyId body = hk_body_new(world, &def);
    obstacles.boxes[obstacles.box_count] = (HkBox){def.position, def.shape.half_size, hk_body_rotation(body)};
    box_bodies[obstacles.box_count++] = body;
}

/* The `rover` drives round the scanner, and hides one obstacle after another. */
static void drive_rover(float time)
{
    const float angle = 2.1f - 0.6f * time;
    HkSphere *rover = &obstacles.spheres[ROVER];
    rover->centre = (vec3s){{2.3f * cosf(angle), rover->radius, 2.1f * sinf(angle)}};
    hk_body_set_position(sphere_bodies[ROVER], rover->centre);
}

static void scan(float time)
{
    drive_rover(time);
    for (int i = 0; i < BEAMS; i++) {
        const float angle = 0.07f + 2 * GLM_PIf * (float)i / BEAMS - turn_speed * time;
        const HkBeam beam = {scanner, {{range * cosf(angle), scanner.y, range * sinf(angle)}}};
        Reading *reading = &readings[i];
        reading->echo = (HkEcho){0};
        reading->has_echo = beam_first_echo(&beam, &obstacles, &reading->echo);
        if (!reading->has_echo)
            reading->echo = (HkEcho){.fraction = 1, .point = beam.end};
        /* The bead lies against the surface, on the side that the normal points to. */
        hk_show_motion(reading->bead,
                       glms_vec3_muladds(reading->echo.normal, BEAD_RADIUS, reading->echo.point),
                       glms_vec3_zero());
    }
}

static void build(HkWorld *world)
{
    range = hk_knob("range", "m", 6, 1, 12);
    turn_speed = hk_knob("turn_speed", "rad/s", 0.2f, 0, 2);
    HK_BODY(world, .name = "floor", .shape = hk_plane(0, 1, 0));
    HK_BODY(world, .name = "post", .shape = hk_box(0.08f, 0.4f, 0.08f), .position = {{0, 0.4f, 0}});
    /* The scanner's own housing is an obstacle like any other, but the beams start inside it. */
    add_sphere(world, "scanner", (HkSphere){scanner, 0.3f}, BLUE);
    add_sphere(world, "tank", (HkSphere){{{-4.6f, 1.3f, -1.6f}}, 1.3f}, LIGHT_BLUE);
    add_sphere(world, "far", (HkSphere){{{7.6f, 0.9f, -2.4f}}, 0.9f}, PINK);
    add_sphere(world, "rover", (HkSphere){.radius = 0.7f}, GREEN);
    add_box(world, (HkBodyDef){.name = "wall",
                               .shape = hk_box(2.8f, 0.9f, 0.2f),
                               .position = {{0.2f, 0.9f, -4.2f}},
                               .orientation = hk_turn(0, 1, 0, -8)});
    add_box(world, (HkBodyDef){.name = "crate",
                               .shape = hk_box(0.7f, 0.8f, 1.1f),
                               .position = {{4.5f, 1.05f, 0.6f}},
                               .orientation = hk_turn(0.3f, 1, 0.3f, 35),
                               .colour = AMBER});
    /* The level beams run parallel to the top of this box, and just above it. */
    add_box(world, (HkBodyDef){.name = "bench",
                               .shape = hk_box(1.2f, 0.35f, 0.4f),
                               .position = {{-3.6f, 0.35f, 2.4f}},
                               .colour = YELLOW});
    for (int i = 0; i < BEAMS; i++)
        readings[i].bead = HK_BODY(world, .name = hk_format("echo%d", i).text,
                                   .shape = hk_sphere(BEAD_RADIUS), .no_collisions = true, .colour = RED);
    scan(0);
}

static void run_own_loop(HkWorld *world)
{
    scan((float)hk_world_time(world) + hk_world_settings(world).dt);
}

static void annotate(const HkWorld *world, float time, HkSketch *sketch)
{
    int echoes = 0;
    for (const Reading *reading = readings; reading < readings + BEAMS; reading++) {
        hk_sketch_line(sketch, scanner, reading->echo.point);
        if (reading->has_echo)
            hk_sketch_vector(sketch, reading->echo.point, reading->echo.normal, 0.7f);
        echoes += reading->has_echo;
    }
    for (int i = 1; i < obstacles.sphere_count; i++)
        hk_sketch_caption(sketch, sphere_bodies[i], obstacles.spheres[i].radius + 0.5f,
                          hk_body_name(sphere_bodies[i]));
    hk_sketch_caption(sketch, box_bodies[0], 1.5f, "wall");
    hk_sketch_caption(sketch, box_bodies[1], 1.9f, "crate");
    hk_sketch_caption(sketch, box_bodies[2], -1.2f, "bench");
    hk_sketch_text(sketch, HK_BOTTOM, hk_format("%d of the %d beams have an echo", echoes, BEAMS).text);
}

const HkScene hk_scene = {
    .number = 130,
    .title = "A laser scanner",
    .sheet = 11,
    .look_for =
        "Each beam stops at the first surface in its way, where a bead and the normal mark the echo. The "
        "beams pass over the bench, and do not reach the far ball.",
    .camera = {.eye = {{0.8f, 10.5f, 12.5f}}, .target = {{0.8f, 0, 0.9f}}},
    .picture_time = 2,
    .duration = 8,
    .comparison = {.tolerance = 0.05f, .horizon = 8},
    .build = build,
    .own_loop = run_own_loop,
    .sketch = annotate,
    .plain_bodies = true,
};
