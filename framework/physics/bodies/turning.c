/* Part of phase 6: how a body turns. */
#include "physics/world.h"

void hk_turn_simply(const HkWorld *world, HkBody *state, float dt)
{
    world->hooks.integrate_orientation(state, dt);
    state->rotation = world->hooks.quat_get_rotation_matrix(state->orientation);
}

static void turn(const HkWorld *world, Body *body, float dt)
{
    world->hooks.integrate_orientation(&body->state, dt);
    hk_update_matrices(world, body);
}

/* Turns a body about one of its principal axes. It turns only by the difference between the spin that its
 * momentum gives it about that axis, and the spin that a ball with the moment `ball_moment` would have. */
static void twist(const HkWorld *world, Body *body, vec3s momentum, int axis, float ball_moment, float dt)
{
    HkBody *state = &body->state;
    float extra = 1.0f / state->inertia.raw[axis] - 1.0f / ball_moment;
    if (extra == 0.0f)
        return;
    vec3s about = body->principal_axes ? glms_mat3_mulv(state->rotation, body->principal_axes->col[axis])
                                       : state->rotation.col[axis];
    state->angular_velocity = glms_vec3_scale(about, extra * glms_vec3_dot(momentum, about));
    hk_turn_simply(world, state, dt);
}

/* Turns a body whose moments of inertia differ. This formula is given by the engine, and is not a hook.
 *
 * Such a body keeps its angular momentum as it turns, but not its angular velocity. The motion is split into
 * simple turns (a splitting method): the body turns about its momentum as if it were a ball whose moment of
 * inertia is the middle one of its three, and twists about the axes of the other two to make up the
 * difference. Each of these turns is exact at any speed, so errors in the energy do not build up, however
 * thin the body is. */
static void tumble(const HkWorld *world, Body *body, float dt)
{
    HkBody *state = &body->state;
    const float *moments = state->inertia.raw;
    int smallest = moments[1] < moments[0] ? 1 : 0;
    int largest = 1 - smallest;
    if (moments[2] < moments[smallest])
        smallest = 2;
    else if (moments[2] > moments[largest])
        largest = 2;
    float middle = moments[3 - smallest - largest];

    /* The twists must alternate often enough. The turn about the momentum can come last, as it commutes with
     * them. */
    float wanted = glms_vec3_norm(state->angular_velocity) * dt / MAX_TUMBLE;
    int pieces = wanted > 1.0f ? (int)ceilf(glm_min(wanted, MAX_SUBSTEPS)) : 1;
    float piece = dt / (float)pieces;
    vec3s momentum = spin_momentum_of(&world->hooks, body);
    for (int i = 0; i < pieces; i++) {
        twist(world, body, momentum, largest, middle, 0.5f * piece);
        twist(world, body, momentum, smallest, middle, piece);
        twist(world, body, momentum, largest, middle, 0.5f * piece);
    }
    state->angular_velocity = glms_vec3_divs(momentum, middle);
    turn(world, body, dt);
    state->angular_velocity = glms_mat3_mulv(state->inverse_inertia, momentum);
}

/* Tumbling makes no difference to a body that lies on others and turns so slowly that its weight rules its
 * motion. */
static bool only_wobbles(const HkWorld *world, const Body *body)
{
    return body->motion.rests_on_contact &&
           glms_vec3_norm2(body->state.angular_velocity) * body->outer_radius <
               MAX_WOBBLE * glms_vec3_norm(world->settings.gravity);
}

void hk_turn_body(const HkWorld *world, Body *body, float dt)
{
    const HkBody *state = &body->state;
    bool free_to_turn = glms_vec3_min(state->inertia) > 0.0f;
    if (free_to_turn && !has_isotropic_inertia(state) && !only_wobbles(world, body))
        tumble(world, body, dt);
    else
        turn(world, body, dt);
}
