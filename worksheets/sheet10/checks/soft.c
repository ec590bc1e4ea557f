/* The cases and laws that task 10.5 (Soft constraints) is checked with. */
#include "rows.h"

/* ---- softness_from_frequency ---- */

typedef SoftnessFromFrequencyCall Tune;

static void tune_examples(Cases *cases)
{
    EXAMPLE(cases, "On this spring, the mass should oscillate once a second.",
            (Tune){.mass = 2, .frequency = 1});
    EXAMPLE(cases, "Three times the frequency should take nine times the stiffness.",
            (Tune){.mass = 2, .frequency = 3});
    EXAMPLE(cases, "A damping ratio of 1 should give just enough damping to prevent oscillation.",
            (Tune){.mass = 2, .frequency = 3, .damping_ratio = 1});
    EXAMPLE(cases, "The damping should be in proportion to the damping ratio.",
            (Tune){.mass = 5, .frequency = 3, .damping_ratio = 0.1f});

    SPECIAL_EXAMPLE(cases, "A mass of 0 should need no spring and no damper.",
                    (Tune){.frequency = 3, .damping_ratio = 0.5f});
    SPECIAL_EXAMPLE(cases, "A frequency of 0 should need no spring and no damper.",
                    (Tune){.mass = 2, .damping_ratio = 0.5f});
}

static void draw_tune(Dice *dice, Tune *call)
{
    call->mass = dice_size(dice, 1e-3f, 1e5f);
    call->frequency = dice_size(dice, 0.02f, 1e3f);
    call->damping_ratio = dice_size(dice, 0.01f, 20);
}

static bool neither_is_negative(const Tune *given, const Tune *got)
{
    (void)given;
    return got->result.stiffness >= 0 && got->result.damping >= 0;
}

HOOK_CHECKS(softness_from_frequency,
            .rule = "On that spring and damper, the mass should have this frequency and this damping ratio.",
            .examples = tune_examples, .draw = draw_tune,
            .laws = {{neither_is_negative, "Neither the stiffness nor the damping should be negative."}});

/* ---- soft_row_impulse ---- */

typedef SoftRowImpulseCall Soft;

/* A row of mass 2, for half a second. */
static Soft sprung(float position, float speed, float stiffness, float damping)
{
    return (Soft){.row = {position, speed, 2, 0}, .softness = {stiffness, damping}, .dt = 0.5f};
}

static void soft_examples(Cases *cases)
{
    EXAMPLE(cases, "A stretched spring should pull with the force that it has at the end of the step.",
            sprung(3, 0, 8, 0));
    EXAMPLE(cases, "A damper should resist the speed that the row has at the end of the step.",
            sprung(0, 6, 0, 4));
    EXAMPLE(cases, "A spring should resist the stretch that the row is about to give it.",
            sprung(0, 5, 8, 0));
    Soft call = sprung(3, 2, 8, 8);
    EXAMPLE(cases, "The spring and the damper should act together.", call);
    call.row.impulse = -4;
    EXAMPLE(cases, "What the running total has delivered already should not be given again.", call);
    EXAMPLE(cases, "A very stiff spring should bring the row to 0 in one step, and no further.",
            sprung(3, 0, 1e6f, 0));

    call.softness = (HkSoftness){0};
    SPECIAL_EXAMPLE(cases, "With no spring and no damper, the whole total should be taken back.", call);
}

static void draw_soft(Dice *dice, Soft *call)
{
    const float speed = dice_size(dice, 1e-3f, 1e2f);
    call->dt = dice_size(dice, 1e-3f, 0.5f);
    call->row = dice_row(dice, speed, call->dt);
    const float mass_per_time = call->row.mass / call->dt;
    call->softness.stiffness = mass_per_time / call->dt * dice_size(dice, 1e-3f, 1e3f);
    call->softness.damping = dice_chance(dice, 0.2f) ? 0 : mass_per_time * dice_size(dice, 1e-3f, 1e2f);
}

static void remove_spring(Dice *dice, Soft *call)
{
    call->softness.stiffness = 0;
    if (dice_chance(dice, 0.4f))
        call->softness.damping = 0;
}

static void align_soft(const Soft *given, const Soft *expected, Soft *got)
{
    forgive_rounding(impulse_scale(&given->row, given->dt), expected->result, &got->result);
}

/* J, of the row's motion and of its spring. */
static float energy_of(const Soft *given, float position, float speed)
{
    return (given->row.mass * speed * speed + given->softness.stiffness * position * position) / 2;
}

static bool makes_no_energy(const Soft *given, const Soft *got)
{
    const HkJointRow *row = &given->row;
    const float before = row->speed - row->impulse / row->mass, after = row->speed + got->result / row->mass;
    return energy_of(given, row->position + after * given->dt, after) <=
           1.001f * energy_of(given, row->position, before) + 1e-6f * energy_of(given, 0, row->speed);
}

HOOK_CHECKS(
    soft_row_impulse,
    .rule = "The new total should be dt times the force that the spring and the damper have at the end "
            "of the step.",
    .examples = soft_examples, .draw = draw_soft, .make_special = remove_spring, .align = align_soft,
    .result_is_like = "impulse",
    .laws = {
        {makes_no_energy,
         "The energy of the motion and that in the spring should not add up to more at the end of the step "
         "than at its start. Remember that the row's speed stretches the spring during the step."}});
