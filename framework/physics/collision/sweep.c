/* Moves two bodies along their paths until they meet. See sweep.h. */
#include "physics/collision/sweep.h"

/* m/s, how fast a contact's gap shrinks. */
static float closing_speed(const Sweep *sweep, const HkContact *contact)
{
    vec3s centre_b = add_scaled(sweep->pair->b->state.position, sweep->velocity, sweep->time);
    vec3s from_spin_a =
        glms_vec3_cross(sweep->spin_a, glms_vec3_sub(contact->point_a, sweep->pair->a->state.position));
    vec3s from_spin_b = glms_vec3_cross(sweep->spin_b, glms_vec3_sub(contact->point_b, centre_b));
    return distance_along(glms_vec3_add(sweep->velocity, from_spin_b), from_spin_a, contact->normal);
}

/* s, the time until the first gap closes. It is 0 if the bodies touch, and infinite if they are not
 * approaching. */
static float time_to_close(const Sweep *sweep)
{
    float time = INFINITY;
    float deepest = -INFINITY;
    for (int i = 0; i < sweep->count; i++) {
        const HkContact *contact = &sweep->contacts[i];
        if (!(contact->depth < 0.0f))
            return 0.0f;
        deepest = glm_max(deepest, contact->depth);
        float speed = closing_speed(sweep, contact);
        if (speed > 0.0f)
            time = glm_min(time, -contact->depth / speed);
    }

    /* If the gap on a separating axis is narrower than at any point, the bodies may meet somewhere else
     * first. Go a little past the moment when that gap closes, so that the next test chooses a better axis.
     */
    const HkOverlap *overlap = &sweep->query.overlap;
    float speed = -glms_vec3_dot(sweep->velocity, overlap->normal);
    float nudge = 2.0f * MIN_ADVANCE * sweep->query.scale;
    if (speed > 0.0f && deepest < overlap->depth - nudge)
        time = glm_min(time, glm_max(-overlap->depth, 0.0f) / speed + nudge / sweep->speed);
    return time;
}

void hk_test_at(const HkWorld *world, Sweep *sweep, float time)
{
    HkBody a = sweep->pair->a->state;
    HkBody b = sweep->pair->b->state;
    b.position = add_scaled(b.position, sweep->velocity, time);
    if (!is_zero(sweep->spin_a))
        hk_turn_simply(world, &a, time);
    if (!is_zero(sweep->spin_b))
        hk_turn_simply(world, &b, time);

    CollisionQuery query = sweep->query;
    query.a = &a;
    query.b = &b;
    sweep->count = sweep->collide(&world->hooks, &query, sweep->contacts);
    sweep->query.separating_axis = query.separating_axis;
    sweep->query.overlap = query.overlap;
    sweep->time = time;
}

float hk_advance_to_contact(const HkWorld *world, Sweep *sweep, float duration)
{
    for (int advance = 0;; advance++) {
        float wait = time_to_close(sweep);
        float later = sweep->time + wait;
        bool close_enough = sweep->count > 0 && wait * sweep->speed < MIN_ADVANCE * sweep->query.scale;
        if (isinf(later) && sweep->time != 0.0f)
            sweep->count = 0;
        if (!(later < duration) || close_enough || advance == MAX_ADVANCES)
            return later;
        hk_test_at(world, sweep, later);
    }
}

void hk_move_contacts_back(Sweep *sweep, float time)
{
    float undone = sweep->time - time;
    for (int i = 0; undone != 0.0f && i < sweep->count; i++) {
        HkContact *contact = &sweep->contacts[i];
        contact->depth -= undone * closing_speed(sweep, contact);
        contact->point_b = add_scaled(contact->point_b, sweep->velocity, -undone);
    }
    sweep->time = time;
}

Meeting hk_sweep_for_meeting(const HkWorld *world, Sweep *sweep)
{
    hk_test_at(world, sweep, 0.0f);
    if (sweep->count > 0 && !is_apart(&sweep->query, sweep->contacts, sweep->count))
        return MEETING_NOW;
    return hk_advance_to_contact(world, sweep, 1.0f) < 1.0f && sweep->count > 0 ? MEETING_EARLIER
                                                                                : MEETING_NONE;
}
