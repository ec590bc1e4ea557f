/* Phase 7: overlaps and overstretched ropes are put right by moving the bodies.
 *
 * No velocity changes here. Pushing bodies apart with speed would add energy, and a pile would boil. */
#include "physics/bodies.h"
#include "physics/links.h"
#include "physics/manifolds.h"
#include "physics/phases.h"

/* The impulse hook, on scratch bodies whose velocity stands for a displacement and whose spin for a turn. */
static void move_and_turn(const HkWorld *world, const Manifold *manifold, HkAxis axis, float distance)
{
    Body *bodies[] = {manifold->a, manifold->b};
    HkBody scratch[2];
    for (int i = 0; i < 2; i++)
        scratch[i] = (HkBody){.id = bodies[i]->handle.id, .inverse_mass = bodies[i]->state.inverse_mass};
    axis.impulse = 0.0f;
    world->hooks.apply_axis_impulse(&axis, distance, &scratch[0], &scratch[1]);

    for (int i = 0; i < 2; i++) {
        if (bodies[i]->fixed)
            continue;
        bodies[i]->state.position = glms_vec3_add(bodies[i]->state.position, scratch[i].velocity);
        bodies[i]->extra_turn = glms_vec3_add(bodies[i]->extra_turn, scratch[i].angular_velocity);
    }
}

/* m, how far two turns (axis times angle) part the bodies along an axis. */
static float parted_by_turns(const HkAxis *axis, vec3s turn_a, vec3s turn_b)
{
    return glms_vec3_dot(turn_b, axis->arm_b) - glms_vec3_dot(turn_a, axis->arm_a);
}

static vec3s turn_in_this_step(const HkWorld *world, const Body *body)
{
    return add_scaled(body->extra_turn, body->state.angular_velocity, world->settings.dt);
}

static float allowed_depth(const HkWorld *world, const Manifold *manifold)
{
    /* On sheet 2 this phase is all that holds bodies apart, so it leaves nothing over. */
    if (world->sheet < SHEET_IMPULSES)
        return 0.0f;
    return manifold->centred ? ALLOWED_DEPTH : ALLOWED_TURNING_DEPTH;
}

/* Returns whether it moved anything. */
static bool correct_contact(const HkWorld *world, const Manifold *manifold)
{
    HkBody *a = &manifold->a->state;
    HkBody *b = &manifold->b->state;
    float allowed = allowed_depth(world, manifold);
    const Point *points = points_of(world, manifold);
    bool moved = false;
    for (int i = 0; i < manifold->point_count; i++) {
        float excess = depth_now(&points[i], a, b) - allowed;
        if (!manifold->centred)
            excess -= parted_by_turns(&points[i].axis, turn_in_this_step(world, manifold->a),
                                      turn_in_this_step(world, manifold->b));
        if (!(excess > 0.0f))
            continue;

        moved = true;
        if (manifold->centred) {
            HkContact contact = points[i].contact;
            contact.depth = excess;
            world->hooks.resolve_interpenetration(&contact, a, b);
        } else {
            move_and_turn(world, manifold, points[i].axis, TURNING_CORRECTION_SHARE * excess);
        }
    }
    return moved;
}

/* A rope turns as its ends move, so it is measured anew. */
static void correct_rope(const HkWorld *world, const Manifold *manifold)
{
    HkBody *a = &manifold->a->state;
    HkBody *b = &manifold->b->state;
    HkContact contact;
    if (!hk_measure_rope(world, manifold->link, 0.0f, &contact))
        return;
    if (manifold->two_way && contact.depth < 0.0f) {
        contact.normal = glms_vec3_negate(contact.normal);
        contact.depth = -contact.depth;
    }
    if (manifold->centred) {
        world->hooks.resolve_interpenetration(&contact, a, b);
        return;
    }

    HkAxis axis = {0};
    world->hooks.prepare_axis(&contact, a, b, &axis);
    float excess = contact.depth - parted_by_turns(&axis, manifold->a->extra_turn, manifold->b->extra_turn);
    move_and_turn(world, manifold, axis, excess);
}

static void apply_extra_turn(const HkWorld *world, Body *body)
{
    /* A spin that lasts for one second turns by just so much. */
    HkBody *state = &body->state;
    vec3s spin = state->angular_velocity;
    state->angular_velocity = body->extra_turn;
    world->hooks.integrate_orientation(state, 1.0f);
    hk_renew_matrices(world, state);
    state->angular_velocity = spin;
    body->extra_turn = glms_vec3_zero();
}

void hk_resolve_interpenetration(HkWorld *world)
{
    /* Phase 5 has aimed the ropes at their length, so one pass does for them. */
    for (int i = world->first_rope; i < world->manifolds.count; i++)
        correct_rope(world, &world->manifolds.items[i]);

    int passes = world->sheet < SHEET_IMPULSES ? world->settings.passes : CORRECTION_PASSES;
    bool moved = true;
    for (int pass = 0; moved && pass < passes; pass++) {
        moved = false;
        for (int i = 0; i < world->first_rope; i++)
            moved |= correct_contact(world, &world->manifolds.items[i]);
    }
    for (int i = 0; world->manifolds.count > 0 && i < world->moving.count; i++) {
        if (!is_zero(world->moving.items[i]->extra_turn))
            apply_extra_turn(world, world->moving.items[i]);
    }
}
