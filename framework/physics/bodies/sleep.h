/* Sleeping: bodies at rest are left out of the step until something disturbs them.
 *
 * An island is a group of bodies that are connected by broad-phase pairs or by links. Fixed bodies at rest do
 * not connect anything. An island sleeps and wakes as a whole, so a contact or a link never has a sleeping
 * body at one end and a moving body at the other. */
#ifndef PHYSICS_BODIES_SLEEP_H
#define PHYSICS_BODIES_SLEEP_H

#include "physics/bodies/body.h"

typedef struct Sleep {
    int sleeper_count;
    bool waking_joins_step; /* a step is running, and a body that wakes now takes part in the rest of it */
    BodyList spinning;      /* the balls that are asleep but keep turning; rebuilt in every step */
} Sleep;

/* Wakes the body's whole island. */
void hk_wake(HkWorld *world, Body *body);
/* Call this when the user changes a body. The body, and whatever rests on it, then get at least one step to
 * react. */
void hk_disturb(Body *body);

/* For a sleeping body: decides whether it keeps turning on the spot, and otherwise takes its spin away. */
void hk_stop_spin_if_slow(Body *body);

/* islands.c. Groups the moving bodies into islands. */
void hk_build_islands(const HkWorld *world);
/* The body that represents the island. It is the member that has been at rest for the shortest time. */
Body *hk_island_root(Body *body);

#endif
