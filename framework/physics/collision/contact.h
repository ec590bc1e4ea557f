/* Contacts: what the narrow phase finds, the solver works on, and the user's contact function is told about.
 *
 * A manifold is the set of contact points between two bodies, such as the four corners on which a box stands.
 * The list of manifolds is made afresh in every substep. Whatever must last longer is kept in a contact
 * cache. */
#ifndef PHYSICS_COLLISION_CONTACT_H
#define PHYSICS_COLLISION_CONTACT_H

#include "physics/solver/row.h"

#include <stdint.h>

enum {
    MAX_POINTS = 4
};

/* What a pair of bodies remembers about its contact in the last substep, for warm starting. It holds forces
 * and not impulses, because the next substep may have another length. */
typedef struct ContactCache {
    int point_count;
    int manifold;                   /* the index that its manifold had */
    vec3s sliding_force;            /* N, the friction on b */
    vec3s turning_torque;           /* N m, the resistance to twisting and rolling on b */
    float forces[MAX_POINTS];       /* N, along the normal */
    vec3s local_points[MAX_POINTS]; /* m, in b's own coordinates */
} ContactCache;

/* The simplex with which GJK ended, and with which it starts next time: which corner of a and which corner of
 * b made each of its vertices. See convex/gjk.c. */
typedef struct SimplexCache {
    uint8_t count; /* 0 to 3 */
    uint8_t corners_a[3];
    uint8_t corners_b[3];
} SimplexCache;

typedef enum PairKind {
    PAIR_SOLID,   /* they collide */
    PAIR_SENSING, /* one of them is a sensor, which notices the other */
    PAIR_IGNORED
} PairKind;

/* Two bodies whose AABBs overlap. They are in the order that the table of shape pairs expects. */
typedef struct Pair {
    Body *a;
    Body *b;
    PairKind kind;
    int separating_axis; /* the best one in the last collision test, which the next one tries first; or -1 */
    unsigned last_step;  /* the number of the last step in which it was tested */
    int touch;           /* its index in that step's list of touches, or -1 if the bodies did not touch */
    bool touched_before; /* in the step before that one */
    bool was_placed;     /* it began in this step, because one of the bodies is new */
    bool inside;         /* the visitor is inside the sensor now */
    bool visited;        /* it has been inside at some time in this step */
    bool has_pieces;     /* one of them is a compound or a mesh, so it has patches instead of `cache` */
    SimplexCache simplex;
    int first_patch; /* index into Patches.now, or -1 if it has none */
    ContactCache cache;
} Pair;

/* Friction against turning about one axis: twisting about the normal, or rolling about a tangent. */
typedef struct TurningFriction {
    HkAxis axis;
    float lever; /* m, the largest angular impulse that it may give for each N s of normal impulse */
} TurningFriction;

typedef struct Manifold {
    Body *a;
    Body *b;
    Pair *pair;
    int first_point; /* index into Contacts.points */
    int point_count;
    int sliding_friction;       /* index into Contacts.sliding_frictions, or -1 for none */
    int first_turning_friction; /* index into Contacts.turning_frictions */
    int turning_friction_count;
    float size;          /* m, of its smaller body */
    float settled_speed; /* m/s, SETTLED_SPEED for that size */
    float restitution;
    float allowance;      /* m, how much further the bodies may move before it must be built again */
    uint8_t age;          /* how many substeps ago it was built */
    bool is_loose;        /* a box touches with only a corner or an edge, so it is not part of a tower */
    bool settled;         /* the last pass that solved it changed next to nothing */
    bool friction_varies; /* it depends on whether and how the surfaces move */
    bool linear_only;     /* pushing along the normal turns neither body; see solver/row.h */
    bool jointed;         /* each of its bodies has a joint, or is fixed */
    float impact_impulse; /* N s, from this substep's bounces */
    float slop;           /* m, the overlap that position correction leaves alone */
    int patch;            /* index into Patches.now, or -1 if it is its pair's only manifold */
} Manifold;

/* All the contacts of one substep. */
typedef struct Contacts {
    ARRAY(Manifold) manifolds;
    ARRAY(Row) points;
    ARRAY(HkFriction) sliding_frictions;
    ARRAY(TurningFriction) turning_frictions;
    ARRAY(int) overloaded; /* the manifolds of the overloaded bodies */
    bool any_bouncy;       /* some contact has a restitution above 0 */
    bool any_overloaded;   /* some body touches a much heavier one */
} Contacts;

/* narrow_phase.c. Finds at most MAX_POINTS points at which the pair touches or could touch in this substep,
 * and returns how many. */
int hk_collide(const HkWorld *world, Pair *pair, HkContact *contacts);

/* Finds the points at which a sphere is within `margin` (m) of the body, whatever its shape. The body is a,
 * and the sphere is b. Fills in at most MAX_POINTS contacts, and returns how many. A compound or a mesh gives
 * its deepest ones, and no two of them have the same normal. */
int hk_collide_with_sphere(const HkWorld *world, const Body *body, HkSphere sphere, float margin,
                           HkContact *contacts);

/* manifold_reuse.c. m/s, the fastest that any part of a body's outline moves; infinite if it needs new
 * manifolds. */
float hk_outline_speed(const HkWorld *world, const Body *body);
/* Call this for a manifold that has just been built. */
void hk_allow_reuse(const HkWorld *world, Manifold *manifold);
/* If the pair has hardly moved, adds its last manifold to this substep's and returns it.
 * Otherwise NULL. */
Manifold *hk_reuse_manifold(HkWorld *world, Pair *pair);

typedef enum Meeting {
    MEETING_NONE,
    MEETING_EARLIER, /* they overlapped on the way, but no longer do */
    MEETING_NOW
} Meeting;

/* Finds out whether the pair overlapped in the substep that has just been taken. */
Meeting hk_find_meeting(const HkWorld *world, Pair *pair);

/* manifold.c. Moves at most MAX_POINTS of the contacts from `found` to `kept`, and returns how many. */
int hk_reduce_manifold(HkManifold *found, HkContact *kept);
/* The same for any number of points with one normal. Of those that nearly coincide, it keeps only one.
 * `scale` is for the lengths in tuning.h. */
int hk_choose_points(const HkContact *found, int count, float scale, HkContact *kept);
/* Returns the first point's contact, moved to the weighted mean of all the points. */
HkContact hk_mean_contact(const Row *points, const float *weights, int count);

static inline Row *points_of(const Contacts *contacts, const Manifold *manifold)
{
    return &contacts->points.items[manifold->first_point];
}

static inline bool have_same_normal(const HkContact *a, const HkContact *b)
{
    return glms_vec3_distance2(a->normal, b->normal) < SAME_NORMAL_ANGLE * SAME_NORMAL_ANGLE;
}

/* The same contact with a and b swapped. */
static inline HkContact reversed_contact(HkContact contact)
{
    return (HkContact){.normal = glms_vec3_negate(contact.normal),
                       .point_a = contact.point_b,
                       .point_b = contact.point_a,
                       .depth = contact.depth};
}

/* The index of the deepest of one or more contacts. */
static inline int deepest_contact(const HkContact *contacts, int count)
{
    int deepest = 0;
    for (int i = 1; i < count; i++)
        deepest = contacts[i].depth > contacts[deepest].depth ? i : deepest;
    return deepest;
}

static inline float pair_size(const Pair *pair)
{
    return glm_min(pair->a->size, pair->b->size);
}

/* m. The bodies lie flat against each other at all the points that are within this of the deepest. */
static inline float flat_depth(const Manifold *manifold)
{
    return FLAT_DEPTH * length_scale(manifold->size);
}

/* m, the widest gap that two bodies could close in dt seconds. `extra_speed` (m/s) allows for their spin. */
static inline float closing_distance(const Body *a, const Body *b, float extra_speed, float dt)
{
    float speed = glms_vec3_distance(a->state.velocity, b->state.velocity) + extra_speed;
    return glm_min(speed * dt, look_ahead(a) + look_ahead(b));
}

/* m. For warm starting, a contact point is the same as one that was this close to it dt seconds ago. */
static inline float same_point_distance(const Pair *pair, float dt)
{
    return SAME_POINT_DISTANCE * pair_size(pair) / REFERENCE_SIZE +
           closing_distance(pair->a, pair->b, 0.0f, dt);
}

/* m, how much shallower `point` is than the deepest of the points. */
static inline float height_above_deepest(const Row *points, int count, const Row *point)
{
    float height = 0.0f;
    for (int i = 0; i < count; i++)
        height = glm_max(height, points[i].contact.depth - point->contact.depth);
    return height;
}

/* N s, the total impulse along the normal so far in this substep, including bounces. */
static inline float normal_impulse(const Contacts *contacts, const Manifold *manifold)
{
    const Row *points = points_of(contacts, manifold);
    float total = manifold->impact_impulse;
    for (int i = 0; i < manifold->point_count; i++)
        total += points[i].axis.impulse;
    return total;
}

#endif
