/* Runs bodies of a scene on the student's step_small_world, for scenes 110 and 111.
 *
 * The engine's world only holds the bodies and links for the viewer. Each step copies their motion into a
 * small world, in case the mouse has changed it, and copies the result back. */
#ifndef SCENES_SHEET9_SMALL_WORLD_H
#define SCENES_SHEET9_SMALL_WORLD_H

#include <hooke/scene_tools.h>
#include <hooke/sheet9/hooks.h>

/* A small world, and the bodies and ropes that show it. The counts are kept here as well, because a wrong
 * hook might change those in the small world. */
typedef struct ShownWorld {
    HkSmallWorld small;
    int body_count, rope_count;
    HkBodyId bodies[12];
    HkLinkId ropes[14];
} ShownWorld;

/* The body's place in the small world, to which it is added if it is new. */
static inline int place_of(ShownWorld *shown, HkBodyId body)
{
    for (int i = 0; i < shown->body_count; i++)
        if (shown->bodies[i].id == body.id)
            return i;
    /* Nothing turns in a small world, so the mouse must not set a body spinning. */
    if (hk_body_mass(body) > 0)
        hk_body_set_inertia(body, glms_vec3_zero());
    shown->bodies[shown->body_count] = body;
    shown->small.bodies[shown->body_count] = hk_body_state(body);
    shown->small.body_count = ++shown->body_count;
    return shown->body_count - 1;
}

static inline void add_small_spring(ShownWorld *shown, HkBodyId a, HkBodyId b, HkSpring spring)
{
    hk_spring_new(a, b, spring);
    const int place_a = place_of(shown, a), place_b = place_of(shown, b);
    shown->small.springs[shown->small.spring_count++] = (HkSmallSpring){place_a, place_b, spring};
}

static inline void add_small_rope(ShownWorld *shown, HkBodyId a, HkBodyId b, float length)
{
    const int place_a = place_of(shown, a), place_b = place_of(shown, b);
    shown->ropes[shown->rope_count] = hk_rope_new(a, b, length);
    shown->small.ropes[shown->rope_count] = (HkSmallRope){.a = place_a, .b = place_b, .rope = {length}};
    shown->small.rope_count = ++shown->rope_count;
}

static inline void step_shown_world(ShownWorld *shown, HkSettings settings)
{
    HkSmallWorld *small = &shown->small;
    small->gravity = settings.gravity;
    small->damping = settings.damping;
    small->passes = settings.passes;
    for (int i = 0; i < shown->body_count; i++) {
        small->bodies[i].position = hk_body_position(shown->bodies[i]);
        small->bodies[i].velocity = hk_body_velocity(shown->bodies[i]);
        apply_force(&small->bodies[i], hk_body_force(shown->bodies[i]));
    }

    step_small_world(small, settings.dt);

    for (int i = 0; i < shown->body_count; i++)
        hk_show_motion(shown->bodies[i], small->bodies[i].position, small->bodies[i].velocity);
    for (int i = 0; i < shown->rope_count; i++)
        hk_show_tension(shown->ropes[i], small->ropes[i].tension);
}

#endif
