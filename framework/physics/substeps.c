/* Divides a step into substeps that are short enough for what is happening in it.
 *
 * Within a substep, the engine treats every path as straight and every contact normal as constant, and it
 * looks for contacts only along the paths that the bodies start on. Whether that was good enough is known
 * only once the solver has planned the motion. So each plan is judged, and if it fails it is made again for a
 * shorter substep. This is called adaptive step size control. Afterwards the substeps grow back to a whole
 * step. */
#include "physics/prefetch.h"

/* Divides the time that is left evenly, so that the last substep is never a sliver. */
static void choose_length(HkWorld *world)
{
    Substep *substep = &world->substep;
    float count = ceilf(ROUNDING_ROOM * substep->time_left / substep->longest);
    substep->is_last = !(count > 1.0f);
    substep->dt = substep->is_last ? substep->time_left : substep->time_left / count;
    substep->impulse_time =
        0.5f * (substep->dt + (substep->previous_dt > 0.0f ? substep->previous_dt : substep->dt));
}

void hk_first_substep(HkWorld *world)
{
    Substep *substep = &world->substep;
    if (substep->longest == 0.0f)
        substep->longest = substep->usual = world->settings.dt;
    substep->time_left = world->settings.dt;
    substep->total_impulse_time = 0.0f;
    substep->is_first = true;
    choose_length(world);
}

bool hk_step_is_unfinished(const HkWorld *world)
{
    return world->substep.time_left > 0.0f;
}

void hk_next_substep(HkWorld *world)
{
    Substep *substep = &world->substep;
    substep->total_impulse_time += substep->impulse_time;
    substep->previous_dt = substep->dt;
    substep->time_left -= substep->dt;
    substep->is_first = false;
    if (substep->is_last)
        return;
    for (int i = 0; i < world->moving.count; i++)
        remember_start(world->moving.items[i]);
    choose_length(world);
}

static float spin_weight(const Body *body)
{
    return body->motion.jointed ? JOINTED_SPIN_WEIGHT : 1.0f;
}

/* s. A body that was struck, or has bounced, leaves the path along which its contacts were sought. It may
 * stray only so far that its centre cannot enter anything unnoticed. */
static float longest_for_straying(const HkWorld *world, const Body *body)
{
    Velocities expected = expected_velocities(world, body);
    float squared = glms_vec3_distance2(body->state.velocity, expected.linear);
    float lever = spin_weight(body) * body->outer_radius;
    if (!shape_type(&body->shape)->is_round)
        squared += lever * lever * glms_vec3_distance2(body->state.angular_velocity, expected.angular);
    return MAX_STRAYING * body->inner_radius / sqrtf(squared);
}

/* s. The corners of a spinning body move along arcs, but its contacts assume straight lines. */
static float longest_for_spin(const Body *body)
{
    return MAX_TURN / (spin_weight(body) * glms_vec3_norm(body->state.angular_velocity));
}

/* Also finds the smallest of the bodies that rest on something, and that no joint keeps from buckling. */
static float longest_for_bodies(HkWorld *world, const Body **smallest)
{
    float longest = glm_max(world->seams.longest_substep, world->settings.dt / MAX_FACET_SUBSTEPS);
    for (int i = 0; i < world->moving.count; i++) {
        prefetch_for_moving(&world->moving, i);
        const Body *body = world->moving.items[i];
        if (!is_solid(body))
            continue;
        if (!body->fixed)
            require_substep(world, &longest, longest_for_straying(world, body), body, LIMIT_BLOW);
        if (body->motion.has_neighbour && !shape_type(&body->shape)->is_round &&
            has_feature(world, FEATURE_ROTATION))
            require_substep(world, &longest, longest_for_spin(body), body, LIMIT_SPIN);
        if (is_held(body) && !body->motion.jointed && (!*smallest || body->size < (*smallest)->size))
            *smallest = body;
    }
    return longest;
}

/* In each substep a resting body starts to fall, and its contacts must stop it. The further it would fall for
 * its size, the softer a stack of such bodies is, until a tower buckles under its own weight. So the smallest
 * resting body sets the usual length of a substep. That length is kept for a while, because stacks sway when
 * it changes. */
static void update_usual_length(HkWorld *world, const Body *smallest)
{
    Substep *substep = &world->substep;
    float dt = world->settings.dt;
    float needed = dt;
    if (smallest)
        require_substep(world, &needed,
                        sqrtf(MAX_SAG * smallest->size / glms_vec3_norm(world->settings.gravity)), smallest,
                        LIMIT_WEIGHT);
    float length = dt / glm_min(ceilf(dt / needed), MAX_SUBSTEPS);
    if (length <= substep->usual || world->time > substep->usual_until) {
        substep->usual = length;
        substep->usual_until = world->time + USUAL_LENGTH_DELAY;
    }
}

static void undo_plan(HkWorld *world)
{
    for (int i = 0; i < world->moving.count; i++) {
        Body *body = world->moving.items[i];
        body->state.position = body->motion.start_position;
        set_velocities(&body->state, expected_velocities(world, body));
    }
}

bool hk_shorten_substep_if_needed(HkWorld *world)
{
    /* Without impulses there is no plan to judge, and explicit Euler is there to show the errors of a long
     * step. */
    Substep *substep = &world->substep;
    if (!has_feature(world, FEATURE_IMPULSES) || world->settings.explicit_euler) {
        substep->longest = substep->usual = world->settings.dt;
        return false;
    }
    const Body *smallest = NULL;
    float needed = glm_min(longest_for_bodies(world, &smallest), hk_longest_for_constraints(world));
    update_usual_length(world, smallest);

    float shortest = world->settings.dt / MAX_SUBSTEPS;
    bool too_long = glm_min(needed, substep->usual) < ROUNDING_ROOM * ROUNDING_ROOM * substep->dt &&
                    substep->longest > shortest;
    float grown = glm_min(too_long ? substep->longest : SUBSTEP_GROWTH * substep->longest, substep->usual);
    substep->longest = glm_max(glm_min(SUBSTEP_SAFETY * needed, grown), shortest);
    if (too_long) {
        undo_plan(world);
        choose_length(world);
    }
    return too_long;
}
