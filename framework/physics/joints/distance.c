/* Ropes and rods, which constrain the distance between two points.
 *
 * Each is a single row along the line between its ends. A rope's row is one-sided, like a contact that pulls
 * instead of pushing. A rod's row is two-sided. */
#include "physics/joints/swing.h"
#include "physics/phases.h"

/* The shortest rope that the hook is ever asked about, as a fraction of the real length. */
#define MIN_LENGTH_FRACTION 0.01f
/* A rope with less slack than this fraction of its length has a row even at rest. */
#define SLACK_FRACTION 0.02f

/* ---- Finding the constraints (phase 3) ---- */

/* Describes the link as a contact. Returns false for a rope that is slack by more than `margin`. */
static bool measure_link(const HkWorld *world, const Link *link, float margin, HkContact *contact)
{
    /* The hook takes no margin and reports only overstretched ropes, so it is given a rope that is shorter by
     * the margin. A rod must always be reported, so it is given a very short one. */
    float length = link->spring.rest_length;
    float shortest = MIN_LENGTH_FRACTION * length;
    HkRope rope = {link->kind == HK_ROD ? shortest : glm_max(length - margin, shortest)};

    const HkBody *a = &link->a->state;
    const HkBody *b = &link->b->state;
    *contact = (HkContact){0};
    bool taut = link->anchored ? world->hooks.rope_update_anchored(&rope, &link->anchors, a, b, contact)
                               : world->hooks.rope_update_collision(&rope, a, b, contact);
    if (!taut || contact->depth == 0.0f)
        return false;

    /* The hook may give an outward normal with a negative depth. Convert that to the inward form. */
    if (contact->depth < 0.0f) {
        contact->depth = -contact->depth;
        contact->normal = glms_vec3_negate(contact->normal);
    }
    contact->depth -= length - rope.length;
    return true;
}

static void add_constraint(HkWorld *world, Link *link)
{
    DistanceConstraint *constraint = APPEND(world, world->distance_constraints);
    if (!constraint)
        return;
    constraint->a = link->a;
    constraint->b = link->b;
    constraint->link = link;
    constraint->linear_only = !link->anchored;
    constraint->settled_speed = SETTLED_SPEED * speed_scale(link->spring.rest_length);
    constraint->at_ease = link->at_ease;
    constraint->two_sided = link->kind == HK_ROD;
    constraint->loaded_side = constraint->two_sided && link->force < 0.0f ? SIDE_AT_MOST : SIDE_AT_LEAST;

    float resting_margin = SLACK_FRACTION * link->spring.rest_length;
    float margin =
        constraint->two_sided
            ? 0.0f
            : resting_margin + closing_distance(link->a, link->b, max_anchor_speed(link), world->substep.dt);
    HkContact contact;
    constraint->slack = !measure_link(world, link, margin, &contact);
    if (constraint->slack)
        return;
    init_row(&world->hooks, &constraint->row, constraint->linear_only, &contact, &link->a->state,
             &link->b->state);
    constraint->row.axis.impulse = link->force * world->substep.impulse_time;
    constraint->per_length = world->substep.dt / link->spring.rest_length;
}

void hk_find_distance_constraints(HkWorld *world)
{
    world->distance_constraints.count = 0;

    /* Take the even slots first and then the odd ones. Neighbours in a chain share a body, so in their
     * natural order the processor would have to finish each one before it could start on the next. */
    for (int first = 0; first < 2; first++) {
        for (int i = first; i < world->links.count; i += 2) {
            Link *link = &world->links.items[i];
            if ((link->kind == HK_ROPE || link->kind == HK_ROD) && link_is_active(link))
                add_constraint(world, link);
        }
    }
}

/* ---- Velocities (phase 5) ---- */

/* m/s. It depends on how the ends move sideways, which every pass changes. */
ALWAYS_INLINE float target_speed(const HkWorld *world, const DistanceConstraint *constraint)
{
    if (constraint->linear_only) {
        vec3s velocity = glms_vec3_sub(constraint->b->state.velocity, constraint->a->state.velocity);
        return constraint->slack_speed +
               swing_speed(velocity, constraint->row.contact.normal, constraint->per_length);
    }
    return constraint->slack_speed +
           hk_anchored_swing_speed(world, constraint->link, constraint->row.contact.normal);
}

static void prepare(HkWorld *world)
{
    for (int i = 0; i < world->distance_constraints.count; i++) {
        DistanceConstraint *constraint = &world->distance_constraints.items[i];
        if (constraint->slack)
            continue;
        /* A rope may take up whatever slack it has. */
        constraint->slack_speed = constraint->two_sided
                                      ? 0.0f
                                      : gap_closing_speed(&constraint->row, &constraint->a->state,
                                                          &constraint->b->state, world->substep.dt);
        if (constraint->at_ease)
            constraint->first_target = target_speed(world, constraint);
    }
}

static void warm_start(HkWorld *world)
{
    for (int i = 0; i < world->distance_constraints.count; i++) {
        DistanceConstraint *constraint = &world->distance_constraints.items[i];
        Row *row = &constraint->row;
        if (constraint->slack)
            continue;
        if (world->settings.warm_starting)
            warm_start_row(row, constraint->linear_only, &constraint->a->state, &constraint->b->state);
        else /* the impulse always has the sign of the loaded side, even when it is zero */
            row->axis.impulse = constraint->loaded_side == SIDE_AT_MOST ? -0.0f : 0.0f;
    }
}

/* A pull travels along a chain by only a link or two in each pass. Overshooting each correction speeds that
 * up several times, which is called successive over-relaxation. The last passes are exact, and remove the
 * overshoot. */
static Progress solve(HkWorld *world, int passes_left)
{
    float overshoot = passes_left >= EXACT_PASSES ? LINK_OVERSHOOT : 0.0f;
    bool settled = true;
    bool strained = false;
    const DistanceConstraints constraints = world->distance_constraints;
    for (int i = 0; i < constraints.count; i++) {
        DistanceConstraint *constraint = &constraints.items[i];
        if (constraint->slack)
            continue;
        if (constraint->at_ease && passes_left % 2 != 0) {
            settled = false;
            continue;
        }
        Row *row = &constraint->row;
        bool linear_only = constraint->linear_only;
        HkBody *a = &constraint->a->state;
        HkBody *b = &constraint->b->state;
        float target = constraint->at_ease ? constraint->first_target : target_speed(world, constraint);
        float shortfall = target - separating_speed(row, linear_only, a, b);
        bool is_idle = shortfall < 0.0f && row->axis.impulse == 0.0f && !constraint->two_sided;
        if (is_idle || fabsf(shortfall) <= constraint->settled_speed)
            continue;

        settled = false;
        strained |= fabsf(shortfall) * constraint->per_length > MAX_STRAIN_ERROR;
        row->target_speed = target + overshoot * shortfall;
        if (constraint->two_sided)
            solve_two_sided_row(&world->hooks, row, linear_only, &constraint->loaded_side, a, b);
        else
            solve_row(&world->hooks, row, linear_only, a, b);
    }
    if (strained)
        return PROGRESS_STRAINED;
    return settled ? PROGRESS_SETTLED : PROGRESS_UNSETTLED;
}

static float impulse_of(const DistanceConstraint *constraint)
{
    return constraint->slack ? 0.0f : constraint->row.axis.impulse;
}

/* Also notes which links are at ease. */
static float longest_substep(HkWorld *world)
{
    float longest = INFINITY;
    for (int i = 0; i < world->distance_constraints.count; i++) {
        const DistanceConstraint *constraint = &world->distance_constraints.items[i];
        Link *link = constraint->link;
        float vibration =
            vibration_squared(link, fabsf(impulse_of(constraint)) / world->substep.impulse_time);
        float rate_squared = glm_max(turning_squared(link), vibration / (MAX_VIBRATION * MAX_VIBRATION));
        link->at_ease = !link->anchored && rate_squared * world->substep.dt * world->substep.dt < EASE * EASE;
        if (rate_squared * longest * longest > 1.0f)
            require_substep(world, &longest, 1.0f / sqrtf(rate_squared), link->b->fixed ? link->a : link->b,
                            LIMIT_LINK);
    }
    return longest;
}

static void store_impulses(HkWorld *world)
{
    const Substep *substep = &world->substep;
    float weight = weight_in_step(substep);
    for (int i = 0; i < world->distance_constraints.count; i++) {
        const DistanceConstraint *constraint = &world->distance_constraints.items[i];
        Link *link = constraint->link;
        link->force = impulse_of(constraint) / substep->impulse_time;
        link->tension = (substep->is_first ? 0.0f : (1.0f - weight) * link->tension) + weight * link->force;
    }
}

static void add_to_readings(HkWorld *world, float factor)
{
    for (int i = 0; i < world->distance_constraints.count; i++) {
        const DistanceConstraint *constraint = &world->distance_constraints.items[i];
        constraint->link->tension += factor * impulse_of(constraint);
    }
}

/* ---- Positions (phase 7) ---- */

static void correct_length(HkWorld *world, const DistanceConstraint *constraint)
{
    /* The link has turned as its ends moved, so it must be measured again. */
    HkContact contact;
    if (!measure_link(world, constraint->link, 0.0f, &contact))
        return;
    /* A rod that is too short has to push its ends apart. */
    if (constraint->two_sided && contact.depth < 0.0f) {
        contact.normal = glms_vec3_negate(contact.normal);
        contact.depth = -contact.depth;
    }

    Body *a = constraint->a;
    Body *b = constraint->b;
    if (constraint->linear_only) {
        world->hooks.resolve_interpenetration(&contact, &a->state, &b->state);
        return;
    }
    HkAxis axis = {0};
    world->hooks.prepare_axis(&contact, &a->state, &b->state, &axis);
    float excess =
        contact.depth - separation_from_turns(&axis, a->solver.pending_turn, b->solver.pending_turn);
    hk_separate_along_axis(world, a, b, axis, excess);
}

/* The swing speed has already aimed each link at its length, so one pass is enough. A link that is at ease
 * needs it only in every other step. */
static void correct_positions(HkWorld *world)
{
    for (int i = 0; i < world->distance_constraints.count; i++) {
        const DistanceConstraint *constraint = &world->distance_constraints.items[i];
        if (!constraint->at_ease || world->step_number % 2 == 0 || constraint->a->sleep.was_disturbed ||
            constraint->b->sleep.was_disturbed)
            correct_length(world, constraint);
    }
}

const ConstraintType hk_distance_constraints = {
    .prepare = prepare,
    .warm_start = warm_start,
    .solve = solve,
    .longest_substep = longest_substep,
    .store_impulses = store_impulses,
    .add_to_readings = add_to_readings,
    .correct_positions = correct_positions,
};
