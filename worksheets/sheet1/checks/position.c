/* The cases and laws that task 1.1 (Moving a body) is checked with. */
#include "checker/cases/checks.h"

typedef IntegratePositionCall Call;

static void examples(Cases *cases)
{
    Call call = {.body = body_moving(2, xyz(4, 0, 0)), .dt = 0.5f};
    EXAMPLE(cases, "A body should go as far as its velocity carries it in dt seconds.", call);

    call.body = body_at(2, xyz(1, 2, 3));
    EXAMPLE(cases, "A body at rest should stay where it is.", call);

    call.body.velocity = xyz(2, -4, 6);
    EXAMPLE(cases, "A body should move on from where it is, along all three axes.", call);

    call.body.acceleration = xyz(8, 0, 0);
    EXAMPLE(cases, "Only the velocity should move a body: its acceleration is in there already.", call);

    call.body = body_moving(0, xyz(4, 0, 0));
    SPECIAL_EXAMPLE(cases, "A fixed body (inverse mass 0) should move with its velocity too.", call);
}

static void draw(Dice *dice, Call *call)
{
    call->body = dice_body(dice);
    call->dt = dice_size(dice, 1e-5f, 10);
    call->body.position = dice_place(dice, glms_vec3_norm(call->body.velocity) * call->dt);
}

static void make_special(Dice *dice, Call *call)
{
    (void)dice;
    make_fixed(&call->body);
}

static bool follows_velocity(const Call *given, const Call *got)
{
    return change_is_along(given->body.position, got->body.position, given->body.velocity);
}

HOOK_CHECKS(integrate_position, .rule = "A body should go as far as its velocity carries it, at any scale.",
            .examples = examples, .draw = draw, .make_special = make_special,
            .laws = {{follows_velocity, "It should move in the direction of its velocity."}});
