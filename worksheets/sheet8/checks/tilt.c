/* The cases and laws that task 8.2 (Removing tilt) is checked with. */
#include "checker/cases/checks.h"

typedef RemoveTiltCall Call;

/* This is a tilt of 157 degrees. Anything nearer to upside down is a special case, so that a missing guard
 * never costs more than half of the points. */
static const float MAX_MAIN_TILT = 5;

static void examples(Cases *cases)
{
    EXAMPLE(cases, "A turn about z should stay as it is.", (Call){.q = {0, 0, 0.6f, 0.8f}});
    EXAMPLE(cases, "A tilt with no turn about z should become no rotation.", (Call){.q = {0.6f, 0, 0, 0.8f}});
    EXAMPLE(cases, "A tilted turn should keep its turn about z.", (Call){.q = {0.5f, -0.5f, -0.5f, 0.5f}});
    EXAMPLE(cases, "A half turn about z should stay as it is.", (Call){.q = {0, 0, 1, 0}});

    SPECIAL_EXAMPLE(cases, "A half turn about an axis in the plane should become no rotation.",
                    (Call){.q = {0.6f, 0.8f, 0, 0}});
    SPECIAL_EXAMPLE(cases, "Where less than HK_TINY_QUATERNION is left, the result should be no rotation.",
                    (Call){.q = {1, 0, 0.9f * HK_TINY_QUATERNION, 0}});
    SPECIAL_EXAMPLE(cases, "Where a little more than that is left, it should count.",
                    (Call){.q = {1, 0, 1.1f * HK_TINY_QUATERNION, 0}});
}

/* How large the x and y of a quaternion are, compared with its z and w. */
static float tilt_of(HkQuat q)
{
    return hypotf(q.x, q.y) / hypotf(q.z, q.w);
}

/* Multiplies the quaternion's tilt by `factor`, and gives it length 1 again. */
static HkQuat tilted_further(HkQuat q, float factor)
{
    q.x *= factor;
    q.y *= factor;
    const float length = quat_length(q);
    return (HkQuat){q.x / length, q.y / length, q.z / length, q.w / length};
}

/* Draws anything from a barely tilted body to one that is tilted by MAX_MAIN_TILT. */
static void draw(Dice *dice, Call *call)
{
    const HkQuat q = dice_orientation(dice);
    call->q = tilted_further(q, fminf(dice_size(dice, 1e-3f, 5), MAX_MAIN_TILT / tilt_of(q)));
}

/* Turns the body almost upside down, so that what is left of q lies on either side of HK_TINY_QUATERNION. */
static void make_special(Dice *dice, Call *call)
{
    const float tilt = dice_size(dice, MAX_MAIN_TILT, 10 / HK_TINY_QUATERNION);
    call->q = tilted_further(call->q, tilt / tilt_of(call->q));
}

static void align(const Call *given, const Call *expected, Call *got)
{
    (void)given;
    align_quat(expected->result, &got->result);
}

static bool is_unit(const Call *given, const Call *got)
{
    (void)given;
    return is_near(quat_length(got->result), 1, 1);
}

HOOK_CHECKS(remove_tilt, .rule = "The result should be the turn about z that is nearest to q.",
            .examples = examples, .draw = draw, .make_special = make_special, .align = align,
            .laws = {{is_unit, "A rotation should have length 1."}});
