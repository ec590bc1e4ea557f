/* Couples the soft bodies to the rigid ones, in both directions.
 *
 * By phase 8 the rigid bodies have taken their step, as if there were no soft bodies. Each one that is near a
 * soft body now gets a stand-in, which follows the same path again in the soft bodies' short substeps.
 * Whatever impulse the particles give the stand-in is passed on to the body at once. The solver then makes a
 * few more passes, so that the body's own contacts and links take their share: a crate under a jelly is held
 * up by the floor. At the end, each body is moved by as much as the pushes have taken it off its path.
 *
 * One more thing is needed for a body to lie still. A ball in a hammock has got a whole step's gravity at
 * once, but the hammock takes that away only little by little, so the ball would bob in every step. Therefore
 * the last step's push is lent to it at the start, and is taken back as the real push arrives. */
#include "physics/particles/soft_body.h"

static Velocities plus_scaled(Velocities start, Velocities change, float amount)
{
    return (Velocities){add_scaled(start.linear, change.linear, amount),
                        add_scaled(start.angular, change.angular, amount)};
}

static Velocities minus(Velocities a, Velocities b)
{
    return plus_scaled(a, b, -1.0f);
}

static bool are_zero(Velocities velocities)
{
    return is_zero(velocities.linear) && is_zero(velocities.angular);
}

/* m/s, the fastest that any point within `radius` (m) of the centre moves. */
static float top_speed(Velocities velocities, float radius)
{
    return glms_vec3_norm(velocities.linear) + radius * glms_vec3_norm(velocities.angular);
}

static BodyPath *path_of(const HkWorld *world, const Body *body)
{
    return &world->soft_bodies.obstacles.paths.items[body->handle.slot];
}

static bool can_be_pushed(const Body *body)
{
    return body->moving && !body->fixed;
}

/* ---- Before the rigid bodies move ---- */

static bool is_at_start(const BodyPath *path, const HkBody *state)
{
    HkQuat a = path->start_orientation, b = state->orientation;
    return glms_vec3_eqv(path->start_position, state->position) && a.x == b.x && a.y == b.y && a.z == b.z &&
           a.w == b.w;
}

bool hk_record_path_starts(HkWorld *world)
{
    Obstacles *obstacles = &world->soft_bodies.obstacles;
    if (!ARRAY_RESERVE(obstacles->paths, world->bodies.count)) {
        world->out_of_memory = true;
        return false;
    }
    (void)ARRAY_RESERVE(obstacles->list, world->bodies.count);
    while (obstacles->paths.count < world->bodies.count)
        obstacles->paths.items[obstacles->paths.count++] = (BodyPath){0};

    for (int i = 0; i < world->bodies.count; i++) {
        const HkBody *state = &world->bodies.items[i]->state;
        int model_id = world->bodies.items[i]->shape.model_id;
        BodyPath *path = &obstacles->paths.items[i];
        bool has_changed = model_id != path->model_id || !is_at_start(path, state);
        *path = (BodyPath){.start_position = state->position,
                           .start_orientation = state->orientation,
                           .start_rotation = state->rotation,
                           .start = velocities_of(state),
                           .expected_push = path->expected_push,
                           .model_id = model_id,
                           .has_changed = has_changed,
                           .obstacle = -1};
    }
    return true;
}

/* Covers everywhere that the soft body could touch something in this step. */
static Aabb reach_of(const SoftBody *soft, float dt)
{
    Aabb aabb = EMPTY_AABB;
    float squared_speed = 0.0f;
    for (int i = 0; i < soft->particle_count; i++) {
        const ParticleProperties *properties = &soft->properties[i];
        aabb = aabb_union(&aabb, &(Aabb){soft->positions[i], soft->positions[i]});
        if (properties->hold == HOLD_PINNED)
            aabb = aabb_union(&aabb, &(Aabb){properties->anchor, properties->anchor});
        squared_speed = glm_max(squared_speed, glms_vec3_norm2(soft->velocities[i]));
    }
    float margin = soft->radius + (sqrtf(squared_speed) + SPEED_RESERVE) * dt;
    return (Aabb){glms_vec3_subs(aabb.low, margin), glms_vec3_adds(aabb.high, margin)};
}

static bool may_touch(const HkWorld *world, const SoftBody *soft, const Aabb *reach, const Body *body)
{
    return is_solid(body) && aabbs_overlap(reach, &body->proxy.aabb) &&
           !world->filter.groups_ignore[soft->group][body->group];
}

/* A soft body never sleeps, so this also keeps its neighbours awake. */
void hk_wake_bodies_near(HkWorld *world, const SoftBody *soft)
{
    Aabb reach = reach_of(soft, world->settings.dt);
    for (int i = 0; i < world->bodies.count; i++) {
        if (may_touch(world, soft, &reach, world->bodies.items[i]))
            hk_wake(world, world->bodies.items[i]);
    }
}

/* ---- Finding the obstacles ---- */

static vec3s no_longer_than(vec3s vector, vec3s limit)
{
    float squared = glms_vec3_norm2(vector);
    float most = glms_vec3_norm2(limit);
    return squared > most ? glms_vec3_scale(vector, sqrtf(most / squared)) : vector;
}

/* A push that lasts only makes up for what the body gains in each step. Any more was a blow, and is over. */
static void note_plan(BodyPath *path, const Body *body)
{
    path->planned = velocities_of(&body->state);
    Velocities gained = minus(path->planned, path->start);
    Velocities *expected = &path->expected_push;
    *expected = can_be_pushed(body) ? (Velocities){no_longer_than(expected->linear, gained.linear),
                                                   no_longer_than(expected->angular, gained.angular)}
                                    : (Velocities){0};
}

static void update_aabb(Obstacle *obstacle)
{
    const Body *stand_in = &obstacle->stand_in;
    obstacle->aabb = shape_type(&stand_in->shape)->aabb(&stand_in->shape, &stand_in->state, 0.0f);
}

/* Returns the index of the body's obstacle, which it adds if necessary; or -1 if memory has run out. */
static int obstacle_for(HkWorld *world, Body *body)
{
    Obstacles *obstacles = &world->soft_bodies.obstacles;
    BodyPath *path = path_of(world, body);
    Obstacle *obstacle = path->obstacle < 0 ? APPEND(world, obstacles->list) : NULL;
    if (!obstacle)
        return path->obstacle;

    vec3s travel = glms_vec3_sub(body->state.position, path->start_position);
    *obstacle = (Obstacle){
        .body = body, .stand_in = *body, .mean_velocity = glms_vec3_divs(travel, world->settings.dt)};
    obstacle->is_still_mesh =
        body->shape.kind == HK_MESH && !path->has_changed && is_at_start(path, &body->state);
    HkBody *state = &obstacle->stand_in.state;
    state->position = path->start_position;
    state->orientation = path->start_orientation;
    state->rotation = path->start_rotation;
    if (!can_be_pushed(body)) {
        state->inverse_mass = 0.0f;
        state->inverse_inertia = glms_mat3_zero();
    }
    update_aabb(obstacle);
    path->obstacle = obstacles->list.count - 1;
    return path->obstacle;
}

/* Fixed bodies come last, so that they have the last word. A cloth that is crushed against the floor then
 * sinks into the body on top of it, and not through the floor. */
static void find_neighbours(HkWorld *world, SoftBody *soft)
{
    Aabb reach = reach_of(soft, world->settings.dt);
    soft->neighbours.count = 0;
    (void)ARRAY_RESERVE(soft->neighbours, world->bodies.count);
    for (int fixed = 0; fixed < 2; fixed++) {
        for (int i = 0; i < world->bodies.count; i++) {
            Body *body = world->bodies.items[i];
            if (body->fixed != fixed || !may_touch(world, soft, &reach, body))
                continue;
            int index = obstacle_for(world, body);
            int *entry = index >= 0 ? APPEND(world, soft->neighbours) : NULL;
            if (entry)
                *entry = index;
        }
    }
}

void hk_find_obstacles(HkWorld *world)
{
    world->soft_bodies.obstacles.list.count = 0;
    for (int i = 0; i < world->bodies.count; i++)
        note_plan(path_of(world, world->bodies.items[i]), world->bodies.items[i]);
    FOR_EACH_SOFT_BODY (soft, world) {
        find_neighbours(world, soft);
        for (int i = 0; i < soft->attached.count; i++)
            obstacle_for(world, world->bodies.items[soft->properties[soft->attached.items[i]].holder.slot]);
    }
}

/* ---- The substeps ---- */

/* How fast a body is leaving its path: the push so far, and what is left of the loan. */
static Velocities drift_of(const HkWorld *world, const Body *body)
{
    const BodyPath *path = path_of(world, body);
    Velocities push = minus(velocities_of(&body->state), path->planned);
    /* A body that got its gravity in shares has fallen less far, and needs a smaller loan. */
    float spared = 0.5f - velocity_age(world, body) / world->settings.dt;
    return plus_scaled(push, path->expected_push, world->soft_bodies.obstacles.fraction_left - spared);
}

static void update_velocities(const HkWorld *world, Obstacle *obstacle)
{
    Velocities along_path = {obstacle->mean_velocity, path_of(world, obstacle->body)->planned.angular};
    obstacle->unpushed = plus_scaled(along_path, drift_of(world, obstacle->body), 1.0f);
    set_velocities(&obstacle->stand_in.state, obstacle->unpushed);
}

void hk_start_obstacles(HkWorld *world, float fraction_left, float dt)
{
    Obstacles *obstacles = &world->soft_bodies.obstacles;
    obstacles->fraction_left = fraction_left;
    for (int i = 0; i < obstacles->list.count; i++) {
        Obstacle *obstacle = &obstacles->list.items[i];
        const Body *body = obstacle->body;
        update_velocities(world, obstacle);
        float lever = shape_type(&body->shape)->is_round ? 0.0f : body->outer_radius;
        obstacle->travel = dt * top_speed(obstacle->unpushed, lever);
    }
}

/* Returns whether the solver has changed the motion of any obstacle noticeably. */
static bool follow_solver(const HkWorld *world)
{
    const Obstacles *obstacles = &world->soft_bodies.obstacles;
    bool changed = false;
    for (int i = 0; i < obstacles->list.count; i++) {
        Obstacle *obstacle = &obstacles->list.items[i];
        Velocities before = velocities_of(&obstacle->stand_in.state);
        update_velocities(world, obstacle);
        changed |= top_speed(minus(obstacle->unpushed, before), obstacle->body->outer_radius) > SETTLED_SPEED;
    }
    return changed;
}

void hk_pass_pushes_on(HkWorld *world)
{
    const Obstacles *obstacles = &world->soft_bodies.obstacles;
    bool unsettled = false;
    for (int i = 0; i < obstacles->list.count; i++) {
        Obstacle *obstacle = &obstacles->list.items[i];
        HkBody *state = &obstacle->body->state;
        Velocities push = minus(velocities_of(&obstacle->stand_in.state), obstacle->unpushed);
        if (can_be_pushed(obstacle->body) && !are_zero(push)) {
            set_velocities(state, plus_scaled(velocities_of(state), push, 1.0f));
            unsettled = true;
        }
    }
    for (int pass = 0; unsettled && pass < MAX_PASSES_PER_PUSH; pass++) {
        hk_solve_one_more_pass(world);
        unsettled = follow_solver(world);
    }
}

static void move_stand_in(const HkWorld *world, Obstacle *obstacle, float dt)
{
    HkBody *state = &obstacle->stand_in.state;
    if (are_zero(velocities_of(state)))
        return;
    world->hooks.integrate_position(state, dt);
    if (!is_zero(state->angular_velocity))
        hk_turn_simply(world, state, dt);
    obstacle->total_turn = add_scaled(obstacle->total_turn, state->angular_velocity, dt);
    update_aabb(obstacle);
}

void hk_move_obstacles(HkWorld *world, float dt)
{
    const Obstacles *obstacles = &world->soft_bodies.obstacles;
    for (int i = 0; i < obstacles->list.count; i++)
        move_stand_in(world, &obstacles->list.items[i], dt);

    /* The solver may have passed a push on to bodies that are far from any soft body. */
    for (int i = 0; i < world->moving.count; i++) {
        BodyPath *path = path_of(world, world->moving.items[i]);
        Velocities drift = drift_of(world, world->moving.items[i]);
        path->shift = add_scaled(path->shift, drift.linear, dt);
        path->turn = add_scaled(path->turn, drift.angular, dt);
    }
}

void hk_apply_pushes(HkWorld *world)
{
    for (int i = 0; i < world->moving.count; i++) {
        Body *body = world->moving.items[i];
        BodyPath *path = path_of(world, body);
        if (!can_be_pushed(body))
            continue;
        path->expected_push = minus(velocities_of(&body->state), path->planned);
        body->state.position = glms_vec3_add(body->state.position, path->shift);
        body->solver.pending_turn = path->turn;
        world->solver.any_pending_turns = true;
        note_movement(world, body);
    }
    hk_apply_pending_turns(world);
}
