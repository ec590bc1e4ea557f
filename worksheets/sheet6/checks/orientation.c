/* The cases and laws that task 6.3 (Turning a body) is checked with. */
#include "turning.h"

/* ---- integrate_spin ---- */

static void spin_examples(Cases *cases)
{
    IntegrateSpinCall call = {.body = round_body(2, 4, xyz(0, 0, 0)), .damping = 1, .dt = 0.5f};
    call.body.angular_velocity = xyz(0, 0, 8);
    EXAMPLE(cases, "With no torque and a damping of 1, the spin should not change.", call);
    call.body.torque = xyz(16, 0, 0);
    EXAMPLE(cases, "A torque should act for dt seconds, and do less to a larger inertia.", call);
    call.damping = 0.25f;
    call.body.torque = xyz(0, 0, 0);
    EXAMPLE(cases, "Two half seconds of damping should leave the fraction `damping` of the spin.", call);
    call.body.torque = xyz(16, 0, 0);
    EXAMPLE(cases, "Only the old spin should be damped, not what this step adds.", call);

    call.damping = 0;
    SPECIAL_EXAMPLE(cases, "A damping of 0 should leave nothing of the old spin.", call);
    call.damping = 0.25f;
    make_fixed(&call.body);
    SPECIAL_EXAMPLE(cases, "A fixed body should keep its spin.", call);
    make_heavy(&call.body);
    SPECIAL_EXAMPLE(cases, HEAVY_IS_NOT_FIXED, call);
}

static void draw_spin(Dice *dice, IntegrateSpinCall *call)
{
    call->body = dice_rigid_body(dice);
    call->damping = dice_chance(dice, 0.5f) ? dice_between(dice, 0.5f, 1) : dice_size(dice, 1e-4f, 1);
    call->dt = dice_size(dice, 1e-4f, 4);
}

static void make_special_spin(Dice *dice, IntegrateSpinCall *call)
{
    (void)dice;
    make_fixed(&call->body);
}

HOOK_CHECKS(integrate_spin, .rule = "The old spin should be damped, and the torque then act for dt seconds.",
            .examples = spin_examples, .draw = draw_spin, .make_special = make_special_spin);

/* ---- integrate_orientation ---- */

typedef IntegrateOrientationCall Turn;

/* An answer that is only accurate to first order may miss the exact quaternion by this fraction of the
 * squared angle. The usual first-order formula misses by far less, but three small turns about x, y and z
 * come close. */
static const float FIRST_ORDER_ERROR = 0.2f;
/* How far rounding may take a quaternion's length from 1. */
static const float LENGTH_ERROR = 1e-5f;

/* When a body that is not yet rotated turns about z by less than SLIGHT_ANGLE, its quaternion gets a tiny z.
 * Rounding hardly affects that value and all the accepted formulas agree on it, so it is judged strictly: it
 * may be off by only SLIGHT_TURN_ERROR times the angle. */
static const float SLIGHT_ANGLE = 2e-3f;
static const float SLIGHT_TURN_ERROR = 1e-4f;

static HkQuat stretched(HkQuat q, float factor)
{
    return (HkQuat){factor * q.x, factor * q.y, factor * q.z, factor * q.w};
}

static void turn_examples(Cases *cases)
{
    Turn call = {.body = round_body(2, 4, xyz(0, 0, 0)), .dt = 0.1f};
    call.body.angular_velocity = xyz(0, 0, 2);
    EXAMPLE(cases, "The body should turn about the spin's axis, as far as the spin carries it in dt seconds.",
            call);
    Turn slight = call;
    slight.dt = 7.5e-4f;
    give_a_third_turn(&call.body);
    EXAMPLE(cases, "The spin is in world axes, however the body is turned already.", call);
    call.body.angular_velocity = xyz(1, -2, 2);
    EXAMPLE(cases, "A spin may be oblique.", call);
    EXAMPLE(cases, "A slight turn should have just the right angle, since the steps add up.", slight);

    Turn special = call;
    special.body.angular_velocity = xyz(0, 0, 0);
    SPECIAL_EXAMPLE(cases, "With no spin, the orientation should stay as it is.", special);
    slight.body.angular_velocity.z = 5e-4f;
    slight.dt = 0.01f;
    SPECIAL_EXAMPLE(cases, "However slow a spin is, it should turn the body.", slight);
    special = call;
    make_fixed(&special.body);
    SPECIAL_EXAMPLE(cases, "A fixed body should turn with its spin too.", special);
    special = call;
    special.body.orientation = stretched(call.body.orientation, 1.01f);
    SPECIAL_EXAMPLE(cases, "The result should have length 1, even if rounding has stretched the old one.",
                    special);
}

static void draw_turn(Dice *dice, Turn *call)
{
    call->body = dice_rigid_body(dice);
    call->dt = dice_size(dice, 1e-4f, 1);
    call->body.angular_velocity = dice_vector(dice, 1e-3f / call->dt, 0.3f / call->dt);
}

static void make_special_turn(Dice *dice, Turn *call)
{
    const int kind = dice_below(dice, 3);
    if (kind == 0)
        call->body.angular_velocity = xyz(0, 0, 0);
    if (kind == 1)
        make_fixed(&call->body);
    if (kind == 2)
        call->body.orientation = stretched(call->body.orientation, 1 + dice_sign(dice) * 0.01f);
}

static float quat_distance(HkQuat a, HkQuat b)
{
    return quat_length((HkQuat){a.x - b.x, a.y - b.y, a.z - b.z, a.w - b.w});
}

static void align_turn(const Turn *given, const Turn *expected, Turn *got)
{
    HkQuat *q = &got->body.orientation;
    const HkQuat *wanted = &expected->body.orientation;
    align_quat(*wanted, q);
    const float angle = glms_vec3_norm(given->body.angular_velocity) * given->dt;
    /* No recorded tolerance is that fine. To fail such an answer, replace it with one that is far off. */
    if (angle < SLIGHT_ANGLE && given->body.orientation.w == 1 && wanted->x == 0 && wanted->y == 0 &&
        fabsf(q->z - wanted->z) > SLIGHT_TURN_ERROR * angle)
        *q = (HkQuat){0};
    if (fabsf(quat_length(*q) - 1) <= LENGTH_ERROR &&
        quat_distance(*q, *wanted) <= FIRST_ORDER_ERROR * angle * angle)
        *q = *wanted;
}

static bool turn_is_unit(const Turn *given, const Turn *got)
{
    (void)given;
    return fabsf(quat_length(got->body.orientation) - 1) <= LENGTH_ERROR;
}

/* True if each of the body's own axes keeps its angle to the spin's axis. */
static bool turns_about_the_spin(const Turn *given, const Turn *got)
{
    const vec3s spin = given->body.angular_velocity;
    const mat3s before = given->body.rotation;
    const mat3s after = rotation_of(got->body.orientation);
    for (int i = 0; i < 3; i++)
        if (!is_near(glms_vec3_dot(before.col[i], spin), glms_vec3_dot(after.col[i], spin),
                     glms_vec3_norm(spin)))
            return false;
    return true;
}

HOOK_CHECKS(integrate_orientation,
            .rule = "The body should turn as far as its spin carries it in dt seconds.",
            .examples = turn_examples, .draw = draw_turn, .make_special = make_special_turn,
            .align = align_turn,
            .laws = {{turn_is_unit, "The orientation should be left with length 1."},
                     {turns_about_the_spin, "The body should turn about the spin's axis, in world axes."}});
