/* Lets the viewer look at a world between the phases of a step. */
#include "physics/phases.h"

void hk_inspect_observe(HkWorld *world, HkPhaseObserver *observer)
{
    world->observer = observer;
}

static bool has_phase(const HkWorld *world, HkPhase phase)
{
    if (phase == HK_PHASE_CONTACTS || phase == HK_PHASE_CORRECTION)
        return has_feature(world, FEATURE_COLLISIONS);
    return phase != HK_PHASE_IMPACTS || has_feature(world, FEATURE_IMPULSES);
}

void hk_call_observer(HkWorld *world, HkPhase phase)
{
    world->observed_phase = phase;
    if (has_phase(world, phase))
        world->observer(world, phase, phase < HK_PHASE_CONTACTS ? world->settings.dt : world->substep.dt);
}

/* Until warm starting has applied it, a row's impulse is only a guess. */
static float applied_impulse(const HkWorld *world, const Row *row)
{
    const bool is_applied =
        world->observed_phase >= HK_PHASE_WARM_START && world->observed_phase != HK_PHASE_RETRY;
    return is_applied && has_feature(world, FEATURE_IMPULSES) ? row->axis.impulse : 0.0f;
}

/* The cursor runs through MAX_POINTS places for each manifold. */
bool hk_inspect_next_solver_contact(const HkWorld *world, int *cursor, HkContactView *view)
{
    const Contacts *contacts = &world->contacts;
    while (*cursor < contacts->manifolds.count * MAX_POINTS) {
        const Manifold *manifold = &contacts->manifolds.items[*cursor / MAX_POINTS];
        const int index = (*cursor)++ % MAX_POINTS;
        if (index >= manifold->point_count)
            continue;
        const Row *point = &points_of(contacts, manifold)[index];
        const float bounce = manifold->impact_impulse / (float)manifold->point_count;
        *view = (HkContactView){.body_a = manifold->a->handle.id,
                                .body_b = manifold->b->handle.id,
                                .point = glms_vec3_center(point->contact.point_a, point->contact.point_b),
                                .normal = point->contact.normal,
                                .depth = point->contact.depth,
                                .impulse = bounce + applied_impulse(world, point)};
        return true;
    }
    return false;
}

/* Position correction uses a joint's rows for itself, so by then the force is the one that was stored. */
static float solver_force_of(const HkWorld *world, const Joint *joint)
{
    if (world->observed_phase >= HK_PHASE_POSITIONS)
        return joint->load;
    if (world->observed_phase != HK_PHASE_WARM_START && world->observed_phase != HK_PHASE_PASS)
        return 0.0f;
    return glms_vec3_norm(hk_joint_impulse(joint)) / world->substep.impulse_time;
}

float hk_inspect_solver_tension(const HkWorld *world, int link_id)
{
    for (int i = 0; i < world->joints.all.count; i++) {
        const Joint *joint = &world->joints.all.items[i];
        if (world->links.items[joint->link_slot].id == link_id && can_move_either(joint->a, joint->b))
            return solver_force_of(world, joint);
    }
    for (int i = 0; i < world->distance_constraints.count; i++) {
        const DistanceConstraint *constraint = &world->distance_constraints.items[i];
        if (constraint->link->id == link_id && !constraint->slack)
            return applied_impulse(world, &constraint->row) / world->substep.impulse_time;
    }
    return 0.0f;
}
