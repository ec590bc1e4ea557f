/* Contact events: the calls that tell a game which bodies touched. See contact_events.c. */
#ifndef PHYSICS_COLLISION_CONTACT_EVENTS_H
#define PHYSICS_COLLISION_CONTACT_EVENTS_H

#include <hooke/query.h>

typedef struct ContactEvents {
    HkContactFunction *function; /* may be NULL */
    void *user_data;
} ContactEvents;

#endif
