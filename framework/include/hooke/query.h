/* Queries: casting rays into a world, and being told which bodies touched or entered a sensor. */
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

/* Finds the first body that a ray enters within `max_distance` (m; it may be INFINITY), and returns whether
 * there is one. The direction may have any length except 0. The ray ignores sensors, and bodies with
 * no_collisions. It also ignores a body that contains its origin, so it can start at a player's centre. */
bool hk_world_ray_cast(HkWorld *world, vec3s origin, vec3s direction, float max_distance, HkRayHit *hit);
/* The same, but the ray also passes through all the bodies of one collision group. */
bool hk_world_ray_cast_skipping(HkWorld *world, vec3s origin, vec3s direction, float max_distance, int group,
                                HkRayHit *hit);

/* Two bodies that touched during a step. */
typedef struct HkTouch {
    HkBodyId a;
    HkBodyId b;
    vec3s point;   /* m, the centre of the points at which they touched */
    vec3s normal;  /* length 1, the direction in which b was pushed */
    float impulse; /* N s, along the normal, over the whole step */
    bool began;    /* they did not touch in the step before */
} HkTouch;

typedef void HkContactFunction(const HkTouch *touch, void *user_data);

/* Sets the contact function, or removes it if `function` is NULL. It is called at the end of each step, once
 * for each pair of bodies that touched, unless both are asleep. It may change, make and free bodies and
 * links, but it may not step or free the world. */
void hk_world_on_contact(HkWorld *world, HkContactFunction *function, void *user_data);

/* A body has entered or left a sensor. */
typedef struct HkSensorEvent {
    HkBodyId sensor;
    HkBodyId visitor;
    bool entered; /* false if it left */
} HkSensorEvent;

typedef void HkSensorFunction(const HkSensorEvent *event, void *user_data);

/* Sets the sensor function, or removes it if `function` is NULL. It is called at the end of a step, and may
 * do whatever the contact function may. Every body that enters also leaves: if it or the sensor is freed,
 * that is reported after the next step, with an id that is no longer valid. */
void hk_world_on_sensor(HkWorld *world, HkSensorFunction *function, void *user_data);

#pragma GCC visibility pop

#endif
