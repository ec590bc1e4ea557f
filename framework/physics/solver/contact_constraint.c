/* Contacts as constraints: one row for each contact point, which keeps the bodies from moving into each
 * other, followed by the manifold's friction. */
#include "physics/prefetch.h"
#include "physics/solver/friction.h"

/* ---- Velocities ---- */

/* Sets each row's target speed, which lets the bodies close whatever gap is left between them, but no
 * more. */
static void prepare(HkWorld *world)
{
    const Contacts *contacts = &world->contacts;
    float dt = world->settings.dt;
    for (int i = 0; i < contacts->manifolds.count; i++) {
        const Manifold *manifold = &contacts->manifolds.items[i];
        Row *points = points_of(contacts, manifold);
        for (int j = 0; j < manifold->point_count; j++)
            points[j].target_speed =
                gap_closing_speed(&points[j], &manifold->a->state, &manifold->b->state, dt);
    }
}

static void warm_start(HkWorld *world)
{
    const Contacts *contacts = &world->contacts;
    bool warm_starting = world->settings.warm_starting;
    for (int i = 0; i < contacts->manifolds.count; i++) {
        prefetch_for_solving(contacts, i);
        const Manifold *manifold = &contacts->manifolds.items[i];
        Row *points = points_of(contacts, manifold);
        for (int j = 0; j < manifold->point_count; j++) {
            if (warm_starting)
                warm_start_row(&points[j], manifold->linear_only, &manifold->a->state, &manifold->b->state);
            else
                points[j].axis.impulse = 0.0f;
        }
        warm_start_friction(contacts, manifold, warm_starting);
    }
}

ALWAYS_INLINE void solve_manifold(const HkWorld *world, const Manifold *manifold, int passes_left)
{
    HkBody *a = &manifold->a->state;
    HkBody *b = &manifold->b->state;
    Row *points = points_of(&world->contacts, manifold);
    if (manifold->point_count == 1) {
        solve_row(&world->hooks, points, manifold->linear_only, a, b);
    } else {
        /* The points of a face share one load. After a single sweep (solving each of them once), the first
         * point carries too much of that load, so we sweep twice. */
        for (int sweep = 0; sweep < 2; sweep++) {
            for (int i = 0; i < manifold->point_count; i++)
                solve_row(&world->hooks, &points[i], manifold->linear_only, a, b);
        }
    }

    /* On a ball, friction hardly affects the normal impulse, so it is solved only in every other pass.
     * The last pass is always one of those. */
    if (!manifold->linear_only || passes_left % 2 == 0)
        solve_friction(world, manifold);
}

/* Sequential impulses converge slowly where a light body carries a heavy one, so the light body's contacts
 * are solved a few extra times in each pass. */
static void solve_overloaded_manifolds(const HkWorld *world)
{
    for (int round = 0; round < OVERLOAD_ROUNDS; round++) {
        for (int i = 0; i < world->contacts.manifolds.count; i++) {
            const Manifold *manifold = &world->contacts.manifolds.items[i];
            if (manifold->a->solver.overloaded || manifold->b->solver.overloaded)
                solve_manifold(world, manifold, 0);
        }
    }
}

static void solve(HkWorld *world, int passes_left)
{
    const Contacts contacts = world->contacts; /* a copy, so the compiler knows that no hook changes it */
    for (int i = 0; i < contacts.manifolds.count; i++) {
        prefetch_for_solving(&contacts, i);
        solve_manifold(world, &contacts.manifolds.items[i], passes_left);
    }
    if (contacts.any_overloaded)
        solve_overloaded_manifolds(world);
}

static void store_impulses(HkWorld *world)
{
    const Contacts *contacts = &world->contacts;
    for (int i = 0; i < contacts->manifolds.count; i++) {
        prefetch_for_caching(contacts, i);
        const Manifold *manifold = &contacts->manifolds.items[i];
        const Row *points = points_of(contacts, manifold);
        manifold->cache->point_count = manifold->point_count;
        for (int j = 0; j < manifold->point_count; j++)
            manifold->cache->impulses[j] = points[j].axis.impulse;
        store_friction_impulses(contacts, manifold);
    }
}

/* ---- Positions ---- */

/* rad, axis times angle: how far the body has turned since the contact was found, or is about to. */
static vec3s turn_in_this_step(const HkWorld *world, const Body *body)
{
    return add_scaled(body->solver.pending_turn, body->state.angular_velocity, world->settings.dt);
}

static float allowed_depth(const HkWorld *world, const Manifold *manifold)
{
    /* Without impulses, position correction is all that keeps bodies apart, so it leaves no overlap. */
    if (!has_feature(world, FEATURE_IMPULSES))
        return 0.0f;
    return manifold->linear_only ? ALLOWED_DEPTH : ALLOWED_ANGULAR_DEPTH;
}

/* Reduces the overlap at each point that is deeper than allowed. The collision test is not repeated: the
 * depth is estimated from how far the bodies have moved and turned since phase 2. Returns whether it moved
 * anything. */
static bool correct_manifold(HkWorld *world, const Manifold *manifold)
{
    Body *a = manifold->a;
    Body *b = manifold->b;
    float allowed = allowed_depth(world, manifold);
    const Row *points = points_of(&world->contacts, manifold);
    bool moved = false;
    for (int i = 0; i < manifold->point_count; i++) {
        float excess = current_depth(&points[i], &a->state, &b->state) - allowed;
        if (!manifold->linear_only)
            excess -= separation_from_turns(&points[i].axis, turn_in_this_step(world, a),
                                            turn_in_this_step(world, b));
        if (!(excess > 0.0f))
            continue;

        moved = true;
        if (manifold->linear_only) {
            HkContact contact = points[i].contact;
            contact.depth = excess;
            world->hooks.resolve_interpenetration(&contact, &a->state, &b->state);
        } else {
            hk_separate_along_axis(world, a, b, points[i].axis, ANGULAR_CORRECTION_FRACTION * excess);
        }
    }
    return moved;
}

static void correct_positions(HkWorld *world)
{
    /* Without impulses the solver does not run, so the user's number of passes applies here instead. */
    int passes = has_feature(world, FEATURE_IMPULSES) ? CORRECTION_PASSES : world->settings.passes;
    bool moved = true;
    for (int pass = 0; moved && pass < passes; pass++) {
        moved = false;
        for (int i = 0; i < world->contacts.manifolds.count; i++)
            moved |= correct_manifold(world, &world->contacts.manifolds.items[i]);
    }
}

const ConstraintType hk_contact_constraints = {
    .prepare = prepare,
    .warm_start = warm_start,
    .solve = solve,
    .store_impulses = store_impulses,
    .correct_positions = correct_positions,
};
