/* A row: the smallest unit of the solver, which constrains the speed of two bodies along one direction.
 *
 * A contact point is one row, and so is a rope or a rod. The name comes from the Jacobian, the matrix that
 * maps the bodies' velocities to the constrained speeds and has one row for each. An HkAxis holds such a row
 * (direction, arm_a and arm_b), its effective mass (the impulse that changes the speed by 1 m/s), and its
 * accumulated impulse.
 *
 * A row is "linear only" if it has no angular part, as between two spheres. The hooks of sheet 3 are enough
 * to solve such a row, and the only fields of its axis in use are the mass and the accumulated impulse. Any
 * other row needs the hooks of task 6.4. The functions here measure, or apply an impulse that is already
 * known; the size of every impulse comes from a hook. */
#ifndef PHYSICS_SOLVER_ROW_H
#define PHYSICS_SOLVER_ROW_H

#include "physics/bodies/body.h"

typedef struct Row {
    HkContact contact;
    float depth_offset; /* m, the depth if both centres were at the same place; see current_depth() */
    float target_speed; /* m/s, the lowest separating speed allowed; negative while there is a gap to close */
    HkAxis axis;
    float old_force; /* N, what it inherited for warm starting */
} Row;

/* ---- Setting up and measuring ---- */

static inline void init_row(const HkHooks *hooks, Row *row, bool linear_only, const HkContact *contact,
                            const HkBody *a, const HkBody *b)
{
    row->contact = *contact;
    row->contact.restitution = 0.0f;
    row->depth_offset = contact->depth + distance_along(a->position, b->position, contact->normal);
    if (!linear_only) {
        row->axis = (HkAxis){0};
        hooks->prepare_axis(&row->contact, a, b, &row->axis);
    } else {
        row->axis.mass = 1.0f / (a->inverse_mass + b->inverse_mass);
    }
    row->axis.impulse = row->old_force = 0.0f;
}

/* m, the depth, allowing for how far the centres have moved since the row was set up. */
static inline float current_depth(const Row *row, const HkBody *a, const HkBody *b)
{
    return row->depth_offset - distance_along(a->position, b->position, row->contact.normal);
}

/* m/s, the separating speed that closes the row's gap in exactly dt seconds. For an overlap it is 0, because
 * overlaps are left to position correction. */
static inline float gap_closing_speed(const Row *row, const HkBody *a, const HkBody *b, float dt)
{
    return glm_min(current_depth(row, a, b), 0.0f) / dt;
}

/* m/s, how fast the bodies move apart along the row; negative while they approach. */
static inline float separating_speed(const Row *row, bool linear_only, const HkBody *a, const HkBody *b)
{
    float speed = distance_along(a->velocity, b->velocity, row->contact.normal);
    if (linear_only)
        return speed;
    return speed - glms_vec3_dot(a->angular_velocity, row->axis.arm_a) +
           glms_vec3_dot(b->angular_velocity, row->axis.arm_b);
}

/* ---- Warm starting ---- */

static inline void inherit_force(Row *row, float force, float impulse_time)
{
    row->old_force = force;
    row->axis.impulse = force * impulse_time;
}

static inline void apply_linear_impulse(HkBody *a, HkBody *b, vec3s direction, float impulse)
{
    a->velocity = add_scaled(a->velocity, direction, -impulse * a->inverse_mass);
    b->velocity = add_scaled(b->velocity, direction, impulse * b->inverse_mass);
}

static inline void apply_along_axis(const HkAxis *axis, float impulse, HkBody *a, HkBody *b)
{
    apply_linear_impulse(a, b, axis->direction, impulse);
    a->angular_velocity = add_scaled(a->angular_velocity, axis->spin_a, -impulse);
    b->angular_velocity = add_scaled(b->angular_velocity, axis->spin_b, impulse);
}

static inline void apply_accumulated_impulse(const HkAxis *axis, HkBody *a, HkBody *b)
{
    apply_along_axis(axis, axis->impulse, a, b);
}

ALWAYS_INLINE void warm_start_row(const Row *row, bool linear_only, HkBody *a, HkBody *b)
{
    if (linear_only)
        apply_linear_impulse(a, b, row->contact.normal, row->axis.impulse);
    else
        apply_accumulated_impulse(&row->axis, a, b);
}

/* ---- Solving ---- */

/* True if the axis's speed has been changed by more than `limit` since its accumulated impulse was `before`.
 */
static inline bool has_changed(const HkAxis *axis, float before, float limit)
{
    return fabsf(axis->impulse - before) > limit * axis->mass;
}

/* Sheet 3's collision hook has no accumulated impulse and no target speed, so this supplies both. */
ALWAYS_INLINE void solve_linear_row(const HkHooks *hooks, Row *row, HkBody *a, HkBody *b)
{
    vec3s normal = row->contact.normal;
    /* A row that has not pushed yet, and whose bodies already separate fast enough, has nothing to do. */
    if (row->axis.impulse == 0.0f && distance_along(a->velocity, b->velocity, normal) >= row->target_speed)
        return;

    /* The hook can only push, so the accumulated impulse is undone first, and the new total can be smaller.
     * The hook also drives the closing speed to 0, but we want target_speed, so one body's velocity is offset
     * during the call. It has to be a body that can move. */
    bool b_moves = b->inverse_mass > 0.0f;
    float offset_a = b_moves ? 0.0f : row->target_speed;
    float offset_b = b_moves ? row->target_speed : 0.0f;
    a->velocity = add_scaled(a->velocity, normal, row->axis.impulse * a->inverse_mass + offset_a);
    b->velocity = add_scaled(b->velocity, normal, -row->axis.impulse * b->inverse_mass - offset_b);
    row->axis.impulse = hooks->apply_collision_impulse(&row->contact, a, b);
    if (b_moves)
        b->velocity = add_scaled(b->velocity, normal, offset_b);
    else
        a->velocity = add_scaled(a->velocity, normal, -offset_a);
}

/* Solves a one-sided row (an inequality): makes the bodies separate at the target speed or faster, and keeps
 * the accumulated impulse at 0 or above. */
ALWAYS_INLINE void solve_row(const HkHooks *hooks, Row *row, bool linear_only, HkBody *a, HkBody *b)
{
    if (linear_only)
        solve_linear_row(hooks, row, a, b);
    else
        hooks->apply_axis_impulse(&row->axis, row->target_speed, a, b);
}

/* ---- Two-sided rows ----
 *
 * A two-sided row (an equality) holds the speed at exactly its target, so its accumulated impulse may have
 * either sign. The hooks can only solve inequalities, but "exactly" is the same as "at least" and "at most"
 * together. At any moment only one of those two sides carries the load. */

typedef enum RowSide {
    SIDE_AT_LEAST, /* the accumulated impulse is positive or 0 */
    SIDE_AT_MOST   /* the accumulated impulse is negative or 0 */
} RowSide;

/* "At most the target" along the row is "at least minus the target" along the opposite direction. */
static inline Row opposite_row(const Row *row, bool linear_only)
{
    Row opposite = *row;
    opposite.contact.normal = glms_vec3_negate(row->contact.normal);
    opposite.target_speed = -row->target_speed;
    opposite.axis.impulse = -row->axis.impulse;
    if (!linear_only) {
        opposite.axis.direction = glms_vec3_negate(row->axis.direction);
        opposite.axis.arm_a = glms_vec3_negate(row->axis.arm_a);
        opposite.axis.arm_b = glms_vec3_negate(row->axis.arm_b);
        opposite.axis.spin_a = glms_vec3_negate(row->axis.spin_a);
        opposite.axis.spin_b = glms_vec3_negate(row->axis.spin_b);
    }
    return opposite;
}

ALWAYS_INLINE void solve_side(const HkHooks *hooks, Row *row, bool linear_only, RowSide side, HkBody *a,
                              HkBody *b)
{
    if (side == SIDE_AT_LEAST) {
        solve_row(hooks, row, linear_only, a, b);
    } else {
        Row opposite = opposite_row(row, linear_only);
        solve_row(hooks, &opposite, linear_only, a, b);
        row->axis.impulse = -opposite.axis.impulse;
    }
}

/* Solves the side that is carrying the load. If that leaves no impulse, the other side takes over. */
ALWAYS_INLINE void solve_two_sided_row(const HkHooks *hooks, Row *row, bool linear_only, RowSide *loaded_side,
                                       HkBody *a, HkBody *b)
{
    solve_side(hooks, row, linear_only, *loaded_side, a, b);
    if (row->axis.impulse == 0.0f) {
        *loaded_side = *loaded_side == SIDE_AT_LEAST ? SIDE_AT_MOST : SIDE_AT_LEAST;
        solve_side(hooks, row, linear_only, *loaded_side, a, b);
    }
}

#endif
