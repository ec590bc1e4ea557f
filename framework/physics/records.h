/* What a world is made of. Only the engine includes this. */
#ifndef PHYSICS_RECORDS_H
#define PHYSICS_RECORDS_H

#include "physics/array.h"
#include "physics/inspect.h"
#include "physics/sheets.h"
#include "physics/vector.h"

enum {
    MOST_POINTS = 4,
    MESSAGE_SIZE = 320
};

/* A box along the world's axes. */
typedef struct Bounds {
    vec3s low;
    vec3s high;
} Bounds;

#define NO_BOUNDS ((Bounds){{{INFINITY, INFINITY, INFINITY}}, {{-INFINITY, -INFINITY, -INFINITY}}})

typedef enum Life {
    LIFE_FREE,
    LIFE_ALLOCATED,
    LIFE_SIMULATED
} Life;

typedef struct Body Body;

/* Hooks get `state` and may leave anything in it, so the engine never takes an index from there. A Body
 * keeps its address as long as its world lives. What the step reads most comes first. */
struct Body {
    HkBody state;
    bool fixed;
    bool moving; /* takes part in this step: it is awake, or fixed but driven */
    bool asleep;
    bool spins_asleep; /* a sleeping ball that goes on turning on the spot */
    bool disturbed;    /* changed by a call since the last step */
    bool renewed;      /* made, destroyed or (un)fixed since the last step: its pairs no longer hold */
    bool refitted;     /* got new bounds in this step */
    bool supported;    /* has a contact; marked while islands are formed */
    bool overloaded;   /* in this step it touches a far heavier body */
    bool no_collisions;
    bool has_plane_joint;
    HkShape shape;
    float radius;     /* m, of the smallest sphere around it; 0 for a plane */
    float spin_speed; /* m/s, at the step's start: the most that spinning moves its surface outward */
    HkMaterial material;
    Bounds bounds;        /* around wherever it can touch something in this step, with room to spare */
    Bounds old_bounds;    /* the last ones, where it is `refitted` */
    vec3s start_velocity; /* m/s, before this step's forces */
    vec3s start_spin;     /* rad/s, likewise */
    vec3s gained;         /* m/s, what this step's forces added to the velocity */
    vec3s extra_turn;     /* rad, axis times angle: what resolving overlaps still has to turn it by */
    HkVelocityFunction *velocity_function;
    HkPositionFunction *position_function;
    Life life;
    vec3s force; /* N, applied since the last step */

    float rest_time;    /* s, for which it has been nearly still */
    Body *island;       /* leads toward the body that stands for its island, while islands are formed */
    Body *next;         /* asleep: the next in its island's ring. Free: the next free body */
    int first_on_fixed; /* the first of its manifolds with fixed bodies, or -1, while seams are smoothed */

    HkBodyId handle;
    float mass;       /* kg; 0 if fixed */
    int link_count;   /* of the links tied to it */
    double stiffness; /* N/m, the sum over its springs */
    double damping;   /* N s/m, likewise */
    HkPlaneJoint plane_joint;
    int colour;
    void *user_data;
    char name[HK_NAME_SIZE];
};

typedef struct Link {
    Body *a; /* NULL while the slot is free */
    Body *b;
    HkLinkKind kind;
    bool anchored;
    HkSpring spring; /* of a rope or a rod, only the rest length counts */
    HkAnchors anchors;
    float impulse; /* N s, with which a rope or a rod pulled in the last step */
    int id;
    int next_free; /* while the slot is free: the next free one, or -1 */
} Link;

/* Two bodies whose bounds overlap, and what their contact remembers for warm starting. */
typedef struct Pair {
    Body *a; /* a plane comes before a box, and a box before a sphere */
    Body *b;
    bool touching;
    int point_count;
    vec3s friction_impulse; /* N s, on b */
    vec3s turning_impulse;  /* N m s, on b */
    float impulses[MOST_POINTS];
    vec3s places[MOST_POINTS]; /* m, of the points, in b's own axes */
} Pair;

/* One point of a manifold. */
typedef struct Point {
    HkContact contact;
    float reach;        /* m, the depth plus the distance of the centres along the normal: see depth_now */
    float target_speed; /* m/s, the least at which it must part; negative while there is a gap to close */
    HkAxis axis;        /* in a centred manifold, only the running total is used */
} Point;

/* Resistance to turning about one axis. */
typedef struct Turning {
    HkAxis axis;
    float lever; /* m, the most angular impulse for each N s of normal impulse */
} Turning;

/* The unit of contact: all that holds two bodies apart in this step, or what a rope does to them. */
typedef struct Manifold {
    Body *a;
    Body *b;
    Pair *pair; /* one of these two is NULL */
    Link *link;
    int first_point; /* in the world's points */
    int point_count;
    int friction;      /* in the world's frictions, or -1 */
    int first_turning; /* in the world's turnings */
    int turning_count;
    int next_on_fixed;    /* the next of the same body's manifolds with fixed bodies, or -1 */
    float impact_impulse; /* N s, from this step's bounces */
    bool centred;         /* it turns neither body, so the hooks of sheets 2 and 3 will do */
    bool in_seam;         /* it is with a face that another fixed body covers */
    bool two_way;         /* it is a rod's */
    bool reversed;        /* it is a rod's, and has been turned round to push */
} Manifold;

/* One body in one cell of the broad phase's grid. */
typedef struct GridEntry {
    Body *body;
    int next; /* in the same bucket, or -1 */
    int cell[3];
} GridEntry;

typedef ARRAY(Body *) BodyList;

typedef struct Grid {
    float cells_per_metre;
    ARRAY(int) buckets; /* each the first of a chain of entries, or -1; the count is a power of two */
    ARRAY(GridEntry) entries;
    BodyList large; /* those that would cover too many cells */
} Grid;

/* Whose code is running: that decides which calls are safe. */
typedef enum Activity {
    ACTIVITY_IDLE,
    ACTIVITY_STEPPING,
    ACTIVITY_REPORTING
} Activity;

struct HkWorld {
    HkHooks hooks; /* NULL for later sheets' */
    int sheet;
    HkSettings settings;
    double time;
    Activity activity;

    BodyList bodies; /* by slot */
    Body *free_body;
    int last_body_id;
    int last_colour;
    ARRAY(Link) links; /* by slot */
    int free_link;
    int last_link_id;
    ARRAY(Pair) pairs;
    long long pair_changes; /* since they were last put in order */
    bool any_renewed;
    bool had_fixed_box; /* without one there are no seams */
    int sleeper_count;
    bool waking_joins_step; /* the step has listed its bodies, but has not begun to move them */

    /* Made anew by each step. */
    BodyList moving;
    BodyList refitted;
    BodyList jointed;
    BodyList spinning; /* asleep, but turning */
    Grid grid;
    ARRAY(Manifold) manifolds;
    int first_rope; /* among the manifolds; those before it are contacts */
    ARRAY(Point) points;
    ARRAY(HkFriction) frictions;
    ARRAY(Turning) turnings;
    bool any_bouncy;
    bool any_overloaded;
    bool out_of_memory;

    HkContactFunction *on_contact;
    void *contact_data;
    HkMessageFunction *on_message;
    void *message_data;
    bool in_message_function;
    bool warning_outdated;  /* springs were added after a warning, and may have lowered its limit */
    HkSpring warned_spring; /* the last one warned of: a cloth gets one warning, not thousands */
    char message[MESSAGE_SIZE];
};

/* Adds an item to one of the world's arrays, or notes that memory has run out and gives NULL. */
#define APPEND(world, array)                                                   \
    (ARRAY_RESERVE(array, (array).count + 1) ? &(array).items[(array).count++] \
                                             : ((world)->out_of_memory = true, NULL))

static inline void append_body(HkWorld *world, BodyList *list, Body *body)
{
    Body **item = APPEND(world, *list);
    if (item)
        *item = body;
}

static inline HkPlane plane_of(const Body *body)
{
    return (HkPlane){body->state.position, glms_mat3_mulv(body->state.rotation, body->shape.normal)};
}

#endif
