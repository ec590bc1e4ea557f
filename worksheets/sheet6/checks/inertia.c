/* The cases and laws that task 6.1 (Inertia) is checked with. */
#include "turning.h"

/* ---- sphere_inertia ---- */

static void sphere_examples(Cases *cases)
{
    typedef SphereInertiaCall Call;
    EXAMPLE(cases, "These should be the moments of a solid sphere.", (Call){.mass = 10, .radius = 1});
    EXAMPLE(cases, "Twice the radius should give four times the moments.", (Call){.mass = 10, .radius = 2});
    SPECIAL_EXAMPLE(cases, "With no mass, the moments should be 0.", (Call){.radius = 2});
}

static void draw_sphere(Dice *dice, SphereInertiaCall *call)
{
    call->mass = dice_size(dice, 1e-3f, 1e5f);
    call->radius = dice_size(dice, 1e-4f, 1e4f);
}

static bool moments_are_equal(const SphereInertiaCall *given, const SphereInertiaCall *got)
{
    (void)given;
    const float moment = got->result.x;
    return vector_is_near(got->result, xyz(moment, moment, moment), fabsf(moment));
}

HOOK_CHECKS(sphere_inertia, .rule = "The result should be the moments of a solid sphere, at any scale.",
            .examples = sphere_examples, .draw = draw_sphere, .result_is_like = "inertia",
            .laws = {{moments_are_equal, "A sphere should be equally hard to turn about every axis."}});

/* ---- box_inertia ---- */

static void box_examples(Cases *cases)
{
    typedef BoxInertiaCall Call;
    EXAMPLE(cases, "These should be the moments of a solid cube whose sides are 2 m long.",
            (Call){.mass = 6, .half_size = xyz(1, 1, 1)});
    EXAMPLE(cases, "A long box should be easiest to turn about its long axis.",
            (Call){.mass = 6, .half_size = xyz(4, 1, 1)});
    EXAMPLE(cases, "Three different sides should give three different moments.",
            (Call){.mass = 6, .half_size = xyz(1, 2, 3)});
    SPECIAL_EXAMPLE(cases, "With no mass, the moments should be 0.", (Call){.half_size = xyz(1, 2, 3)});
}

static void draw_box(Dice *dice, BoxInertiaCall *call)
{
    const float scale = dice_size(dice, 1e-3f, 1e3f);
    call->mass = dice_size(dice, 1e-3f, 1e5f);
    for (int i = 0; i < 3; i++)
        call->half_size.raw[i] = dice_size(dice, scale / 10, scale * 10);
}

static bool longer_axes_are_easier(const BoxInertiaCall *given, const BoxInertiaCall *got)
{
    const float rounding = 1e-3f * glms_vec3_norm(got->result);
    for (int i = 0; i < 3; i++)
        for (int other = 0; other < 3; other++)
            if (given->half_size.raw[i] > given->half_size.raw[other] &&
                got->result.raw[i] > got->result.raw[other] + rounding)
                return false;
    return true;
}

HOOK_CHECKS(box_inertia, .rule = "The result should be the moments of a solid box, at any scale.",
            .examples = box_examples, .draw = draw_box, .result_is_like = "inertia",
            .laws = {{longer_axes_are_easier, "The longer a box is along an axis, the more easily it should "
                                              "turn about that axis rather than the others."}});

/* ---- angular_momentum and world_inverse_inertia ---- */

static HkBody uneven_body(vec3s spin)
{
    HkBody body = body_at(3, xyz(0, 0, 0));
    body.inertia = xyz(2, 4, 5);
    body.angular_velocity = spin;
    return body;
}

/* The body's inverse_inertia does not match its inertia, so an answer that relies on that field fails. */
static HkBody draw_body(Dice *dice)
{
    HkBody body = dice_body(dice);
    const float scale = dice_size(dice, 1e-8f, 1e8f);
    for (int i = 0; i < 3; i++)
        body.inertia.raw[i] = dice_size(dice, scale / 5, scale * 5);
    return body;
}

/* Sets one, two or all three of the moments to 0. */
static void lock_axes(Dice *dice, HkBody *body)
{
    const int locked = 1 + dice_below(dice, 7);
    for (int i = 0; i < 3; i++)
        if ((locked >> i) % 2 == 1)
            body->inertia.raw[i] = 0;
}

static void momentum_examples(Cases *cases)
{
    AngularMomentumCall call = {.body = uneven_body(xyz(3, 0, 0))};
    EXAMPLE(cases, "A spin about one of the body's own axes should be multiplied by that axis's moment.",
            call);
    call.body.angular_velocity = xyz(3, 1, -2);
    EXAMPLE(cases, "Each part of the spin should be multiplied by its own moment.", call);
    give_a_third_turn(&call.body);
    EXAMPLE(cases, "The moments should turn with the body: here its own x lies along the world's y.", call);
    call.body.position = xyz(1, 2, 3);
    call.body.velocity = xyz(4, 0, 0);
    EXAMPLE(cases, "Where the centre is and how it moves should make no difference.", call);
    SPECIAL_EXAMPLE(cases, "With no spin there should be no angular momentum.",
                    (AngularMomentumCall){.body = uneven_body(xyz(0, 0, 0))});
}

static void draw_momentum(Dice *dice, AngularMomentumCall *call)
{
    call->body = draw_body(dice);
}

static void make_special_momentum(Dice *dice, AngularMomentumCall *call)
{
    lock_axes(dice, &call->body);
}

static bool goes_with_the_spin(const AngularMomentumCall *given, const AngularMomentumCall *got)
{
    const vec3s spin = given->body.angular_velocity;
    return glms_vec3_dot(spin, got->result) >= -1e-3f * glms_vec3_norm(spin) * glms_vec3_norm(got->result);
}

HOOK_CHECKS(angular_momentum,
            .rule = "The result should be the angular momentum in world axes, however the body is turned.",
            .examples = momentum_examples, .draw = draw_momentum, .make_special = make_special_momentum,
            .result_is_like = "angular_momentum",
            .laws = {{goes_with_the_spin, "The angular momentum should never point against the spin."}});

static void inverse_examples(Cases *cases)
{
    WorldInverseInertiaCall call = {.body = uneven_body(xyz(0, 0, 0))};
    EXAMPLE(cases, "The larger a moment, the less spin an angular momentum about its axis should give.",
            call);
    give_a_third_turn(&call.body);
    EXAMPLE(cases, "The moments should turn with the body: here its own x lies along the world's y.", call);
    call.body.position = xyz(1, 2, 3);
    EXAMPLE(cases, "Where the body is should make no difference.", call);
    call.body.inertia.y = 0;
    SPECIAL_EXAMPLE(cases, "A moment of 0 should give no spin about that axis, and leave the others.", call);
    make_fixed(&call.body);
    SPECIAL_EXAMPLE(cases, "Where all three moments are 0, the matrix should be all 0.", call);
}

static void draw_inverse(Dice *dice, WorldInverseInertiaCall *call)
{
    call->body = draw_body(dice);
}

static void make_special_inverse(Dice *dice, WorldInverseInertiaCall *call)
{
    lock_axes(dice, &call->body);
}

static float matrix_size(mat3s matrix)
{
    return glms_vec3_norm(matrix.col[0]) + glms_vec3_norm(matrix.col[1]) + glms_vec3_norm(matrix.col[2]);
}

static bool is_symmetric(const WorldInverseInertiaCall *given, const WorldInverseInertiaCall *got)
{
    (void)given;
    const mat3s mirrored = glms_mat3_transpose(got->result);
    for (int i = 0; i < 3; i++)
        if (!vector_is_near(got->result.col[i], mirrored.col[i], matrix_size(got->result)))
            return false;
    return true;
}

static bool keeps_own_axes(const WorldInverseInertiaCall *given, const WorldInverseInertiaCall *got)
{
    for (int i = 0; i < 3; i++) {
        const vec3s axis = given->body.rotation.col[i];
        const vec3s across = glms_vec3_cross(axis, glms_mat3_mulv(got->result, axis));
        if (!is_near(glms_vec3_norm(across), 0, matrix_size(got->result)))
            return false;
    }
    return true;
}

HOOK_CHECKS(world_inverse_inertia,
            .rule = "The matrix should take each angular momentum to its spin, both in world axes.",
            .examples = inverse_examples, .draw = draw_inverse, .make_special = make_special_inverse,
            .result_is_like = "inverse_inertia",
            .laws = {{is_symmetric, "The matrix should be symmetric: equal to its own transpose."},
                     {keeps_own_axes, "An angular momentum along one of the body's own axes should give a "
                                      "spin about that same axis."}});
