/* The cases and laws that task 1.3 (Newton's second law) is checked with. */
#include "checker/cases/checks.h"

typedef ApplyForceCall Call;

static void examples(Cases *cases)
{
    Call call = {.body = body_at(2, xyz(0, 0, 0)), .force = xyz(10, 0, 0)};
    EXAMPLE(cases, "The heavier a body is, the less a force should accelerate it.", call);

    call.body.acceleration = xyz(1, 2, 3);
    call.force = xyz(2, -4, 8);
    EXAMPLE(cases, "A force should add to those that came before it.", call);

    make_fixed(&call.body);
    SPECIAL_EXAMPLE(cases, "No force should accelerate a fixed body.", call);
    make_heavy(&call.body);
    call.force = xyz(1e6f, 0, 0);
    SPECIAL_EXAMPLE(cases, HEAVY_IS_NOT_FIXED, call);
}

static void draw(Dice *dice, Call *call)
{
    call->body = dice_body(dice);
    call->force = dice_vector(dice, 1e-5f, 1e7f);
    /* Often start with no acceleration, because a large one would hide a small error. */
    if (dice_chance(dice, 0.5f))
        call->body.acceleration = xyz(0, 0, 0);
}

static void make_special(Dice *dice, Call *call)
{
    (void)dice;
    make_fixed(&call->body);
}

static bool follows_force(const Call *given, const Call *got)
{
    return change_is_along(given->body.acceleration, got->body.acceleration, given->force);
}

HOOK_CHECKS(apply_force, .rule = "The acceleration should grow by Newton's second law, at any scale.",
            .examples = examples, .draw = draw, .make_special = make_special,
            .laws = {{follows_force, "The acceleration should change in the direction of the force."}});
