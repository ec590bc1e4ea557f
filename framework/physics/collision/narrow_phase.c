/* The narrow phase: the exact collision test for one pair of bodies.
 *
 * While there is still a gap, the normal is not yet the one with which the bodies will meet. A ball that hits
 * at a glancing angle would leave in the wrong direction, and one that only passes a corner would hit it. So
 * if the gap closes during this substep, copies of the bodies are moved ahead to that moment and tested
 * again. This is a simple form of conservative advancement, and it is given by the engine: no hook does it.
 */
#include "physics/collision/shape_pairs.h"
#include "physics/world.h"

/* One pair's collision test, as it is repeated along the paths of the bodies. Only b is moved, relative to a.
 */
typedef struct Sweep {
    const Pair *pair;
    vec3s velocity; /* m/s, of b relative to a */
    vec3s spin_a;   /* rad/s; zero where turning does not change the shape's outline */
    vec3s spin_b;
    float speed; /* m/s, the fastest that any point of b moves relative to a */
    float time;  /* s, how far ahead the bodies have been moved */
    CollisionQuery query;
    HkContact *contacts;
    int count;
} Sweep;

ALWAYS_INLINE CollisionQuery query_for(const Pair *pair, float margin)
{
    float scale = length_scale(pair_size(pair));
    return (CollisionQuery){.shape_a = &pair->a->shape,
                            .shape_b = &pair->b->shape,
                            .a = &pair->a->state,
                            .b = &pair->b->state,
                            .margin = CONTACT_MARGIN * scale + margin,
                            .scale = scale,
                            .jointed = pair->a->motion.jointed || pair->b->motion.jointed,
                            .separating_axis = pair->separating_axis};
}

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

static void test_at(const HkWorld *world, Sweep *sweep, float time)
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
    sweep->count =
        shape_pair(sweep->pair->a, sweep->pair->b)->collide(&world->hooks, &query, sweep->contacts);
    sweep->query.separating_axis = query.separating_axis;
    sweep->query.overlap = query.overlap;
    sweep->time = time;
}

/* Moves the bodies ahead until they touch, for at most `duration`. Returns the time at which they are
 * expected to touch, which is later than that or infinite if they do not. */
static float advance_to_contact(const HkWorld *world, Sweep *sweep, float duration)
{
    for (int advance = 0;; advance++) {
        float wait = time_to_close(sweep);
        float later = sweep->time + wait;
        bool close_enough = sweep->count > 0 && wait * sweep->speed < MIN_ADVANCE * sweep->query.scale;
        if (!(later < duration) || close_enough || advance == MAX_ADVANCES)
            return later;
        test_at(world, sweep, later);
    }
}

static vec3s spin_of_outline(const Body *body)
{
    return body->proxy.spin_speed > 0.0f ? body->state.angular_velocity : glms_vec3_zero();
}

/* True if the test found a gap within the margin at every point, so that advancing may change the result. */
static bool is_apart(const CollisionQuery *query, const HkContact *contacts, int count)
{
    for (int i = 0; i < count; i++) {
        if (!(contacts[i].depth < 0.0f))
            return false;
    }
    return count > 0 || !is_zero(query->overlap.normal);
}

/* Testing the spheres around two boxes is much quicker than testing the boxes. */
static bool are_out_of_reach(const Body *a, const Body *b, float margin)
{
    float reach = a->outer_radius + b->outer_radius + margin;
    return glms_vec3_distance2(a->state.position, b->state.position) > reach * reach;
}

int hk_collide(const HkWorld *world, Pair *pair, HkContact *contacts)
{
    const Body *a = pair->a;
    const Body *b = pair->b;
    const ShapePair *shapes = shape_pair(a, b);
    if (!has_feature(world, shapes->feature))
        return 0;
    float dt = world->substep.dt;
    float reach = closing_distance(a, b, a->proxy.spin_speed + b->proxy.spin_speed, dt);
    CollisionQuery query = query_for(pair, reach);
    if (!shapes->constant_normal && !shape_type(&b->shape)->is_round && !pair->touched_before) {
        /* Contacts between boxes are costly, and most boxes that are near each other in a pile never touch.
         */
        query.margin -= (CONTACT_MARGIN - FIRST_BOX_MARGIN) * query.scale;
        if (are_out_of_reach(a, b, query.margin))
            return 0;
    }
    int count = shapes->collide(&world->hooks, &query, contacts);
    pair->separating_axis = query.separating_axis;
    if (shapes->constant_normal || reach < MIN_ADVANCE * query.scale || !is_apart(&query, contacts, count) ||
        !has_feature(world, FEATURE_IMPULSES))
        return count;

    Sweep sweep = {.pair = pair,
                   .velocity = glms_vec3_sub(b->state.velocity, a->state.velocity),
                   .spin_a = spin_of_outline(a),
                   .spin_b = spin_of_outline(b),
                   .speed = reach / dt,
                   .query = query,
                   .contacts = contacts,
                   .count = count};
    float meeting_time = advance_to_contact(world, &sweep, dt);
    if (sweep.time == 0.0f)
        return count;
    if (isinf(meeting_time))
        return 0; /* they pass each other */

    /* Move the contacts back to where b is at the start of the substep. */
    for (int i = 0; i < sweep.count; i++) {
        contacts[i].depth -= sweep.time * closing_speed(&sweep, &contacts[i]);
        contacts[i].point_b = add_scaled(contacts[i].point_b, sweep.velocity, -sweep.time);
    }
    return sweep.count;
}

int hk_collide_with_sphere(const HkWorld *world, const Body *body, HkSphere sphere, float margin,
                           HkContact *contacts)
{
    const HkShape shape = hk_sphere(sphere.radius);
    const HkBody state = {.position = sphere.centre};
    CollisionQuery query = {.shape_a = &body->shape,
                            .shape_b = &shape,
                            .a = &body->state,
                            .b = &state,
                            .margin = margin,
                            .scale = length_scale(body->size),
                            .separating_axis = -1};
    return hk_shape_pairs[body->shape.kind][HK_SPHERE].collide(&world->hooks, &query, contacts);
}

static vec3s travel_of(const Body *body)
{
    return body->moving ? glms_vec3_sub(body->state.position, body->motion.start_position) : glms_vec3_zero();
}

/* The sweep runs backward from where the bodies are now, and takes one second to reach where they were. */
Meeting hk_find_meeting(const HkWorld *world, Pair *pair)
{
    const ShapePair *shapes = shape_pair(pair->a, pair->b);
    if (!shapes->collide || !has_feature(world, shapes->feature))
        return MEETING_NONE;
    HkContact contacts[MAX_POINTS];
    Sweep sweep = {.pair = pair,
                   .velocity = glms_vec3_sub(travel_of(pair->a), travel_of(pair->b)),
                   .contacts = contacts};
    sweep.speed = glms_vec3_norm(sweep.velocity);
    sweep.query = query_for(pair, sweep.speed);
    test_at(world, &sweep, 0.0f);
    pair->separating_axis = sweep.query.separating_axis;
    if (sweep.count > 0 && !is_apart(&sweep.query, contacts, sweep.count))
        return MEETING_NOW;
    return advance_to_contact(world, &sweep, 1.0f) < 1.0f && sweep.count > 0 ? MEETING_EARLIER : MEETING_NONE;
}
