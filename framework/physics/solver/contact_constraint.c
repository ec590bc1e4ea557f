/* Contacts as constraints: one row for each contact point, which keeps the bodies from moving into each
 * other, followed by the manifold's friction. */
#include "physics/prefetch.h"
#include "physics/solver/friction.h"

/* Those with a fixed body come last, so that they have the last word. A light body that is crushed against a
 * wall then sinks into the heavy body, and not through the wall. */
static void list_overloaded_manifolds(HkWorld *world)
{
    Contacts *contacts = &world->contacts;
    for (int with_fixed = 0; contacts->any_overloaded && with_fixed < 2; with_fixed++) {
        for (int i = 0; i < contacts->manifolds.count; i++) {
            const Body *a = contacts->manifolds.items[i].a;
            const Body *b = contacts->manifolds.items[i].b;
            bool belongs =
                (a->solver.overloaded || b->solver.overloaded) && (a->fixed || b->fixed) == with_fixed;
            int *entry = belongs ? APPEND(world, contacts->overloaded) : NULL;
            if (entry)
                *entry = i;
        }
    }
}

/* Sets each row's target speed, which lets the bodies close whatever gap is left between them, but no
 * more. */
static void prepare(HkWorld *world)
{
    const Contacts *contacts = &world->contacts;
    float dt = world->substep.dt;
    list_overloaded_manifolds(world);
    for (int i = 0; i < contacts->manifolds.count; i++) {
        Manifold *manifold = &contacts->manifolds.items[i];
        Row *points = points_of(contacts, manifold);
        manifold->settled = false;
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

/* A sweep solves each point of a manifold once. Returns how many of them were not settled. */
ALWAYS_INLINE int sweep(const HkWorld *world, const Manifold *manifold, bool backward)
{
    Row *points = points_of(&world->contacts, manifold);
    int changed = 0;
    for (int i = 0; i < manifold->point_count; i++) {
        Row *point = &points[backward ? manifold->point_count - 1 - i : i];
        float before = point->axis.impulse;
        solve_row(&world->hooks, point, manifold->linear_only, &manifold->a->state, &manifold->b->state);
        changed += has_changed(&point->axis, before, manifold->settled_speed);
    }
    return changed;
}

/* Returns whether the manifold has settled. */
ALWAYS_INLINE bool solve_manifold(const HkWorld *world, const Manifold *manifold, int passes_left)
{
    /* The points of a face share one load, and the point that is solved first takes too much of any change in
     * it. That would set a tower swaying. So we sweep twice, and each time that a manifold has its turn, we
     * start from the other end. */
    bool odd_pass = passes_left % 2 != 0;
    bool backward = manifold->is_loose ? passes_left % 4 != 0 : odd_pass;
    int changed = sweep(world, manifold, backward);
    if (changed > 1 && !manifold->is_loose)
        sweep(world, manifold, backward);

    /* On a ball, friction hardly affects the normal impulse, so it is solved only in every other pass.
     * The last pass is always one of those. */
    if (manifold->linear_only && odd_pass)
        return changed == 0 && !has_friction(manifold);
    return solve_friction(world, manifold) && changed == 0;
}

void hk_solve_manifold(const HkWorld *world, const Manifold *manifold)
{
    solve_manifold(world, manifold, 0);
}

/* Sequential impulses converge slowly where a light body carries a heavy one, so the light body's contacts
 * are solved a few extra times in each pass. */
static void solve_overloaded_manifolds(const HkWorld *world)
{
    for (int round = 0; round < OVERLOAD_ROUNDS; round++) {
        for (int i = 0; i < world->contacts.overloaded.count; i++) {
            const Manifold *manifold = &world->contacts.manifolds.items[world->contacts.overloaded.items[i]];
            int like_pass = manifold->linear_only ? 1 : 0; /* a ball needs no more friction */
            solve_manifold(world, manifold, like_pass);
        }
    }
}

/* A manifold that has settled, or is loose, is looked at only in every other pass. Between jointed bodies it
 * can rest for longer, because a joint notices any change in the velocities of its bodies. */
ALWAYS_INLINE bool can_be_skipped(const HkWorld *world, const Manifold *manifold, bool odd_pass)
{
    if (!manifold->settled)
        return odd_pass && manifold->is_loose;
    return odd_pass || (manifold->jointed && !is_either_stirred(&world->joints, manifold->a, manifold->b));
}

static Progress solve(HkWorld *world, int passes_left)
{
    const Contacts contacts = world->contacts; /* a copy, so the compiler knows that no hook changes it */
    bool odd_pass = passes_left % 2 != 0;
    bool settled = true;
    for (int i = 0; i < contacts.manifolds.count; i++) {
        prefetch_for_solving(&contacts, i);
        Manifold *manifold = &contacts.manifolds.items[i];
        if (!can_be_skipped(world, manifold, odd_pass))
            manifold->settled = solve_manifold(world, manifold, passes_left);
        settled &= manifold->settled;
    }
    if (!settled)
        solve_overloaded_manifolds(world);
    return settled ? PROGRESS_SETTLED : PROGRESS_UNSETTLED;
}

static void store_impulses(HkWorld *world)
{
    const Contacts *contacts = &world->contacts;
    for (int i = 0; i < contacts->manifolds.count; i++) {
        prefetch_for_caching(contacts, i);
        const Manifold *manifold = &contacts->manifolds.items[i];
        const Row *points = points_of(contacts, manifold);
        ContactCache *cache = cache_of(world, manifold);
        store_friction_impulses(world, manifold);
        cache->manifold = i;
        cache->point_count = manifold->point_count;
        for (int j = 0; j < manifold->point_count; j++) {
            cache->forces[j] =
                force_to_remember(&world->substep, points[j].old_force, points[j].axis.impulse);
            if (manifold->age == 0 && !shape_type(&manifold->b->shape)->is_round)
                cache->local_points[j] = world_to_local(&manifold->b->state, points[j].contact.point_b);
        }
    }
}

const ConstraintType hk_contact_constraints = {
    .prepare = prepare,
    .warm_start = warm_start,
    .solve = solve,
    .store_impulses = store_impulses,
    .correct_positions = hk_correct_contacts,
};
