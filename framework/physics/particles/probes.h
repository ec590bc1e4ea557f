/* Probes: the small spheres with which a soft body feels for rigid bodies.
 *
 * Every particle is one. Where the particles are too far apart for their radius, more are spread over the
 * edges or triangles between them, so that no corner pokes through. probes.c places them, and
 * probe_contacts.c makes them collide. */
#ifndef PHYSICS_PARTICLES_PROBES_H
#define PHYSICS_PARTICLES_PROBES_H

#include "physics/particles/obstacles.h"
#include "physics/solver/row.h"

typedef struct Probe {
    int count;        /* of the particles that it lies between, 1 to 3 */
    int particles[3]; /* their indices */
    float weights[3]; /* its barycentric coordinates, which add up to 1 */

    vec3s sought_at;   /* m, where it was when its contacts were last sought */
    float range;       /* m, they hold until its distance from there plus `obstacle_travel` is this much */
    int first_contact; /* index into Probes.contacts */
    int contact_count;
    int contact_room; /* how many places it has there */
} Probe;

/* The obstacle is body a, and the probe is b. */
typedef struct ProbeContact {
    Obstacle *obstacle;
    Row row;
    HkFriction friction;
} ProbeContact;

typedef struct Probes {
    ARRAY(Probe) list;
    ARRAY(ProbeContact) contacts; /* those of this step */
    float obstacle_travel;        /* m, no outline of a neighbour has moved further than this in this step */
} Probes;

/* Returns false if memory has run out. */
bool hk_place_probes(SoftBody *soft);
/* Call this at the start of a step. */
void hk_forget_probe_contacts(SoftBody *soft);
void hk_solve_probe_contacts(HkWorld *world, SoftBody *soft, float dt);

#endif
