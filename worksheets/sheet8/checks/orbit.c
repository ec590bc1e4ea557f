/* The cases and laws that task 8.4 (A velocity function of your own) is checked with. */
#include "checker/cases/checks.h"

typedef IntegrateOrbitVelocityCall Call;

/* A body of 2 kg at rest near a planet at the origin. The step takes half a second. */
static Call falling_from(vec3s position)
{
    return (Call){.body = body_at(2, position), .planet = {xyz(0, 0, 0), 32}, .damping = 1, .dt = 0.5f};
}

static void examples(Cases *cases)
{
    EXAMPLE(cases, "A body should fall toward the planet, whatever its mass.", falling_from(xyz(2, 0, 0)));
    EXAMPLE(cases, "Twice as far off, gravity should be a quarter as strong.", falling_from(xyz(0, -4, 0)));

    Call call = falling_from(xyz(5, 0, 2));
    call.planet.centre = xyz(5, 0, 0);
    EXAMPLE(cases, "The planet need not stand at the origin.", call);

    call = falling_from(xyz(2, 0, 0));
    call.body.acceleration = xyz(0, 6, 0);
    EXAMPLE(cases, "The body's own acceleration should still act.", call);

    call = falling_from(xyz(2, 0, 0));
    call.body.velocity = xyz(0, 8, 0);
    call.damping = 0.25f;
    EXAMPLE(cases, "The old velocity should still be damped.", call);

    call.body.position = xyz(0, 0, 0);
    SPECIAL_EXAMPLE(cases, "At the planet's centre there should be no gravity, but still damping.", call);
    SPECIAL_EXAMPLE(cases, "Closer than HK_TINY_DISTANCE there should be no gravity.",
                    falling_from(xyz(0.9f * HK_TINY_DISTANCE, 0, 0)));
    call = falling_from(xyz(1.1f * HK_TINY_DISTANCE, 0, 0));
    call.planet.strength = 1e-11f;
    SPECIAL_EXAMPLE(cases, "A little further off than HK_TINY_DISTANCE there should be gravity.", call);
}

static void draw(Dice *dice, Call *call)
{
    const float distance = dice_size(dice, 1e-3f, 1e7f);
    /* Gravity, the body's own acceleration and the damping each change the velocity by roughly this much. */
    const float change = dice_size(dice, 1e-3f, 1e3f);
    call->dt = dice_size(dice, 1e-4f, 1);
    call->damping = dice_chance(dice, 0.2f) ? 1 : dice_between(dice, 0.05f, 1);
    call->planet.centre = dice_place(dice, distance / 3);
    call->planet.strength = dice_size(dice, 0.2f, 5) * change / call->dt * distance * distance;
    call->body = dice_body(dice);
    call->body.position = moved(call->planet.centre, dice_direction(dice), distance);
    call->body.velocity = dice_place(dice, change);
    call->body.acceleration = dice_place(dice, change / call->dt);
}

static void make_special(Dice *dice, Call *call)
{
    (void)dice;
    make_fixed(&call->body);
}

static bool fixed_body_keeps_its_velocity(const Call *given, const Call *got)
{
    return given->body.inverse_mass > 0 || glms_vec3_eqv(given->body.velocity, got->body.velocity);
}

HOOK_CHECKS(integrate_orbit_velocity,
            .rule = "The velocity should change as in task 1.2, under the planet's gravity at the body.",
            .examples = examples, .draw = draw, .make_special = make_special,
            .laws = {{fixed_body_keeps_its_velocity, "A fixed body should keep its velocity."}});
