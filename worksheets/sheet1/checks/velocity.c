/* The cases and laws that task 1.2 (Gravity and damping) is checked with. */
#include "checker/cases/checks.h"

typedef IntegrateVelocityCall Call;

static void examples(Cases *cases)
{
    const Call coasting = {.body = body_moving(2, xyz(8, 0, 0)), .damping = 1, .dt = 0.5f};
    EXAMPLE(cases, "With no gravity, no force and a damping of 1, the velocity should not change.", coasting);

    Call call = coasting;
    call.gravity = xyz(0, -10, 0);
    EXAMPLE(cases, "Gravity should act for dt seconds, and on a body of any mass alike.", call);

    call = coasting;
    call.body.acceleration = xyz(2, 4, 6);
    EXAMPLE(cases, "The body's own acceleration should act for dt seconds.", call);

    call = coasting;
    call.damping = 0.25f;
    call.dt = 1;
    EXAMPLE(cases, "After one whole second, the fraction `damping` of the velocity should be left.", call);
    call.dt = 0.5f;
    EXAMPLE(cases, "Two half seconds of damping should leave as much as one whole second.", call);
    call.gravity = xyz(0, -10, 0);
    EXAMPLE(cases, "Only the old velocity should be damped, not what this step adds.", call);

    call.damping = 0;
    SPECIAL_EXAMPLE(cases, "A damping of 0 should leave nothing of the old velocity.", call);
    call.damping = 0.25f;
    call.body = body_moving(1e9f, xyz(8, 0, 0));
    SPECIAL_EXAMPLE(cases, HEAVY_IS_NOT_FIXED, call);
    make_fixed(&call.body);
    SPECIAL_EXAMPLE(cases, "A fixed body should keep its velocity.", call);
}

static void draw(Dice *dice, Call *call)
{
    call->body = dice_body(dice);
    call->gravity = dice_vector(dice, 1e-3f, 1e3f);
    call->damping = dice_chance(dice, 0.5f) ? dice_between(dice, 0.5f, 1) : dice_size(dice, 1e-4f, 1);
    call->dt = dice_size(dice, 1e-5f, 4);
}

static void make_special(Dice *dice, Call *call)
{
    (void)dice;
    make_fixed(&call->body);
}

HOOK_CHECKS(integrate_velocity,
            .rule = "The old velocity should be damped, and both accelerations then act for dt seconds.",
            .examples = examples, .draw = draw, .make_special = make_special);
