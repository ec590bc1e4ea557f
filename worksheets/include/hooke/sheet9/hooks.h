/* The hooks of sheet 9: your own loop and solver.
 *
 * The engine never calls these. It has a loop of its own, for worlds of any size. These hooks do the same
 * jobs on small lists of plain data, and the scenes of sheet 9 run on them instead of on the engine.
 *
 * A list is an array with a count. Only the items from 0 to count - 1 are in use. */
#pragma once

#include <hooke/hooks.h>

/* ---- 9.1  assignments/sheet9/time_step.c ---- */

typedef struct HkSmallSpring {
    int a, b; /* the places of its two bodies in the world's list */
    HkSpring spring;
} HkSmallSpring;

typedef struct HkSmallRope {
    int a, b; /* the places of its two bodies in the world's list */
    HkRope rope;
    float tension; /* N, how hard it pulled in the last step, on average */
} HkSmallRope;

/* Point masses that are joined by springs and ropes. They neither turn nor collide. */
typedef struct HkSmallWorld {
    vec3s gravity;     /* m/s^2 */
    float damping;     /* the fraction of its velocity that a body keeps each second */
    int passes;        /* how often each rope gets an impulse in one step; 1 or more */
    float slop;        /* m, the stretch that a taut rope is allowed to keep */
    float restitution; /* of every rope: 0 stops a body dead, and 1 throws it back as fast as it came */
    int body_count;
    HkBody bodies[12];
    int spring_count;
    HkSmallSpring springs[14];
    int rope_count;
    HkSmallRope ropes[14];
} HkSmallWorld;

/* Advances the world by dt seconds, with the hooks of sheets 1 to 3.
 *
 * The springs act on the bodies as they are at the start, on top of the pushes that are in their
 * accelerations already. Each body moves by a velocity that includes this step's forces and the impulses of
 * the ropes that were taut at the start. Any rope that is then too long is pulled in once, until only the
 * slop is left. The ropes take their turns in the order of their list. Afterwards every acceleration is 0,
 * and every rope has its tension. */
HK_HOOK void step_small_world(HkSmallWorld *world, float dt);

/* ---- 9.2  assignments/sheet9/passes.c ---- */

/* All that a solver needs to know of a body that does not turn. */
typedef struct HkSolverBody {
    vec3s velocity;     /* m/s */
    float inverse_mass; /* 1/kg; 0 means fixed */
} HkSolverBody;

typedef struct HkSolverBodies {
    int count;
    HkSolverBody items[12];
} HkSolverBodies;

typedef struct HkSolverContact {
    int a, b;           /* the places of its two bodies in their list */
    vec3s normal;       /* length 1; the direction in which it pushes b */
    float target_speed; /* m/s, the lowest separating speed that it allows; negative across a gap */
    float impulse;      /* N s, the accumulated impulse: all that it has given in this step; never negative */
} HkSolverContact;

/* No two of its contacts join the same two bodies. */
typedef struct HkSolverContacts {
    int count;
    HkSolverContact items[16];
} HkSolverContacts;

/* Takes the contacts in the order of their list. Each gives its bodies the impulse that brings their
 * separating speed to its target, as far as that leaves its accumulated impulse at 0 or above. A contact
 * between two fixed bodies is left alone. Returns the largest amount by which a contact has changed its own
 * separating speed, up or down (m/s). */
HK_HOOK float make_solver_pass(HkSolverBodies *bodies, HkSolverContacts *contacts);
/* Makes passes until the result of one is below `settled_speed` (m/s), but no more than `max_passes`, which
 * is 1 or more. Returns how many it has made. */
HK_HOOK int solve_contact_list(HkSolverBodies *bodies, HkSolverContacts *contacts, int max_passes,
                               float settled_speed);

/* ---- 9.3  assignments/sheet9/warm_start.c ---- */

/* `earlier` holds the contacts of the last step, which lasted earlier_dt seconds. Sets the accumulated
 * impulse of each of `contacts`, so that for dt seconds it pushes with the same force as the earlier contact
 * between the same two bodies did. The two may have changed places as a and b. A new contact gets 0. */
HK_HOOK void recall_impulses(const HkSolverContacts *earlier, float earlier_dt, HkSolverContacts *contacts,
                             float dt);
/* Changes the velocities by each contact's accumulated impulse. */
HK_HOOK void warm_start_contacts(HkSolverBodies *bodies, const HkSolverContacts *contacts);

/* ---- 9.4  assignments/sheet9/best_axis.c ---- */

typedef struct HkBestAxis {
    int index;         /* 0 to 14, as separating_axis numbers them */
    HkOverlap overlap; /* of the two shadows on that axis */
} HkBestAxis;

/* Tries the 15 axes in turn, starting with the index `first` and going on from 14 to 0. Returns the index of
 * the first one on which the gap between the shadows is wider than `margin` (m), or -1 if there is none. */
HK_HOOK int find_gap_axis(const HkBox *a, const HkBox *b, float margin, int first);
/* The axis with the least depth, which is negative for a gap. An axis of two edges is chosen only if its
 * depth is less than that of every face by more than `face_preference` (m, above 0). If axes tie, any of them
 * will do. */
HK_HOOK HkBestAxis find_best_axis(const HkBox *a, const HkBox *b, float face_preference);

/* ---- 9.5  assignments/sheet9/sweep.c ---- */

/* A body's axis-aligned bounding box (AABB). */
typedef struct HkSweepBox {
    int body;  /* the number of the body that it surrounds, which is not its place in the list */
    vec3s min; /* m, its lowest x, y and z */
    vec3s max; /* m, its highest */
} HkSweepBox;

typedef struct HkSweepBoxes {
    int count;
    HkSweepBox items[32];
} HkSweepBoxes;

typedef struct HkSweepPair {
    int a, b; /* the numbers of two bodies, either way round */
} HkSweepPair;

#define HK_MAX_SWEEP_PAIRS 48

typedef struct HkSweepPairs {
    int count;
    HkSweepPair items[48]; /* in any order */
} HkSweepPairs;

/* Sorts the boxes by where they start along `axis` (0 for x, 1 for y, 2 for z), the lowest first. Returns how
 * many swaps of neighbours that takes. */
HK_HOOK int sort_sweep_boxes(HkSweepBoxes *boxes, int axis);
/* The boxes are sorted along `axis`. Sets `pairs` to the bodies whose boxes overlap, each pair once. If there
 * are more than HK_MAX_SWEEP_PAIRS, any of them may fill the list. Returns how many pairs had to be tested:
 * those whose boxes overlap along `axis`. */
HK_HOOK int sweep_and_prune(const HkSweepBoxes *boxes, int axis, HkSweepPairs *pairs);
