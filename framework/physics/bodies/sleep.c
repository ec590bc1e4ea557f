/* Decides which bodies take part in a step: wakes them at its start, and puts them to sleep at its end. */
#include "physics/arguments.h"
#include "physics/phases.h"
#include "physics/tuning.h"

/* ---- Waking ---- */

static void add_to_step(HkWorld *world, Body *body)
{
    body->moving = true;
    append_body(world, &world->moving, body);
}

void hk_wake(HkWorld *world, Body *body)
{
    body->sleep.rest_time = 0.0f;
    for (Body *member = body; member->sleep.asleep; member = member->island.next) {
        member->sleep.asleep = false;
        member->sleep.rest_time = 0.0f;
        world->sleep.sleeper_count--;
        if (world->sleep.waking_joins_step)
            add_to_step(world, member);
    }
}

void hk_disturb(Body *body)
{
    body->sleep.disturbed = true;
    hk_wake(body->handle.world, body);
    note_movement(body->handle.world, body);
}

bool hk_body_wake(HkBodyId body)
{
    Body *record = hk_checked_body(API_CALL(body.world), "body", body);
    if (record)
        hk_disturb(record);
    return record != NULL;
}

/* True if a fixed body is being moved by the user. Other engines call such a body kinematic. */
static bool is_driven(const Body *body)
{
    return body->sleep.disturbed || body->velocity_function || body->position_function ||
           !is_zero(body->state.velocity) || !is_zero(body->state.angular_velocity);
}

void hk_list_moving_bodies(HkWorld *world)
{
    world->moving.count = 0;
    world->sleep.spinning.count = 0;
    world->sleep.waking_joins_step = true;
    for (int i = 0; i < world->bodies.count; i++) {
        Body *body = world->bodies.items[i];
        body->moving = false;
        if (!body->sleep.asleep && body->stage == BODY_SIMULATED && (!body->fixed || is_driven(body)))
            add_to_step(world, body);
        if (body->sleep.asleep && body->sleep.keeps_spinning)
            append_body(world, &world->sleep.spinning, body);
        body->sleep.was_disturbed = body->sleep.disturbed;
        body->sleep.disturbed = false;
    }
}

static void wake_if_other_moves(HkWorld *world, Body *a, Body *b)
{
    if (a->sleep.asleep && b->moving)
        hk_wake(world, a);
    else if (b->sleep.asleep && a->moving)
        hk_wake(world, b);
}

void hk_wake_neighbours(HkWorld *world)
{
    /* One pass is enough, because two sleeping neighbours are in the same island and wake together. */
    if (world->sleep.sleeper_count > 0 && world->moving.count > 0) {
        for (int i = 0; i < world->broad_phase.pairs.count; i++) {
            const Pair *pair = &world->broad_phase.pairs.items[i];
            if (pair->kind == PAIR_SOLID)
                wake_if_other_moves(world, pair->a, pair->b);
        }
        for (int i = 0; i < world->links.count; i++) {
            const Link *link = &world->links.items[i];
            if (link_exists(link))
                wake_if_other_moves(world, link->a, link->b);
        }
    }
}

/* ---- Falling asleep ---- */

/* m/s. Slower than this, the body counts as still. */
static float sleep_speed(const Body *body)
{
    return SLEEP_SPEED * sqrtf(glm_min(body->outer_radius / SLEEP_RADIUS, 1.0f));
}

static float surface_speed(const Body *body, vec3s angular_velocity)
{
    return body->outer_radius * glms_vec3_norm(angular_velocity);
}

static bool is_spinning(const Body *body)
{
    return !(surface_speed(body, body->state.angular_velocity) < sleep_speed(body));
}

/* A ball that spins steadily on the spot affects nothing around it, so it may sleep and keep its spin. Every
 * ball pit has a few of these, and without rolling resistance they would keep the pit awake for ever.
 * Steadily means that, at the present rate, the speed of its surface changes by less than SLEEP_SPEED in
 * SLEEP_DELAY. */
static bool spins_steadily(const HkWorld *world, const Body *body)
{
    if (!shape_type(&body->shape)->is_round || body->joints.link_count > 0 ||
        !has_isotropic_inertia(&body->state))
        return false;
    vec3s change = glms_vec3_sub(body->state.angular_velocity, body->motion.before_forces.angular);
    return surface_speed(body, change) * SLEEP_DELAY < sleep_speed(body) * world->substep.dt;
}

static bool is_nearly_still(const HkWorld *world, const Body *body)
{
    if (!(glms_vec3_norm2(body->state.velocity) < sleep_speed(body) * sleep_speed(body)))
        return false;
    if (body->fixed || body->velocity_function || body->position_function ||
        hk_has_running_motor(world, body))
        return false;
    return !is_spinning(body) || spins_steadily(world, body);
}

/* Returns whether any body has rested for long enough to sleep. */
static bool update_rest_times(const HkWorld *world)
{
    bool any_ready = false;
    for (int i = 0; i < world->moving.count; i++) {
        Body *body = world->moving.items[i];
        BodySleep *sleep = &body->sleep;
        sleep->rest_time = is_nearly_still(world, body) ? sleep->rest_time + world->settings.dt : 0.0f;
        any_ready |= sleep->rest_time >= SLEEP_DELAY;
    }
    return any_ready;
}

static void mark_supported_bodies(const HkWorld *world)
{
    for (int i = 0; i < world->contacts.manifolds.count; i++) {
        const Manifold *manifold = &world->contacts.manifolds.items[i];
        Body *ends[] = {manifold->a, manifold->b};
        for (int end = 0; end < 2; end++) {
            ends[end]->sleep.supported = true;
            /* However weak the resistance to its spin is, it would have no effect on a sleeping ball. */
            if (manifold->turning_friction_count > 0 && is_spinning(ends[end]))
                ends[end]->sleep.rest_time = 0.0f;
        }
    }
}

/* A body that drifts through empty space is not at rest, however slowly it moves. */
static void keep_drifting_bodies_awake(const HkWorld *world)
{
    mark_supported_bodies(world);
    for (int i = 0; i < world->moving.count; i++) {
        Body *body = world->moving.items[i];
        bool still = is_zero(body->state.velocity) && is_zero(body->state.angular_velocity);
        if (!still && !body->sleep.supported && body->joints.link_count == 0)
            body->sleep.rest_time = 0.0f;
        body->sleep.supported = false;
    }
}

void hk_stop_spin_if_slow(Body *body)
{
    body->sleep.keeps_spinning = is_spinning(body);
    if (!body->sleep.keeps_spinning)
        body->state.angular_velocity = glms_vec3_zero();
}

static void fall_asleep(HkWorld *world, Body *body, Body *root)
{
    body->sleep.asleep = true;
    body->motion.outline_speed = INFINITY;
    body->state.velocity = glms_vec3_zero();
    hk_stop_spin_if_slow(body);
    body->proxy.spin_speed = 0.0f;
    world->sleep.sleeper_count++;

    /* Insert it into the island's circular list, which hk_wake follows. */
    if (body != root) {
        body->island.next = root->island.next;
        root->island.next = body;
    }
}

void hk_let_islands_sleep(HkWorld *world)
{
    world->sleep.waking_joins_step = false;
    if (!world->settings.sleeping || world->out_of_memory || !update_rest_times(world))
        return;
    keep_drifting_bodies_awake(world);
    hk_build_islands(world);

    for (int i = 0; i < world->moving.count; i++) {
        Body *body = world->moving.items[i];
        Body *root = hk_island_root(body);
        if (root->sleep.rest_time >= SLEEP_DELAY)
            fall_asleep(world, body, root);
    }
}
