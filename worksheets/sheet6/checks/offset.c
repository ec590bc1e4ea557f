/* The cases and laws that task 6.2 (Pushing off centre) is checked with. */
#include "turning.h"

typedef void AddPush(Cases *cases, const char *sentence, bool special, const HkBody *body, vec3s push,
                     vec3s offset);

/* Both hooks are checked with the same examples, in which a "push" is either a force or an impulse. */
static void add_pushes(Cases *cases, AddPush *add)
{
    HkBody body = round_body(2, 4, xyz(0, 0, 0));
    const vec3s push = xyz(6, 0, 0);
    add(cases, "A push on the centre should move the body and not turn it.", false, &body, push,
        xyz(0, 0, 0));
    add(cases, "A push off centre should move the centre just as much, and turn the body too.", false, &body,
        push, xyz(0, 2, 0));
    add(cases, "A push whose line goes through the centre should not turn the body.", false, &body, push,
        xyz(-3, 0, 0));

    body.position = xyz(5, 7, 1);
    add(cases, "The offset is from the centre already, so the position should make no difference.", false,
        &body, push, xyz(0, 2, 0));
    give_a_third_turn(&body);
    add(cases, "The offset is in world axes already, so it should not turn with the body.", false, &body,
        push, xyz(0, 2, 0));
    body.velocity = body.acceleration = xyz(1, 2, 3);
    body.angular_velocity = body.torque = xyz(4, 5, 6);
    add(cases, "A push should add to what is there.", false, &body, push, xyz(0, 2, 0));

    make_fixed(&body);
    add(cases, "No push should change the motion of a fixed body.", true, &body, push, xyz(0, 2, 0));
}

static void draw_push(Dice *dice, HkBody *body, vec3s *push, vec3s *offset)
{
    *body = dice_rigid_body(dice);
    *push = dice_vector(dice, 1e-5f, 1e7f);
    *offset = dice_vector(dice, 1e-4f, 1e3f);
    /* Often start from 0, because large starting values would hide a small error. */
    if (dice_chance(dice, 0.5f))
        body->velocity = body->acceleration = body->angular_velocity = body->torque = xyz(0, 0, 0);
}

/* ---- apply_force_at ---- */

static void add_force(Cases *cases, const char *sentence, bool special, const HkBody *body, vec3s push,
                      vec3s offset)
{
    ADD_EXAMPLE(cases, sentence, special,
                ((ApplyForceAtCall){.body = *body, .force = push, .offset = offset}));
}

static void force_examples(Cases *cases)
{
    add_pushes(cases, add_force);
}

static void draw_force(Dice *dice, ApplyForceAtCall *call)
{
    draw_push(dice, &call->body, &call->force, &call->offset);
}

static void make_special_force(Dice *dice, ApplyForceAtCall *call)
{
    (void)dice;
    make_fixed(&call->body);
}

static void align_force(const ApplyForceAtCall *given, const ApplyForceAtCall *expected,
                        ApplyForceAtCall *got)
{
    align_torque(&given->body, &expected->body, &got->body);
}

static bool accelerates_along_force(const ApplyForceAtCall *given, const ApplyForceAtCall *got)
{
    return change_is_along(given->body.acceleration, got->body.acceleration, given->force);
}

static bool torque_is_across_force(const ApplyForceAtCall *given, const ApplyForceAtCall *got)
{
    const vec3s added = glms_vec3_sub(got->body.torque, given->body.torque);
    const float size = glms_vec3_norm(given->body.torque) + glms_vec3_norm(got->body.torque);
    return is_near(glms_vec3_dot(added, given->force), 0, size * glms_vec3_norm(given->force));
}

HOOK_CHECKS(apply_force_at, .rule = "A force should add to the acceleration and to the torque, at any scale.",
            .examples = force_examples, .draw = draw_force, .make_special = make_special_force,
            .align = align_force,
            .laws = {{accelerates_along_force, "The centre should accelerate in the direction of the force."},
                     {torque_is_across_force, "A force's torque should be at right angles to the force."}});

/* ---- apply_impulse_at ---- */

static void add_impulse(Cases *cases, const char *sentence, bool special, const HkBody *body, vec3s push,
                        vec3s offset)
{
    ADD_EXAMPLE(cases, sentence, special,
                ((ApplyImpulseAtCall){.body = *body, .impulse = push, .offset = offset}));
}

static void impulse_examples(Cases *cases)
{
    add_pushes(cases, add_impulse);
}

static void draw_impulse(Dice *dice, ApplyImpulseAtCall *call)
{
    draw_push(dice, &call->body, &call->impulse, &call->offset);
}

static void make_special_impulse(Dice *dice, ApplyImpulseAtCall *call)
{
    (void)dice;
    make_fixed(&call->body);
}

static bool moves_along_impulse(const ApplyImpulseAtCall *given, const ApplyImpulseAtCall *got)
{
    return change_is_along(given->body.velocity, got->body.velocity, given->impulse);
}

HOOK_CHECKS(apply_impulse_at,
            .rule = "An impulse should change the velocity and the spin, however the body is turned.",
            .examples = impulse_examples, .draw = draw_impulse, .make_special = make_special_impulse,
            .laws = {{moves_along_impulse, "The velocity should change in the direction of the impulse."}});
