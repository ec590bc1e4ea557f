/* Asking a world what is where, and what touched what. */
#ifndef HOOKE_QUERY_H
#define HOOKE_QUERY_H

#include <hooke/body.h>

#pragma GCC visibility push(default)

typedef struct HkRayHit {
    HkBodyId body;
    vec3s point;    /* m, where the ray enters the body */
    vec3s normal;   /* length 1, out of the body at that point */
    float distance; /* m, from the ray's origin */
} HkRayHit;

/* Finds the first body that a ray enters within `max_distance` (m; INFINITY will do), and returns whether
 * there is one. The direction has any length but 0. A body that holds the origin is not hit, so a ray can
 * start at a player's centre; nor is one made with no_collisions. */
bool hk_world_ray_cast(HkWorld *world, vec3s origin, vec3s direction, float max_distance, HkRayHit *hit);

/* Two bodies that touched during a step. */
typedef struct HkTouch {
    HkBodyId a;
    HkBodyId b;
    vec3s point;   /* m, the middle of where they touched */
    vec3s normal;  /* length 1, the direction in which b was pushed */
    float impulse; /* N s, along the normal, over the whole step */
    bool began;    /* they did not touch in the step before */
} HkTouch;

typedef void HkContactFunction(const HkTouch *touch, void *user_data);

/* Has `function` (or nothing, for NULL) called at the end of each step for each pair that touched, unless
 * both sleep. It may change, make and free bodies and links, but may not step or free the world. */
void hk_world_on_contact(HkWorld *world, HkContactFunction *function, void *user_data);

#pragma GCC visibility pop

#endif
