/* The cases and laws that task 10.4 (Limits and motors) is checked with. */
#include "rows.h"

/* ---- limit_row_impulse ---- */

typedef LimitRowImpulseCall Limit;

/* A row of mass 2, between stops at -1 and 3, for half a second. */
static Limit between_stops(float position, float speed, float total)
{
    return (Limit){.row = {position, speed, 2, total}, .lower = -1, .upper = 3, .dt = 0.5f};
}

static void limit_examples(Cases *cases)
{
    EXAMPLE(cases, "A row that would pass the lower stop should be slowed, so that it just gets there.",
            between_stops(0, -5, 0));
    EXAMPLE(cases, "The upper stop should push the other way.", between_stops(2, 6, 0));
    EXAMPLE(cases, "A row that will reach neither stop should be left alone.", between_stops(2, 1, 0));
    EXAMPLE(cases,
            "A fast row should be held by the stop that it is heading for, even if the other is nearer.",
            between_stops(0, 10, 0));
    EXAMPLE(cases, "The result should be only what is to be added to the running total.",
            between_stops(0, -5, 4));
    EXAMPLE(cases, "Where earlier passes pushed too hard, some of the total should be taken back.",
            between_stops(0, -1, 8));
    EXAMPLE(cases, "A stop should not pull, so no more than the whole total should be taken back.",
            between_stops(0, 3, 4));

    SPECIAL_EXAMPLE(cases, "A row that is beyond a stop should not move further out.",
                    between_stops(4, 3, 0));
    SPECIAL_EXAMPLE(cases, "A row that rests beyond a stop should not be driven back.",
                    between_stops(-2, 0, 0));
    SPECIAL_EXAMPLE(cases, "A row that is beyond a stop should be free to come back.",
                    between_stops(4, -1, 0));
    SPECIAL_EXAMPLE(cases,
                    "A row that comes back from beyond one stop should be free to go as far as the other.",
                    between_stops(4, -9, 0));
    SPECIAL_EXAMPLE(cases, "A row that comes back from beyond one stop should still be held by the other.",
                    between_stops(-2, 13, 0));
    Limit call = between_stops(3, -2, 0);
    call.lower = call.upper;
    SPECIAL_EXAMPLE(cases, "Two stops at the same place should hold the row still.", call);
}

static void draw_limit(Dice *dice, Limit *call)
{
    const float speed = dice_size(dice, 1e-3f, 1e2f);
    call->dt = dice_size(dice, 1e-3f, 0.5f);
    call->row = dice_row(dice, speed, call->dt);
    call->lower = call->row.position - speed * call->dt * dice_between(dice, 0.05f, 2);
    call->upper = call->row.position + speed * call->dt * dice_between(dice, 0.05f, 2);
}

static void make_special_limit(Dice *dice, Limit *call)
{
    /* Where a joint has only one stop, the engine puts the other this far away. */
    const float far_away = 1e6f;
    const float width = call->upper - call->lower;
    const int kind = dice_below(dice, 6);
    if (kind == 0)
        call->lower -= far_away;
    else if (kind == 1)
        call->upper += far_away;
    else if (kind == 2)
        call->lower = call->upper;
    else
        call->row.position += dice_sign(dice) * width;
}

static void align_limit(const Limit *given, const Limit *expected, Limit *got)
{
    forgive_rounding(impulse_scale(&given->row, given->dt), expected->result, &got->result);
}

/* Where the row will be after dt, once it has had the impulse. */
static float end_of(const Limit *given, const Limit *got)
{
    return given->row.position + (given->row.speed + got->result / given->row.mass) * given->dt;
}

static bool is_about(const Limit *given, float position, float other)
{
    return is_near(position, other, impulse_scale(&given->row, given->dt) / given->row.mass * given->dt);
}

static bool passes_no_stop(const Limit *given, const Limit *got)
{
    const float end = end_of(given, got), start = given->row.position;
    return is_about(given, end, glm_clamp(end, fminf(given->lower, start), fmaxf(given->upper, start)));
}

static bool pushes_only_from_a_stop(const Limit *given, const Limit *got)
{
    const float total = given->row.impulse + got->result, end = end_of(given, got);
    if (is_near(total, 0, impulse_scale(&given->row, given->dt)))
        return true;
    return is_about(given, end, total > 0 ? fminf(end, given->lower) : fmaxf(end, given->upper));
}

HOOK_CHECKS(limit_row_impulse,
            .rule = "The new total should be the smallest one that keeps the row from passing a stop.",
            .examples = limit_examples, .draw = draw_limit, .make_special = make_special_limit,
            .align = align_limit, .result_is_like = "impulse",
            .laws = {{passes_no_stop, "With its new speed, the row should not pass a stop within dt, or move "
                                      "further beyond one."},
                     {pushes_only_from_a_stop,
                      "A stop only pushes, and only on a row that reaches it. Otherwise the running total "
                      "should end up as 0."}});

/* ---- motor_row_impulse ---- */

typedef MotorRowImpulseCall Motor;

/* A row of mass 2, with a motor of 20 N, for half a second. */
static Motor driven(float speed, float target_speed, float total)
{
    return (Motor){.row = {0, speed, 2, total}, .target_speed = target_speed, .max_force = 20, .dt = 0.5f};
}

static void motor_examples(Cases *cases)
{
    EXAMPLE(cases, "A motor that is strong enough should bring the row to its target speed.",
            driven(1, 4, 0));
    EXAMPLE(cases, "A motor should give no more than its greatest force delivers in dt.", driven(1, 9, 0));
    EXAMPLE(cases, "A motor should be just as strong backward.", driven(1, -9, 0));
    EXAMPLE(cases, "The result should be only what is to be added to the running total.", driven(1, 2, 3));
    EXAMPLE(cases, "It is the running total that should stay within the limit.", driven(1, 4, 7));
    EXAMPLE(cases, "A motor should be able to go from full forward to full backward in one pass.",
            driven(20, 4, 10));

    Motor call = driven(1, 4, 3);
    call.max_force = 0;
    SPECIAL_EXAMPLE(cases, "A motor without any force should take its whole total back.", call);
}

static void draw_motor(Dice *dice, Motor *call)
{
    const float speed = dice_size(dice, 1e-3f, 1e2f);
    call->dt = dice_size(dice, 1e-3f, 0.5f);
    call->row = dice_row(dice, speed, call->dt);
    call->target_speed = dice_chance(dice, 0.25f) ? 0 : speed * dice_between(dice, -3, 3);
    call->max_force = call->row.mass * speed / call->dt * dice_size(dice, 0.3f, 8);
}

static void switch_off(Dice *dice, Motor *call)
{
    (void)dice;
    call->max_force = 0;
}

static void align_motor(const Motor *given, const Motor *expected, Motor *got)
{
    forgive_rounding(impulse_scale(&given->row, given->dt), expected->result, &got->result);
}

static bool is_within_its_force(const Motor *given, const Motor *got)
{
    const float force = fabsf(given->row.impulse + got->result) / given->dt;
    return force <= given->max_force ||
           is_near(force, given->max_force, impulse_scale(&given->row, given->dt) / given->dt);
}

HOOK_CHECKS(motor_row_impulse,
            .rule = "The row should get as near to its target speed as the motor's greatest force allows.",
            .examples = motor_examples, .draw = draw_motor, .make_special = switch_off, .align = align_motor,
            .result_is_like = "impulse",
            .laws = {{is_within_its_force, "The running total, with the result added, should be no more than "
                                           "max_force can deliver in dt."}});
