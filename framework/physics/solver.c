/* Phase 5: resting contacts, ropes, friction and joints, all without bounce.
 *
 * Each fix disturbs its neighbours, so the solver passes over all of them several times, and each keeps a
 * running total of its impulse (projected Gauss-Seidel). It starts from the last step's totals, which in a
 * stack at rest are right already (warm starting). */
#include "physics/bodies.h"
#include "physics/fetch.h"
#include "physics/links.h"
#include "physics/manifolds.h"
#include "physics/phases.h"

/* Makes a rod that pulls into one that pushes, or back. */
static void reverse(Manifold *manifold, Point *point)
{
    manifold->reversed = !manifold->reversed;
    point->contact.normal = glms_vec3_negate(point->contact.normal);
    point->target_speed = -point->target_speed;
    point->axis.impulse = -point->axis.impulse;
    if (manifold->centred)
        return;
    vec3s *vectors[] = {&point->axis.direction, &point->axis.arm_a, &point->axis.arm_b, &point->axis.spin_a,
                        &point->axis.spin_b};
    for (size_t i = 0; i < sizeof vectors / sizeof vectors[0]; i++)
        *vectors[i] = glms_vec3_negate(*vectors[i]);
}

/* A point may close its gap within the step. An overlap is left to phase 7, where it gives no speed. */
static float closing_allowed(const HkWorld *world, const Manifold *manifold, const Point *point)
{
    return glm_min(depth_now(point, &manifold->a->state, &manifold->b->state), 0.0f) / world->settings.dt;
}

static void aim_rope(const HkWorld *world, Manifold *manifold)
{
    Point *point = points_of(world, manifold);
    point->target_speed = hk_swing_speed(world, manifold->link, &point->contact);
    if (!manifold->two_way)
        point->target_speed += closing_allowed(world, manifold, point);
    else if (point->axis.impulse < 0.0f)
        reverse(manifold, point);
}

static void start_point(const HkWorld *world, const Manifold *manifold, Point *point)
{
    if (!world->settings.warm_starting)
        point->axis.impulse = 0.0f;
    else if (manifold->centred)
        push_centres(&manifold->a->state, &manifold->b->state, point->contact.normal, point->axis.impulse);
    else
        replay_total(&point->axis, &manifold->a->state, &manifold->b->state);
}

static void start_contact(const HkWorld *world, const Manifold *manifold)
{
    Point *points = points_of(world, manifold);
    for (int i = 0; i < manifold->point_count; i++) {
        points[i].target_speed = closing_allowed(world, manifold, &points[i]);
        start_point(world, manifold, &points[i]);
    }
    hk_warm_start_friction(world, manifold);
}

/* Sheet 3's collision impulse is all that a resting contact needs, with two things done around it. */
ALWAYS_INLINE void solve_centred(const HkWorld *world, Point *point, HkBody *a, HkBody *b)
{
    vec3s normal = point->contact.normal;
    if (point->axis.impulse == 0.0f &&
        distance_along(a->velocity, b->velocity, normal) >= point->target_speed)
        return;

    /* Take last pass's impulse back first. The hook may only push, so this is the one way for the total to
     * shrink again. */
    push_centres(a, b, normal, -point->axis.impulse);

    /* The hook stops all closing. Hide from it the speed that the gap allows, in a body that can move. */
    HkBody *carrier = b->inverse_mass > 0.0f ? b : a;
    float hidden = carrier == b ? point->target_speed : -point->target_speed;
    carrier->velocity = add_scaled(carrier->velocity, normal, -hidden);
    point->axis.impulse = world->hooks.apply_collision_impulse(&point->contact, a, b);
    carrier->velocity = add_scaled(carrier->velocity, normal, hidden);
}

ALWAYS_INLINE void solve_point(const HkWorld *world, const Manifold *manifold, Point *point)
{
    HkBody *a = &manifold->a->state;
    HkBody *b = &manifold->b->state;
    if (manifold->centred)
        solve_centred(world, point, a, b);
    else
        world->hooks.apply_axis_impulse(&point->axis, point->target_speed, a, b);
}

static void solve_friction(const HkWorld *world, const Manifold *manifold)
{
    HkBody *a = &manifold->a->state;
    HkBody *b = &manifold->b->state;
    float pressing = normal_impulse(world, manifold);
    for (int i = 0; i < manifold->turning_count; i++) {
        Turning *turning = &world->turnings.items[manifold->first_turning + i];
        world->hooks.apply_turning_friction(&turning->axis, turning->lever * pressing, a, b);
    }
    if (manifold->friction < 0)
        return;
    HkFriction *friction = &world->frictions.items[manifold->friction];
    if (pressing != 0.0f || friction->tangents[0].impulse != 0.0f || friction->tangents[1].impulse != 0.0f)
        world->hooks.apply_friction(friction, pressing, a, b);
}

ALWAYS_INLINE void solve_contact(const HkWorld *world, const Manifold *manifold, int passes_left)
{
    Point *points = points_of(world, manifold);
    if (manifold->point_count == 1) {
        solve_point(world, manifold, points);
    } else {
        /* The points of one face share a load. After a single sweep the first has too much of it. */
        for (int sweep = 0; sweep < 2; sweep++) {
            for (int i = 0; i < manifold->point_count; i++)
                solve_point(world, manifold, &points[i]);
        }
    }

    /* On a ball, friction hardly disturbs the normal. Every other pass is enough, if the last is one. */
    if (!manifold->centred || passes_left % 2 == 0)
        solve_friction(world, manifold);
}

static void relieve_overloaded_bodies(const HkWorld *world)
{
    for (int round = 0; round < OVERLOAD_ROUNDS; round++) {
        for (int i = 0; i < world->first_rope; i++) {
            const Manifold *manifold = &world->manifolds.items[i];
            if (manifold->a->overloaded || manifold->b->overloaded)
                solve_contact(world, manifold, 0);
        }
    }
}

static void solve_rope(const HkWorld *world, Manifold *manifold)
{
    Point *point = points_of(world, manifold);
    solve_point(world, manifold, point);
    if (manifold->two_way && point->axis.impulse == 0.0f) {
        reverse(manifold, point);
        solve_point(world, manifold, point);
    }
}

static void remember_totals(const HkWorld *world, const Manifold *manifold)
{
    const Point *points = points_of(world, manifold);
    if (manifold->link) {
        manifold->link->impulse = manifold->reversed ? -points->axis.impulse : points->axis.impulse;
        return;
    }
    Pair *pair = manifold->pair;
    pair->point_count = manifold->point_count;
    for (int i = 0; i < manifold->point_count; i++)
        pair->impulses[i] = points[i].axis.impulse;
    hk_remember_friction(world, manifold);
}

void hk_solve_constraints(HkWorld *world)
{
    if (world->sheet < SHEET_IMPULSES)
        return;
    Manifold *manifolds = world->manifolds.items;
    int first_rope = world->first_rope;
    int count = world->manifolds.count;

    for (int i = first_rope; i < count; i++)
        aim_rope(world, &manifolds[i]);
    for (int i = first_rope; i < count; i++)
        start_point(world, &manifolds[i], points_of(world, &manifolds[i]));
    for (int i = 0; i < first_rope; i++) {
        fetch_for_solving(world, i);
        start_contact(world, &manifolds[i]);
    }
    hk_warm_start_motors(world);

    for (int passes_left = world->settings.passes - 1; passes_left >= 0; passes_left--) {
        for (int i = first_rope; i < count; i++)
            solve_rope(world, &manifolds[i]);
        for (int i = 0; i < first_rope; i++) {
            fetch_for_solving(world, i);
            solve_contact(world, &manifolds[i], passes_left);
        }
        if (world->any_overloaded)
            relieve_overloaded_bodies(world);
        hk_solve_plane_joints(world);
    }

    for (int i = 0; i < count; i++) {
        fetch_for_remembering(world, i);
        remember_totals(world, &manifolds[i]);
    }
}
