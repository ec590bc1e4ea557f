/* Contacts: what the narrow phase finds, the solver works on, and the user's contact function is told about.
 *
 * A manifold is the set of contact points between two bodies, such as the four corners on which a box stands.
 * Manifolds are built afresh in every step. Whatever must last longer is kept in a contact cache. */
#ifndef PHYSICS_COLLISION_CONTACT_H
#define PHYSICS_COLLISION_CONTACT_H

#include "physics/solver/row.h"
#include "physics/tuning.h"

enum {
    MAX_POINTS = 4
};

/* What a pair of bodies remembers about its contact in the last step, mostly for warm starting. */
typedef struct ContactCache {
    bool touching;
    int point_count;
    vec3s sliding_impulse;          /* N s, the friction on b */
    vec3s turning_impulse;          /* N m s, the resistance to twisting and rolling on b */
    float impulses[MAX_POINTS];     /* N s, along the normal */
    vec3s local_points[MAX_POINTS]; /* m, in b's own coordinates */
} ContactCache;

/* Friction against turning about one axis: twisting about the normal, or rolling about a tangent. */
typedef struct TurningFriction {
    HkAxis axis;
    float lever; /* m, the largest angular impulse that it may give for each N s of normal impulse */
} TurningFriction;

typedef struct Manifold {
    Body *a;
    Body *b;
    ContactCache *cache;
    int first_point; /* index into Contacts.points */
    int point_count;
    int sliding_friction;       /* index into Contacts.sliding_frictions, or -1 for none */
    int first_turning_friction; /* index into Contacts.turning_frictions */
    int turning_friction_count;
    float impact_impulse; /* N s, from this step's bounces */
    bool linear_only;     /* pushing along the normal turns neither body; see solver/row.h */
} Manifold;

/* All the contacts of one step. */
typedef struct Contacts {
    ARRAY(Manifold) manifolds;
    ARRAY(Row) points;
    ARRAY(HkFriction) sliding_frictions;
    ARRAY(TurningFriction) turning_frictions;
    bool any_bouncy;     /* some contact has a restitution above 0 */
    bool any_overloaded; /* some body touches a much heavier one */
} Contacts;

/* narrow_phase.c. Finds at most MAX_POINTS contacts whose gap is within `margin`, and returns how many. */
int hk_collide(const HkWorld *world, const Body *a, const Body *b, float margin, HkContact *contacts);

/* manifold.c. Moves at most MAX_POINTS of the contacts from `found` to `kept`, and returns how many. */
int hk_reduce_manifold(HkManifold *found, HkContact *kept);
/* Returns the first point's contact, moved to the weighted mean of all the points. */
HkContact hk_mean_contact(const Row *points, const float *weights, int count);

static inline Row *points_of(const Contacts *contacts, const Manifold *manifold)
{
    return &contacts->points.items[manifold->first_point];
}

static inline void clear_contact_cache(ContactCache *cache)
{
    cache->touching = false;
    cache->point_count = 0;
}

/* m, the widest gap that two bodies could close in this step. `extra_speed` (m/s) allows for their spin. */
static inline float speculative_margin(const Body *a, const Body *b, float extra_speed, float dt)
{
    float speed = glms_vec3_distance(a->state.velocity, b->state.velocity) + extra_speed;
    return CONTACT_MARGIN + glm_min(speed * dt, MAX_LOOK_AHEAD);
}

/* m, how much shallower `point` is than the deepest of the points. */
static inline float height_above_deepest(const Row *points, int count, const Row *point)
{
    float height = 0.0f;
    for (int i = 0; i < count; i++)
        height = glm_max(height, points[i].contact.depth - point->contact.depth);
    return height;
}

/* N s, the total impulse along the normal so far in this step, including bounces. */
static inline float normal_impulse(const Contacts *contacts, const Manifold *manifold)
{
    const Row *points = points_of(contacts, manifold);
    float total = manifold->impact_impulse;
    for (int i = 0; i < manifold->point_count; i++)
        total += points[i].axis.impulse;
    return total;
}

#endif
