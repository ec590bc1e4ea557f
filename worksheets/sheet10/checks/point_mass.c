/* The cases and laws that task 10.1 (The effective mass of a point) is checked with. */
#include "jointed_bodies.h"

static float largest_entry(mat3s matrix)
{
    float largest = 0;
    for (int i = 0; i < 3; i++)
        largest = fmaxf(largest, glms_vec3_max(glms_vec3_abs(matrix.col[i])));
    return largest;
}

static bool is_symmetric(mat3s matrix)
{
    const mat3s transpose = glms_mat3_transpose(matrix);
    for (int i = 0; i < 3; i++)
        if (!vector_is_near(matrix.col[i], transpose.col[i], largest_entry(matrix)))
            return false;
    return true;
}

/* ---- point_inverse_mass_matrix ---- */

typedef PointInverseMassMatrixCall OnePoint;

static void point_examples(Cases *cases)
{
    OnePoint call = {.body = round_body(2, 4, xyz(0, 0, 0))};
    EXAMPLE(cases, "At its centre, a body should give way equally in all directions, by its inverse mass.",
            call);
    call.offset = xyz(2, 0, 0);
    EXAMPLE(cases, "A point off centre should give way more easily across its offset than along it.", call);
    call.offset = xyz(2, 4, 0);
    EXAMPLE(cases, "A push along x should move this point along y too, because the body turns.", call);
    call.body.position = xyz(1, 2, 3);
    EXAMPLE(cases, "The offset starts at the centre, so the body's position should play no part.", call);

    call.body = with_axes_cycled(call.body);
    call.body.inertia = xyz(2, 4, 8);
    call.body.inverse_inertia.raw[0][0] = 0.125f;
    call.body.inverse_inertia.raw[1][1] = 0.5f;
    EXAMPLE(cases, "The offset and the inverse inertia are in world axes, and should be used as they are.",
            call);

    make_fixed(&call.body);
    SPECIAL_EXAMPLE(cases, "A point of a fixed body should not give way at all.", call);
}

static void draw_point(Dice *dice, OnePoint *call)
{
    const float size = dice_body_size(dice);
    call->body = rescaled(dice_rigid_body(dice), 1, size);
    call->offset = dice_vector(dice, 0.1f * size, 5 * size);
}

static void make_special_point(Dice *dice, OnePoint *call)
{
    const float inverse_mass = call->body.inverse_mass;
    make_fixed(&call->body);
    if (dice_chance(dice, 0.5f))
        call->body.inverse_mass = inverse_mass; /* it can move, but not turn */
}

static bool point_is_symmetric(const OnePoint *given, const OnePoint *got)
{
    (void)given;
    return is_symmetric(got->result);
}

static bool push_through_centre_only_moves(const OnePoint *given, const OnePoint *got)
{
    const vec3s along = glms_vec3_normalize(given->offset);
    return vector_is_near(glms_mat3_mulv(got->result, along),
                          glms_vec3_scale(along, given->body.inverse_mass), largest_entry(got->result));
}

static bool turning_only_helps(const OnePoint *given, const OnePoint *got)
{
    for (int i = 0; i < 3; i++)
        if (got->result.raw[i][i] < 0.999f * given->body.inverse_mass)
            return false;
    return true;
}

HOOK_CHECKS(point_inverse_mass_matrix,
            .rule = "Each column should be the velocity that the point gains from 1 N s along that axis.",
            .examples = point_examples, .draw = draw_point, .make_special = make_special_point,
            .result_is_like = "inverse_mass",
            .laws = {{turning_only_helps,
                      "Turning can only make a point give way more easily, so no entry on "
                      "the diagonal should be below the inverse mass."},
                     {point_is_symmetric, "The matrix should equal its transpose: a push along x moves the "
                                          "point along y just as much as a push along y moves it along x."},
                     {push_through_centre_only_moves,
                      "A push along the offset turns nothing, so it should move the point just as it "
                      "moves the centre."}});

/* ---- joint_mass_matrix ---- */

typedef JointMassMatrixCall TwoPoints;

static void joint_examples(Cases *cases)
{
    TwoPoints call = {.a = round_body(8, 2, xyz(0, 0, 0)), .b = round_body(8, 4, xyz(0, 0, 0))};
    EXAMPLE(cases, "Two equal bodies that are joined at their centres should feel half as heavy as one.",
            call);
    call.offset_b = xyz(1, 0, 0);
    EXAMPLE(cases, "A joint off b's centre should feel lighter across the offset than along it.", call);
    call.offset_a = xyz(0, 1, 0);
    EXAMPLE(cases, "Each body should give way at its own offset.", call);
    call.offset_a = xyz(0, 0, 0);
    call.offset_b = xyz(1, 1, 0);
    EXAMPLE(cases, "Moving this point along x alone should take an impulse along y too.", call);

    call.offset_b = xyz(1, 0, 0);
    make_fixed(&call.a);
    SPECIAL_EXAMPLE(cases, "If a is fixed, the joint should have the mass of b's point.", call);
    make_heavy(&call.b);
    SPECIAL_EXAMPLE(cases, HEAVY_IS_NOT_FIXED, call);
    make_fixed(&call.b);
    SPECIAL_EXAMPLE(cases, "Between two fixed bodies, the matrix should be all zeros.", call);
}

static void draw_joint(Dice *dice, TwoPoints *call)
{
    *call = dice_jointed_pair(dice, dice_body_size(dice));
}

static void make_special_joint(Dice *dice, TwoPoints *call)
{
    fix_a_or_b_or_both(dice, &call->a, &call->b);
}

static bool joint_is_symmetric(const TwoPoints *given, const TwoPoints *got)
{
    (void)given;
    return is_symmetric(got->result);
}

static bool is_lighter_than_both(const TwoPoints *given, const TwoPoints *got)
{
    for (int i = 0; i < 3; i++) {
        const float share = got->result.raw[i][i] * fmaxf(given->a.inverse_mass, given->b.inverse_mass);
        if (share < 0 || share > 1.001f)
            return false;
    }
    return true;
}

HOOK_CHECKS(joint_mass_matrix,
            .rule = "The matrix should turn a change in the points' relative velocity into the impulse that "
                    "causes it.",
            .examples = joint_examples, .draw = draw_joint, .make_special = make_special_joint,
            .result_is_like = "mass",
            .laws = {{is_lighter_than_both,
                      "Each entry on the diagonal should lie between 0 and the mass of the lighter body."},
                     {joint_is_symmetric, "The matrix should equal its transpose."}});
