/* Ropes and rods, which constrain the distance between two points.
 *
 * Each is a single row along the line between its ends. A rope's row is one-sided, like a contact that pulls
 * instead of pushing. A rod's row is two-sided. */
#include "physics/phases.h"

/* The shortest rope that the hook is ever asked about, as a fraction of the real length. */
#define MIN_LENGTH_FRACTION 0.01f
/* The most that swing_speed() may shorten a link in one step, as a fraction of its length. A rope that whirls
 * through a large angle in one step cannot be followed accurately, and must not fling its bodies. */
#define MAX_SWING_FRACTION 0.1f

/* ---- Finding the constraints (phase 2) ---- */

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

/* The velocity and the centripetal acceleration that an anchor gets from its body's spin. */
typedef struct AnchorMotion {
    vec3s velocity;
    vec3s acceleration;
} AnchorMotion;

static AnchorMotion anchor_motion(const HkBody *body, vec3s anchor)
{
    vec3s velocity = glms_vec3_cross(body->angular_velocity, glms_mat3_mulv(body->rotation, anchor));
    return (AnchorMotion){velocity, glms_vec3_cross(body->angular_velocity, velocity)};
}

/* m/s, the fastest that the spin of the bodies can move the two anchors apart. */
static float max_anchor_speed(const Link *link)
{
    if (!link->anchored)
        return 0.0f;
    return glms_vec3_norm(anchor_motion(&link->a->state, link->anchors.on_a).velocity) +
           glms_vec3_norm(anchor_motion(&link->b->state, link->anchors.on_b).velocity);
}

static void add_constraint_if_taut(HkWorld *world, Link *link)
{
    float last_impulse = link->impulse;
    link->impulse = 0.0f;
    float margin = speculative_margin(link->a, link->b, max_anchor_speed(link), world->settings.dt);
    HkContact contact;
    if (!measure_link(world, link, margin, &contact))
        return;
    DistanceConstraint *constraint = APPEND(world, world->distance_constraints);
    if (!constraint)
        return;

    constraint->a = link->a;
    constraint->b = link->b;
    constraint->link = link;
    constraint->linear_only = !link->anchored;
    constraint->two_sided = link->kind == HK_ROD;
    constraint->loaded_side = constraint->two_sided && last_impulse < 0.0f ? SIDE_AT_MOST : SIDE_AT_LEAST;
    init_row(&world->hooks, &constraint->row, constraint->linear_only, &contact, &link->a->state,
             &link->b->state);
    constraint->row.axis.impulse = last_impulse;
}

void hk_find_distance_constraints(HkWorld *world)
{
    world->distance_constraints.count = 0;

    /* Take the even slots first and then the odd ones. Neighbours in a chain share a body, so in their
     * natural order the processor would have to finish each one before it could start on the next. */
    for (int first = 0; first < 2; first++) {
        for (int i = first; i < world->links.count; i += 2) {
            Link *link = &world->links.items[i];
            if (link->kind != HK_SPRING && link_is_active(link))
                add_constraint_if_taut(world, link);
        }
    }
}

/* ---- Velocities (phase 5) ---- */

/* m/s, how fast the ends must approach each other to stay on the circle that they swing along.
 *
 * Within a step, bodies move in straight lines, which leave that circle. Pulling them back afterwards would
 * cost a 1 m pendulum a third of its energy in 10 s, while aiming at the circle in advance costs nothing.
 * This formula is given by the engine, and is not a hook. */
static float swing_speed(const Link *link, vec3s normal, float dt)
{
    vec3s velocity = glms_vec3_sub(link->b->state.velocity, link->a->state.velocity);
    float outward_acceleration = 0.0f;
    if (link->anchored) {
        AnchorMotion a = anchor_motion(&link->a->state, link->anchors.on_a);
        AnchorMotion b = anchor_motion(&link->b->state, link->anchors.on_b);
        velocity = glms_vec3_add(velocity, glms_vec3_sub(b.velocity, a.velocity));
        outward_acceleration = -distance_along(a.acceleration, b.acceleration, normal);
    }

    float length = link->spring.rest_length;
    outward_acceleration += glms_vec3_norm2(glms_vec3_cross(velocity, normal)) / length;
    float limit = MAX_SWING_FRACTION * length / dt;
    return glm_clamp(0.5f * outward_acceleration * dt, -limit, limit);
}

static void prepare(HkWorld *world)
{
    float dt = world->settings.dt;
    for (int i = 0; i < world->distance_constraints.count; i++) {
        DistanceConstraint *constraint = &world->distance_constraints.items[i];
        Row *row = &constraint->row;
        row->target_speed = swing_speed(constraint->link, row->contact.normal, dt);
        /* A rope may also take up whatever slack it has. */
        if (!constraint->two_sided)
            row->target_speed += gap_closing_speed(row, &constraint->a->state, &constraint->b->state, dt);
    }
}

static void warm_start(HkWorld *world)
{
    for (int i = 0; i < world->distance_constraints.count; i++) {
        DistanceConstraint *constraint = &world->distance_constraints.items[i];
        Row *row = &constraint->row;
        if (world->settings.warm_starting)
            warm_start_row(row, constraint->linear_only, &constraint->a->state, &constraint->b->state);
        else /* the impulse always has the sign of the loaded side, even when it is zero */
            row->axis.impulse = constraint->loaded_side == SIDE_AT_MOST ? -0.0f : 0.0f;
    }
}

static void solve(HkWorld *world, int passes_left)
{
    (void)passes_left;
    const DistanceConstraints constraints = world->distance_constraints;
    for (int i = 0; i < constraints.count; i++) {
        DistanceConstraint *constraint = &constraints.items[i];
        Row *row = &constraint->row;
        HkBody *a = &constraint->a->state;
        HkBody *b = &constraint->b->state;
        if (constraint->two_sided)
            solve_two_sided_row(&world->hooks, row, constraint->linear_only, &constraint->loaded_side, a, b);
        else
            solve_row(&world->hooks, row, constraint->linear_only, a, b);
    }
}

static void store_impulses(HkWorld *world)
{
    for (int i = 0; i < world->distance_constraints.count; i++) {
        const DistanceConstraint *constraint = &world->distance_constraints.items[i];
        constraint->link->impulse = constraint->row.axis.impulse;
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

/* The swing speed has already aimed each link at its length, so one pass is enough. */
static void correct_positions(HkWorld *world)
{
    for (int i = 0; i < world->distance_constraints.count; i++)
        correct_length(world, &world->distance_constraints.items[i]);
}

const ConstraintType hk_distance_constraints = {
    .prepare = prepare,
    .warm_start = warm_start,
    .solve = solve,
    .store_impulses = store_impulses,
    .correct_positions = correct_positions,
};
