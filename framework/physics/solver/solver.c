/* The constraint solver: phases 5 and 7 of the step. Nothing bounces here; impacts.c has dealt with that.
 *
 * The method is called sequential impulses, or projected Gauss-Seidel. It takes one constraint at a time and
 * applies the impulse that satisfies that constraint alone. Each such impulse disturbs the neighbours, so the
 * solver makes several passes over all the constraints, and the errors shrink with each pass.
 *
 * Every constraint keeps an accumulated impulse: the total that it has applied in this step. Limits such as
 * "a contact cannot pull" apply to that total, so a later pass can take back what an earlier one overdid.
 *
 * The totals start from their values in the last step, which is called warm starting. In a stack at rest
 * those values are right already, so the first pass changes nothing, and the solver stops early.
 *
 * Read row.h next, which shows how a single constraint is solved. Then read contact_constraint.c, which
 * applies that to all the contacts. */
#include "physics/phases.h"

/* The kinds of constraint, in the order in which they are solved. Later ones end up more exact, because less
 * happens afterwards to disturb them. */
static const ConstraintType *const TYPES[] = {
    &hk_distance_constraints,
    &hk_contact_constraints,
    &hk_joint_constraints,
    &hk_plane_joint_constraints,
};

enum {
    TYPE_COUNT = sizeof TYPES / sizeof TYPES[0]
};

static Progress run_passes(HkWorld *world)
{
    Progress worst = PROGRESS_UNSETTLED;
    for (int passes_left = world->settings.passes - 1; passes_left >= 0 && worst != PROGRESS_SETTLED;
         passes_left--) {
        worst = PROGRESS_SETTLED;
        for (int i = 0; i < TYPE_COUNT; i++) {
            Progress progress = TYPES[i]->solve(world, passes_left);
            worst = progress > worst ? progress : worst;
        }
        show_phase(world, HK_PHASE_PASS);
    }
    return worst;
}

void hk_solve_velocities(HkWorld *world)
{
    if (!has_feature(world, FEATURE_IMPULSES))
        return;

    for (int i = 0; i < TYPE_COUNT; i++)
        TYPES[i]->prepare(world);

    for (int i = 0; i < TYPE_COUNT; i++)
        TYPES[i]->warm_start(world);
    show_phase(world, HK_PHASE_WARM_START);

    /* A jerk on a rope or rod can be too much for one round of passes. What it left unsolved would become
     * energy. */
    Progress progress = PROGRESS_STRAINED;
    for (int round = 0; progress == PROGRESS_STRAINED && round < MAX_SOLVER_ROUNDS; round++)
        progress = run_passes(world);
}

void hk_solve_one_more_pass(HkWorld *world)
{
    for (int i = 0; i < TYPE_COUNT; i++)
        TYPES[i]->solve(world, 0);
}

static void add_to_readings(HkWorld *world, float factor)
{
    for (int i = 0; i < TYPE_COUNT; i++) {
        if (TYPES[i]->add_to_readings)
            TYPES[i]->add_to_readings(world, factor);
    }
}

/* The last substep's impulses are taken out of the readings, and are put back once they have grown. */
void hk_begin_late_passes(HkWorld *world)
{
    add_to_readings(world, -1.0f / world->settings.dt);
}

void hk_end_late_passes(HkWorld *world)
{
    add_to_readings(world, 1.0f / world->settings.dt);
}

float hk_longest_for_constraints(HkWorld *world)
{
    float longest = INFINITY;
    for (int i = 0; i < TYPE_COUNT; i++) {
        if (TYPES[i]->longest_substep)
            longest = glm_min(longest, TYPES[i]->longest_substep(world));
    }
    return longest;
}

void hk_store_impulses(HkWorld *world)
{
    for (int i = 0; has_feature(world, FEATURE_IMPULSES) && i < TYPE_COUNT; i++)
        TYPES[i]->store_impulses(world);
}

/* The right velocities stop errors from growing, but they do not remove an overlap that is already there.
 * That is done by moving the bodies directly. Pushing them apart with extra speed would add energy, and a
 * pile would never settle. */
void hk_correct_positions(HkWorld *world)
{
    for (int i = 0; i < TYPE_COUNT; i++)
        TYPES[i]->correct_positions(world);
    hk_apply_pending_turns(world);
}
