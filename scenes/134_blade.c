/* Sticky bullets are fired, one after another, at a wall behind a spinning blade.
 *
 * The engine's step is not used. The student's hooks turn the blade, and say in each step whether a bullet
 * hits it and when. From that moment on, the bullet rides on the blade. */
#include "colours.h"

#include <hooke/scene_tools.h>
#include <hooke/sheet11/hooks.h>

enum {
    BULLETS = 20,
    MOTH = BULLETS /* one more, which drifts in from the side so slowly that the blade has to come to it */
};

/* The axle runs along x, through this point. */
static const vec3s hub = {{0, 2.7f, 0}};
static const vec3s blade_size = {{2.3f, 0.75f, 0.02f}};
static const float RADIUS = 0.1f;                      /* m, of a bullet */
static const float START_X = -6, WALL_X = 4;           /* m */
static const float FIRST_SHOT = 0.3f, PAUSE = 0.2137f; /* s */

typedef enum Fate {
    FREE,
    ON_BLADE,
    ON_WALL
} Fate;

typedef struct Shot {
    HkBodyId body;
    vec3s start;    /* m */
    vec3s velocity; /* m/s */
    float fired_at; /* s */
    Fate fate;
    vec3s on_blade; /* m, where it sticks, in the blade's own axes */
} Shot;

static Shot shots[BULLETS + 1];
static HkBodyId blade_body;
static HkBlade blade_at_start;
static bool looks_ahead;

static void load(HkWorld *world, int index, const char *name, Shot shot, int colour)
{
    shot.body = HK_BODY(world, .name = name, .shape = hk_sphere(RADIUS), .position = shot.start,
                        .no_collisions = true, .colour = colour);
    shots[index] = shot;
}

static void build(HkWorld *world)
{
    const float speed = hk_knob("speed", "m/s", 60, 5, 600);
    const float spin = hk_knob("spin", "rad/s", -11, -60, 60);
    looks_ahead = hk_knob("look_ahead", "", 1, 0, 1) >= 0.5f;
    HK_BODY(world, .name = "floor", .shape = hk_plane(0, 1, 0));
    HK_BODY(world, .name = "wall", .shape = hk_box(0.1f, 2.6f, 2.6f), .position = {{WALL_X + 0.1f, 2.6f, 0}});
    HK_BODY(world, .name = "axle", .shape = hk_box(WALL_X / 2, 0.05f, 0.05f),
            .position = {{WALL_X / 2, hub.y, 0}});
    blade_body = HK_BODY(world, .name = "blade", .shape = {HK_BOX, .half_size = blade_size}, .position = hub,
                         .orientation = hk_turn(0, 1, 0, 90), .colour = LIGHT_BLUE);
    blade_at_start = (HkBlade){{hub, blade_size, hk_body_rotation(blade_body)}, spin};

    /* The bullets wait in a spiral around the line of the axle. */
    for (int i = 0; i < BULLETS; i++) {
        const float angle = 0.55f * (float)i, distance = 0.5f + 0.075f * (float)i;
        const vec3s start = {{START_X, hub.y + distance * sinf(angle), distance * cosf(angle)}};
        load(world, i, hk_format("bullet%d", i).text,
             (Shot){.start = start, .velocity = {{speed, 0, 0}}, .fired_at = FIRST_SHOT + PAUSE * (float)i},
             RED);
    }
    load(world, MOTH, "moth", (Shot){.start = {{0, 5.7f, 1.6f}}, .velocity = {{0, -0.9f, -0.4f}}}, GREEN);
}

static vec3s position_at(const Shot *shot, float time)
{
    return glms_vec3_muladds(shot->velocity, fmaxf(time - shot->fired_at, 0), shot->start);
}

/* m. Where the bullet is at that time, in the blade's own axes. */
static vec3s seen_from_blade(const Shot *shot, float time)
{
    const mat3s rotation = blade_at_time(&blade_at_start, time).rotation;
    return glms_mat3_mulv(glms_mat3_transpose(rotation), glms_vec3_sub(position_at(shot, time), hub));
}

/* This is all that the scene asks if `look_ahead` is 0. */
static bool touches_at(const Shot *shot, float time)
{
    const HkSphere sphere = {seen_from_blade(shot, time), RADIUS};
    const bool is_inside = glms_vec3_max(glms_vec3_sub(glms_vec3_abs(sphere.centre), blade_size)) <= 0;
    return is_inside ||
           collide_box_sphere(&(HkBox){.half_size = blade_size, .rotation = glms_mat3_identity()}, &sphere, 0,
                              &(HkContact){0});
}

static bool hits_between(const Shot *shot, float from, float to, float *time)
{
    const HkBlade blade = {blade_at_time(&blade_at_start, from), blade_at_start.spin};
    const HkBullet bullet = {{position_at(shot, from), RADIUS}, shot->velocity};
    float wait = 0;
    const bool hits = blade_time_of_impact(&blade, &bullet, to - from, &wait);
    *time = from + wait;
    return hits;
}

static void fly(Shot *shot, float from, float to)
{
    float time = to;
    if (looks_ahead ? hits_between(shot, from, to, &time) : touches_at(shot, time)) {
        shot->on_blade = seen_from_blade(shot, time);
        shot->fate = ON_BLADE;
        return;
    }
    vec3s position = position_at(shot, to);
    if (position.x >= WALL_X - RADIUS || position.y <= RADIUS) {
        position.x = fminf(position.x, WALL_X - RADIUS);
        shot->fate = ON_WALL;
    }
    hk_show_motion(shot->body, position, shot->fate == FREE ? shot->velocity : glms_vec3_zero());
}

static void run_own_loop(HkWorld *world)
{
    const float from = (float)hk_world_time(world), to = from + hk_world_settings(world).dt;
    const mat3s rotation = blade_at_time(&blade_at_start, to).rotation;
    const versors turn = glms_mat3_quat(rotation);
    hk_body_set_orientation(blade_body, (HkQuat){turn.x, turn.y, turn.z, turn.w});

    for (Shot *shot = shots; shot <= shots + MOTH; shot++) {
        if (shot->fate == FREE && to > shot->fired_at)
            fly(shot, fmaxf(from, shot->fired_at), to);
        if (shot->fate == ON_BLADE)
            hk_show_motion(shot->body, glms_vec3_add(hub, glms_mat3_mulv(rotation, shot->on_blade)),
                           glms_vec3_zero());
    }
}

static void annotate(const HkWorld *world, float time, HkSketch *sketch)
{
    int counts[ON_WALL + 1] = {0};
    for (const Shot *shot = shots; shot < shots + BULLETS; shot++) {
        counts[shot->fate]++;
        if (shot->fate == FREE && time > shot->fired_at) {
            hk_sketch_line(sketch, shot->start, hk_body_position(shot->body));
            hk_sketch_caption(sketch, shot->body, 0.5f, hk_body_name(shot->body));
        }
    }
    hk_sketch_label(sketch, (vec3s){{WALL_X, 5.7f, 0}}, "wall");
    hk_sketch_caption(sketch, shots[MOTH].body, 0.5f, "moth");
    hk_sketch_text(
        sketch, HK_BOTTOM,
        hk_format("bullets on the blade: %d, on the wall: %d", counts[ON_BLADE], counts[ON_WALL]).text);
}

const HkScene hk_scene = {
    .number = 134,
    .title = "Bullets and a spinning blade",
    .sheet = 11,
    .look_for =
        "The blade spins on its axle. Each bullet sticks to its surface, or misses it and reaches the "
        "wall. None passes through it, and the slow moth is swatted by its edge.",
    .camera = {.eye = {{-7.6f, 4.4f, 8.6f}}, .target = {{-1.5f, 2.6f, 0}}},
    .picture_time = 3.575f,
    .duration = 5,
    .comparison = {.tolerance = 0.05f, .horizon = 5},
    .build = build,
    .own_loop = run_own_loop,
    .sketch = annotate,
    .plain_bodies = true,
};
