/* The interface between the solver and the constraints.
 *
 * A constraint is a rule about how bodies may move: a contact forbids them to move into each other, a rod
 * keeps their distance, and so on. Each kind of constraint fills in one ConstraintType. Every function in it
 * handles all the constraints of that kind in one call, which keeps the inner loops fast. */
#ifndef PHYSICS_SOLVER_SOLVER_H
#define PHYSICS_SOLVER_SOLVER_H

#include "physics/bodies/body.h"

/* How much a pass found to do. */
typedef enum Progress {
    PROGRESS_SETTLED,   /* next to nothing, so no further pass is needed */
    PROGRESS_UNSETTLED, /* the usual small corrections */
    PROGRESS_STRAINED   /* so much that the solver should not stop yet */
} Progress;

typedef struct ConstraintType {
    /* Works out what stays the same through all the passes, such as target speeds. It moves no body. */
    void (*prepare)(HkWorld *world);
    /* Applies the accumulated impulses of the last substep, or sets them to 0 if warm starting is off. */
    void (*warm_start)(HkWorld *world);
    /* One pass: gives each constraint the impulse that satisfies it. passes_left counts down to 0. */
    Progress (*solve)(HkWorld *world, int passes_left);
    /* s, the longest substep that suits the velocities and impulses that the passes have found. NULL if any
     * will do. */
    float (*longest_substep)(HkWorld *world);
    /* Saves the accumulated impulses for the next substep. Until then, a plan can be dropped without a trace.
     */
    void (*store_impulses)(HkWorld *world);
    /* Adds `factor` (1/s) times the accumulated impulses to the forces that the user can read. May be NULL.
     */
    void (*add_to_readings)(HkWorld *world, float factor);
    /* After the bodies have moved: removes the error that is left in their positions. */
    void (*correct_positions)(HkWorld *world);
} ConstraintType;

extern const ConstraintType hk_contact_constraints;     /* solver/contact_constraint.c */
extern const ConstraintType hk_distance_constraints;    /* joints/distance.c */
extern const ConstraintType hk_joint_constraints;       /* joints/joint_constraint.c */
extern const ConstraintType hk_plane_joint_constraints; /* joints/plane_joint.c */

typedef struct Solver {
    bool any_pending_turns; /* position correction has given some body a `pending_turn` */
} Solver;

/* Lets the constraints of the last substep answer a push that came after it, from a soft body. */
void hk_solve_one_more_pass(HkWorld *world);
/* Call these before and after such passes, so that the forces of links and joints include what they add. */
void hk_begin_late_passes(HkWorld *world);
void hk_end_late_passes(HkWorld *world);
/* s, the longest substep that suits all the constraints. */
float hk_longest_for_constraints(HkWorld *world);

/* contact_constraint.c. Solves one manifold once more, with its friction. */
struct Manifold;
void hk_solve_manifold(const HkWorld *world, const struct Manifold *manifold);

/* contact_correction.c */
void hk_correct_contacts(HkWorld *world);

/* correction.c has the tools for position correction. */

/* Moves and turns two bodies until they are `distance` further apart along the axis. They move at once, but
 * their turns are only added up, because turning a body is expensive. */
void hk_separate_along_axis(HkWorld *world, Body *a, Body *b, HkAxis axis, float distance);
/* Turns each body by the sum that hk_separate_along_axis has collected for it. */
void hk_apply_pending_turns(HkWorld *world);

/* m, how far two small turns (each an axis times an angle) separate the bodies along an axis. */
static inline float separation_from_turns(const HkAxis *axis, vec3s turn_a, vec3s turn_b)
{
    return glms_vec3_dot(turn_b, axis->arm_b) - glms_vec3_dot(turn_a, axis->arm_a);
}

#endif
