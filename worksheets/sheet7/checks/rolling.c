/* The cases and laws that task 7.4 (Rolling resistance) is checked with. */
#include "touching.h"

typedef PrepareTurningAxisCall Prepare;
typedef ApplyTurningFrictionCall Apply;

/* Two bodies and an axis along z. A moment of inertia of 0 makes that body fixed. */
static Prepare about_z(float moment_a, float moment_b)
{
    return (Prepare){.about = xyz(0, 0, 1),
                     .a = round_body(moment_a * 5, moment_a, xyz(0, 0, 0)),
                     .b = round_body(moment_b * 5, moment_b, xyz(0, 1, 0))};
}

static void prepare_examples(Cases *cases)
{
    EXAMPLE(cases, "Both bodies should count toward how hard the axis is to turn.", about_z(2, 8));

    Prepare call = about_z(2, 8);
    call.axis = (HkAxis){.direction = xyz(1, 0, 0), .impulse = 3};
    EXAMPLE(cases, "Every field should be set afresh, whatever it held before.", call);

    SPECIAL_EXAMPLE(cases, "Against a fixed body, the axis's mass should be the other's moment.",
                    about_z(0, 4));
    SPECIAL_EXAMPLE(cases, "Between two fixed bodies, the axis's mass should be 0.", about_z(0, 0));
    make_heavy(&call.a);
    make_heavy(&call.b);
    SPECIAL_EXAMPLE(cases, HEAVY_IS_NOT_FIXED, call);
}

static void prepare_draw(Dice *dice, Prepare *call)
{
    call->about = dice_direction(dice);
    call->a = dice_rigid_body(dice);
    call->b = dice_rigid_body(dice);
}

static void prepare_special(Dice *dice, Prepare *call)
{
    make_fixed(dice_chance(dice, 0.5f) ? &call->a : &call->b);
}

HOOK_CHECKS(prepare_turning_axis, .rule = "The axis should only turn the bodies, about the given direction.",
            .examples = prepare_examples, .draw = prepare_draw, .make_special = prepare_special);

static Apply with_axis(Dice *dice, Prepare prepared)
{
    ASK_SOLUTION(dice, prepare_turning_axis, &prepared);
    return (Apply){.axis = prepared.axis, .a = prepared.a, .b = prepared.b};
}

/* Body b spins about z, while body a is at rest. */
static Apply spinning(Cases *cases, float moment_a, float moment_b, float spin, float limit)
{
    Apply call = with_axis(cases_dice(cases), about_z(moment_a, moment_b));
    call.b.angular_velocity.z = spin;
    call.limit = limit;
    return call;
}

static void apply_examples(Cases *cases)
{
    EXAMPLE(cases, "With a high limit, the bodies should go on turning together.",
            spinning(cases, 2, 8, 5, 100));
    EXAMPLE(cases, "The total should not pass the limit.", spinning(cases, 2, 8, -5, 4));
    EXAMPLE(cases, "The limit should hold in both directions.", spinning(cases, 2, 8, 5, 4));

    Apply call = spinning(cases, 2, 8, 5, 4);
    call.axis.impulse = -3;
    EXAMPLE(cases, "What earlier passes gave should count toward the limit.", call);

    call.limit = 0;
    SPECIAL_EXAMPLE(cases, "With a limit of 0, the total should be taken back.", call);
    call.b.angular_velocity.z = 0;
    call.limit = 4;
    SPECIAL_EXAMPLE(cases, "A total that keeps the bodies from turning should stay.", call);
    call.limit = 2;
    SPECIAL_EXAMPLE(cases, "Even with no turning, a total beyond the limit should be cut back to it.", call);
    SPECIAL_EXAMPLE(cases, "A fixed body should keep its spin.", spinning(cases, 0, 8, 5, 4));
    SPECIAL_EXAMPLE(cases, "Two fixed bodies should be left alone.", spinning(cases, 0, 0, 5, 4));
}

static void apply_draw(Dice *dice, Apply *call)
{
    const float spin = dice_size(dice, 1e-5f, 1e3f);
    Prepare prepared = {.about = dice_direction(dice)};
    prepared.a = dice_toucher(dice, spin);
    prepared.b = dice_toucher(dice, spin);
    *call = with_axis(dice, prepared);
    const float stopping = spin / (call->a.inverse_mass + call->b.inverse_mass);
    call->axis.impulse = dice_between(dice, -stopping / 4, stopping / 4);
    call->limit = dice_size(dice, stopping / 30, stopping * 3);
}

static bool keeps_the_limit(const Apply *given, const Apply *got)
{
    return fabsf(got->axis.impulse) <= 1.001f * given->limit;
}

HOOK_CHECKS(apply_turning_friction,
            .rule = "The impulse should stop as much of the turning as the limit allows.",
            .examples = apply_examples, .draw = apply_draw,
            .laws = {{keeps_the_limit, "The total should stay between -limit and limit."}});
