/* Probes: the small spheres with which a soft body feels for rigid bodies.
 *
 * Every particle is one. Where the particles are too far apart for their radius, more are spread over the
 * edges or triangles between them, so that no corner pokes through. probes.c places them, probe_search.c
 * finds their contacts, and probe_contacts.c solves those. */
#ifndef PHYSICS_PARTICLES_PROBES_H
#define PHYSICS_PARTICLES_PROBES_H

#include "physics/particles/obstacles.h"

/* Where a probe last searched a mesh that stands still. See probe_search.c. */
typedef struct MeshSearch {
    int body_id;  /* 0 if there is none */
    vec3s centre; /* m */
    float margin; /* m */
} MeshSearch;

typedef struct Probe {
    int count;        /* of the particles that it lies between, 1 to 3 */
    int particles[3]; /* their indices */
    float weights[3]; /* its barycentric coordinates, which add up to 1 */

    vec3s sought_at;   /* m, where it was when its contacts were last sought */
    float range;       /* m, they hold until its distance from there plus `obstacle_travel` is this much */
    int first_contact; /* index into Probes.contacts */
    int contact_count;
    int contact_room;     /* how many places it has there */
    float inverse_mass;   /* 1/kg, as of the last search */
    float shares[3];      /* how far each of its particles goes when a push moves its centre by 1 m */
    bool is_warm_started; /* see probe_contacts.c */
    MeshSearch mesh_search;
} Probe;

/* The obstacle is body a, and the probe is b. */
typedef struct ProbeContact {
    Obstacle *obstacle; /* valid only during the step in which the contact was found */
    int body_id;
    bool is_parting; /* the bodies were moving apart when it was last solved */
    Row row;
    HkFriction friction;
} ProbeContact;

typedef struct Probes {
    ARRAY(Probe) list;
    ARRAY(ProbeContact) contacts;
    ARRAY(Probe *) touching; /* those that have contacts in this substep */
    float obstacle_travel;   /* m, no outline of a neighbour has moved further than this in this step */
    float last_dt;           /* s, the substep to which the contacts' accumulated impulses belong */
} Probes;

/* Returns false if memory has run out. */
bool hk_place_probes(SoftBody *soft);
/* Call this at the start of a step, and the other three in each substep. */
void hk_expire_probe_contacts(SoftBody *soft);
void hk_update_probe_contacts(HkWorld *world, SoftBody *soft);
void hk_warm_start_probes(SoftBody *soft, float dt);
void hk_solve_probe_contacts(const HkWorld *world, const SoftBody *soft, float dt);

static inline ProbeContact *contacts_of(const Probes *probes, const Probe *probe)
{
    return &probes->contacts.items[probe->first_contact];
}

/* The probe as a particle. Its motion is the weighted mean of its own particles' motions. */
ALWAYS_INLINE HkParticle centre_of(const Probe *probe, const HkParticle *particles)
{
    /* Adding only the differences from the first particle saves work, and loses less to rounding. */
    const HkParticle *first = &particles[probe->particles[0]];
    HkParticle centre = {first->position, probe->inverse_mass, first->displacement};
    for (int i = 1; i < probe->count; i++) {
        const HkParticle *other = &particles[probe->particles[i]];
        float weight = probe->weights[i];
        centre.position =
            add_scaled(centre.position, glms_vec3_sub(other->position, first->position), weight);
        centre.displacement =
            add_scaled(centre.displacement, glms_vec3_sub(other->displacement, first->displacement), weight);
    }
    return centre;
}

/* N s, all that the contact has given the probe in this substep. */
static inline vec3s impulse_of(const ProbeContact *contact)
{
    vec3s impulse = glms_vec3_scale(contact->row.axis.direction, contact->row.axis.impulse);
    for (int i = 0; i < 2; i++)
        impulse = add_scaled(impulse, contact->friction.tangents[i].direction,
                             contact->friction.tangents[i].impulse);
    return impulse;
}

#endif
