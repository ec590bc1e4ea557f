/* The narrow phase: the exact collision test for one pair of bodies.
 *
 * While there is still a gap, the normal is not yet the one with which the bodies will meet. A ball that hits
 * at a glancing angle would leave in the wrong direction, and one that only passes a corner would hit it. So
 * if the gap closes during this step, b is moved ahead to that moment and tested again. This is a simple form
 * of conservative advancement, and it is given by the engine: no hook does it. */
#include "physics/collision/shape_pairs.h"
#include "physics/world.h"

/* s, the time until the smallest gap closes. Infinite if the bodies already touch or are not approaching. */
static float time_to_close(const HkContact *contacts, int count, vec3s relative_velocity)
{
    float gap = INFINITY;
    for (int i = 0; i < count; i++)
        gap = glm_min(gap, -contacts[i].depth);
    if (count == 0 || !(gap > TOUCHING_GAP))
        return INFINITY;
    float closing_speed = -glms_vec3_dot(relative_velocity, contacts[0].normal);
    return closing_speed > 0.0f ? gap / closing_speed : INFINITY;
}

int hk_collide(const HkWorld *world, const Body *a, const Body *b, float margin, HkContact *contacts)
{
    const ShapePair *shapes = shape_pair(a, b);
    if (!has_feature(world, shapes->feature))
        return 0;
    CollisionQuery query = {a, b, b->state.position, margin};
    int count = shapes->collide(&world->hooks, &query, contacts);
    if (count == 0 || shapes->constant_normal || !has_feature(world, FEATURE_IMPULSES))
        return count;

    vec3s velocity = glms_vec3_sub(b->state.velocity, a->state.velocity);
    float time = 0.0f;
    for (int advance = 0; advance < MAX_ADVANCES; advance++) {
        float later = time + time_to_close(contacts, count, velocity);
        if (!(later < world->settings.dt))
            break;
        time = later;
        query.centre_b = add_scaled(b->state.position, velocity, time);
        count = shapes->collide(&world->hooks, &query, contacts);
    }

    /* Move the contacts back to where b is at the start of the step. */
    for (int i = 0; time > 0.0f && i < count; i++) {
        contacts[i].point_b = add_scaled(contacts[i].point_b, velocity, -time);
        contacts[i].depth += time * glms_vec3_dot(velocity, contacts[i].normal);
    }
    return count;
}
