/* The cases and laws that task 8.5 (Moving a body by hand) is checked with. */
#include "checker/cases/checks.h"

typedef SlewToCall Call;

/* A body at (1, 2, 0) that has half a second to reach its target. */
static Call heading_for(vec3s target, float mass)
{
    return (Call){.body = body_at(mass, xyz(1, 2, 0)), .target = target, .dt = 0.5f};
}

static void examples(Cases *cases)
{
    EXAMPLE(cases, "The velocity should take the body to the target in dt seconds.",
            heading_for(xyz(4, 2, 0), 2));

    Call call = heading_for(xyz(1, 0, 0), 2);
    call.body.velocity = xyz(0, 0, 7);
    EXAMPLE(cases, "The old velocity should not matter.", call);

    call.target = call.body.position;
    SPECIAL_EXAMPLE(cases, "A body that is at its target should stop.", call);
    SPECIAL_EXAMPLE(cases, "A fixed body should be given its velocity too.", heading_for(xyz(4, 2, 0), 0));
}

static void draw(Dice *dice, Call *call)
{
    const float distance = dice_size(dice, 1e-5f, 1e4f);
    call->dt = dice_size(dice, 1e-4f, 10);
    call->body = dice_body(dice);
    call->body.position = dice_place(dice, distance);
    call->body.velocity = dice_place(dice, distance / call->dt);
    call->target = moved(call->body.position, dice_direction(dice), distance);
}

static void make_special(Dice *dice, Call *call)
{
    (void)dice;
    make_fixed(&call->body);
}

HOOK_CHECKS(slew_to, .rule = "The next step should take the body exactly to the target.",
            .examples = examples, .draw = draw, .make_special = make_special);
