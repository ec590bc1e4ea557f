/* Contact events: the calls that tell a game which bodies touched. See contact_events.c. */
#ifndef PHYSICS_QUERIES_CONTACT_EVENTS_H
#define PHYSICS_QUERIES_CONTACT_EVENTS_H

#include "physics/bodies/body.h"

#include <hooke/query.h>

/* Two bodies that touched in this step, in one substep or in several. */
typedef struct Touch {
    Body *a;
    Body *b;
    bool began;
    bool in_last_substep;
    float impulse;   /* N s, the sum over the substeps */
    float strongest; /* N s, the largest impulse of one substep */
    vec3s point;     /* m; this and the normal are from that substep, and are worked out only if they may be
                        needed */
    vec3s normal;
} Touch;

typedef struct ContactEvents {
    HkContactFunction *function; /* may be NULL */
    void *user_data;
    ARRAY(Touch) touches;
} ContactEvents;

#endif
