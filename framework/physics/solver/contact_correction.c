/* Position correction for contacts: moves bodies apart that overlap by more than is allowed. */
#include "physics/world.h"

/* rad, axis times angle: how far the body has turned since the contact was found, or is about to. */
static vec3s turn_in_this_substep(const Body *body)
{
    return body->moving ? glms_vec3_add(body->solver.last_turn, body->solver.pending_turn) : glms_vec3_zero();
}

static float allowed_depth(const HkWorld *world, const Manifold *manifold)
{
    /* Without impulses, position correction is all that keeps bodies apart, so it leaves no overlap. */
    return has_feature(world, FEATURE_IMPULSES) ? manifold->slop : 0.0f;
}

/* Reduces the overlap at each point that is deeper than allowed. The collision test is not repeated: the
 * depth is estimated from how far the bodies have moved and turned since phase 3. Returns whether it moved
 * anything. */
ALWAYS_INLINE bool correct_manifold(HkWorld *world, const Manifold *manifold)
{
    Body *a = manifold->a;
    Body *b = manifold->b;
    float allowed = allowed_depth(world, manifold);
    const Row *points = points_of(&world->contacts, manifold);
    bool moved = false;
    for (int i = 0; i < manifold->point_count; i++) {
        float excess = current_depth(&points[i], &a->state, &b->state) - allowed;
        if (!manifold->linear_only)
            excess -=
                separation_from_turns(&points[i].axis, turn_in_this_substep(a), turn_in_this_substep(b));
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
    if (moved) {
        a->solver.was_corrected = !a->fixed;
        b->solver.was_corrected = !b->fixed;
    }
    return moved;
}

void hk_correct_contacts(HkWorld *world)
{
    /* Without impulses the solver does not run, so the user's number of passes applies here instead. */
    int passes = has_feature(world, FEATURE_IMPULSES) ? CORRECTION_PASSES : world->settings.passes;
    bool moved = true;
    for (int pass = 0; moved && pass < passes; pass++) {
        moved = false;
        for (int i = 0; i < world->contacts.manifolds.count; i++) {
            const Manifold *manifold = &world->contacts.manifolds.items[i];
            if (pass == 0 || manifold->a->solver.was_corrected || manifold->b->solver.was_corrected)
                moved |= correct_manifold(world, manifold);
        }
        for (int i = 0; moved && i < world->contacts.overloaded.count; i++)
            correct_manifold(world, &world->contacts.manifolds.items[world->contacts.overloaded.items[i]]);
    }
}
