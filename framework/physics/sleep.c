/* Sleeping: bodies at rest are left out of the step until something disturbs them.
 *
 * Bodies that are paired or linked form an island, which sleeps and wakes as a whole; a fixed body joins no
 * island. So no contact or link ever has a sleeping body at one end and a moving one at the other. */
#include "physics/bodies.h"
#include "physics/links.h"
#include "physics/phases.h"
#include "physics/tuning.h"

static void start_moving(HkWorld *world, Body *body)
{
    body->moving = true;
    body->overloaded = false;
    append_body(world, &world->moving, body);
    if (body->has_plane_joint && !body->fixed)
        append_body(world, &world->jointed, body);
}

void hk_wake(HkWorld *world, Body *body)
{
    body->rest_time = 0.0f;
    for (Body *member = body; member->asleep; member = member->next) {
        member->asleep = false;
        member->rest_time = 0.0f;
        world->sleeper_count--;
        if (world->waking_joins_step)
            start_moving(world, member);
    }
}

void hk_disturb(Body *body)
{
    body->disturbed = true;
    hk_wake(body->handle.world, body);
}

bool hk_body_wake(HkBodyId body)
{
    Body *record = hk_need_body(CALL(body.world), "body", body);
    if (record)
        hk_disturb(record);
    return record != NULL;
}

static bool is_driven(const Body *body)
{
    return body->disturbed || body->position_function || !is_zero(body->state.velocity) ||
           !is_zero(body->state.angular_velocity);
}

void hk_list_moving_bodies(HkWorld *world)
{
    world->moving.count = 0;
    world->jointed.count = 0;
    world->spinning.count = 0;
    world->waking_joins_step = true;
    for (int i = 0; i < world->bodies.count; i++) {
        Body *body = world->bodies.items[i];
        body->moving = false;
        if (!body->asleep && body->life == LIFE_SIMULATED && (!body->fixed || is_driven(body)))
            start_moving(world, body);
        if (body->asleep && body->spins_asleep)
            append_body(world, &world->spinning, body);
        body->disturbed = false;
    }
}

static void wake_if_met(HkWorld *world, Body *a, Body *b)
{
    if (a->asleep && b->moving)
        hk_wake(world, a);
    else if (b->asleep && a->moving)
        hk_wake(world, b);
}

void hk_wake_neighbours(HkWorld *world)
{
    /* One pass is enough: two sleeping neighbours are in one island. */
    if (world->sleeper_count > 0 && world->moving.count > 0) {
        for (int i = 0; i < world->pairs.count; i++)
            wake_if_met(world, world->pairs.items[i].a, world->pairs.items[i].b);
        for (int i = 0; i < world->links.count; i++) {
            if (world->links.items[i].a)
                wake_if_met(world, world->links.items[i].a, world->links.items[i].b);
        }
    }
    world->waking_joins_step = false;
}

static bool has_running_motor(const Body *body)
{
    const HkMotor motors[] = {body->plane_joint.x, body->plane_joint.y, body->plane_joint.angle};
    for (int i = 0; i < 3; i++) {
        if (motors[i].max_force > 0.0f && motors[i].target_speed != 0.0f)
            return true;
    }
    return false;
}

static float surface_speed(const Body *body, vec3s spin)
{
    return body->radius * glms_vec3_norm(spin);
}

/* A ball that spins steadily on the spot changes nothing around it, and may sleep with its spin. Every pit
 * has a few, and without rolling resistance they would keep it awake for ever. */
static bool spins_steadily(const HkWorld *world, const Body *body)
{
    if (body->shape.kind != HK_SPHERE || body->link_count > 0 || !has_even_inertia(&body->state))
        return false;
    float change = surface_speed(body, glms_vec3_sub(body->state.angular_velocity, body->start_spin));
    return change * SLEEP_DELAY < SLEEP_SPEED * world->settings.dt;
}

static bool is_nearly_still(const HkWorld *world, const Body *body)
{
    if (!(glms_vec3_norm2(body->state.velocity) < SLEEP_SPEED * SLEEP_SPEED))
        return false;
    if (body->fixed || body->velocity_function || body->position_function ||
        (body->has_plane_joint && has_running_motor(body)))
        return false;
    return surface_speed(body, body->state.angular_velocity) < SLEEP_SPEED || spins_steadily(world, body);
}

/* Returns whether any body is ready to sleep. */
static bool count_rest_times(const HkWorld *world)
{
    bool any_ready = false;
    for (int i = 0; i < world->moving.count; i++) {
        Body *body = world->moving.items[i];
        body->rest_time = is_nearly_still(world, body) ? body->rest_time + world->settings.dt : 0.0f;
        any_ready |= body->rest_time >= SLEEP_DELAY;
    }
    return any_ready;
}

/* Union-find: the body that stands for an island is the one that has rested for the shortest time. */
static Body *island_of(Body *body)
{
    while (body->island != body) {
        body->island = body->island->island;
        body = body->island;
    }
    return body;
}

static void join_islands(Body *a, Body *b)
{
    /* A driven fixed body never rests, so it keeps its neighbours awake. */
    if (!a->moving || !b->moving)
        return;
    Body *island_a = island_of(a);
    Body *island_b = island_of(b);
    if (island_a->rest_time < island_b->rest_time)
        island_b->island = island_a;
    else
        island_a->island = island_b;
}

static void form_islands(const HkWorld *world)
{
    for (int i = 0; i < world->moving.count; i++) {
        Body *body = world->moving.items[i];
        body->island = body;
        body->next = body;
    }
    for (int i = 0; i < world->pairs.count; i++)
        join_islands(world->pairs.items[i].a, world->pairs.items[i].b);
    for (int i = 0; i < world->links.count; i++) {
        if (world->links.items[i].a)
            join_islands(world->links.items[i].a, world->links.items[i].b);
    }
}

static void fall_asleep(HkWorld *world, Body *body, Body *island)
{
    body->asleep = true;
    body->state.velocity = glms_vec3_zero();
    body->spins_asleep = surface_speed(body, body->state.angular_velocity) >= SLEEP_SPEED;
    if (!body->spins_asleep)
        body->state.angular_velocity = glms_vec3_zero();
    body->spin_speed = 0.0f;
    world->sleeper_count++;
    if (body != island) {
        body->next = island->next;
        island->next = body;
    }
}

/* A body that drifts through empty space, however slowly, is not at rest. */
static void keep_drifters_awake(const HkWorld *world)
{
    for (int i = 0; i < world->moving.count; i++) {
        Body *body = world->moving.items[i];
        bool still = is_zero(body->state.velocity) && is_zero(body->state.angular_velocity);
        if (!still && !body->supported && body->link_count == 0)
            body->rest_time = 0.0f;
        body->supported = false;
    }
}

void hk_let_islands_sleep(HkWorld *world)
{
    if (!world->settings.sleeping || world->out_of_memory || !count_rest_times(world))
        return;
    for (int i = 0; i < world->manifolds.count; i++)
        world->manifolds.items[i].a->supported = world->manifolds.items[i].b->supported = true;
    keep_drifters_awake(world);
    form_islands(world);

    for (int i = 0; i < world->moving.count; i++) {
        Body *body = world->moving.items[i];
        Body *island = island_of(body);
        if (island->rest_time >= SLEEP_DELAY)
            fall_asleep(world, body, island);
    }
}
