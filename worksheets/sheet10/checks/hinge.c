/* The cases and laws that task 10.3 (The hinge) is checked with. */
#include "jointed_bodies.h"
#include "rows.h"

typedef MeasureHingeAngleCall Angle;
typedef FindHingeAxesCall Axes;

/* A hinge about z, whose marks lie along x. Only b is turned, by the angle with this cosine and sine. */
static Angle turned_about(vec3s axis, float cosine, float sine)
{
    const HkHingeFrame frame = {.axle = xyz(0, 0, 1), .mark = xyz(1, 0, 0)};
    Angle call = {
        .hinge = {frame, frame}, .a = round_body(2, 4, xyz(0, 0, 0)), .b = round_body(4, 8, xyz(0, 0, 0))};
    const vec3s part = glms_vec3_scale(axis, copysignf(sqrtf((1 - cosine) / 2), sine));
    call.b.orientation = (HkQuat){part.x, part.y, part.z, sqrtf((1 + cosine) / 2)};
    call.b.rotation = rotation_of(call.b.orientation);
    return call;
}

/* The same hinge in the world, but each body sees it in other axes of its own. */
static Angle with_a_turned(Angle call)
{
    call.a = with_axes_cycled(call.a);
    call.hinge.on_a = (HkHingeFrame){.axle = xyz(0, 1, 0), .mark = xyz(0, 0, 1)};
    return call;
}

static HkHingeFrame seen_from(const HkBody *body, vec3s axle, vec3s mark)
{
    const mat3s back = glms_mat3_transpose(body->rotation);
    return (HkHingeFrame){glms_mat3_mulv(back, axle), glms_mat3_mulv(back, mark)};
}

/* Two bodies that are turned in any way, and a hinge between them that is `tilt` rad out of line. */
static Angle dice_hinge(Dice *dice, float tilt)
{
    Angle call = {0};
    call.a = dice_rigid_body(dice);
    call.b = dice_rigid_body(dice);
    const mat3s frame = dice_rotation(dice);
    const vec3s axle = frame.col[2], mark = frame.col[0];
    const float sign = dice_sign(dice);
    const float angle = dice_chance(dice, 0.2f) ? dice_size(dice, 0.03f, 1) : dice_between(dice, 0.2f, 3.1f);
    const vec3s tilt_axis = glms_vec3_rotate(mark, dice_between(dice, -3, 3), axle);
    call.hinge.on_a = seen_from(&call.a, axle, mark);
    call.hinge.on_b =
        seen_from(&call.b, glms_vec3_rotate(axle, tilt, tilt_axis),
                  glms_vec3_rotate(glms_vec3_rotate(mark, sign * angle, axle), tilt, tilt_axis));
    return call;
}

/* ---- find_hinge_axes ---- */

static Axes axes_of(Angle call)
{
    return (Axes){.hinge = call.hinge, .a = call.a, .b = call.b};
}

static void axes_examples(Cases *cases)
{
    EXAMPLE(cases, "The locked axes should be a's mark, and that mark after a quarter turn about the axle.",
            axes_of(turned_about(GLMS_ZUP, 1, 0)));
    EXAMPLE(cases, "Turning b about the axle should change no axis, and give no tilt.",
            axes_of(turned_about(GLMS_ZUP, 0.8f, 0.6f)));
    EXAMPLE(cases, "If b is turned about the first locked axis, the first tilt should be the angle's sine.",
            axes_of(turned_about(GLMS_XUP, 0.8f, 0.6f)));
    EXAMPLE(cases,
            "If b is turned backward about the second locked axis, the second tilt should be negative.",
            axes_of(turned_about(GLMS_YUP, 0.8f, -0.6f)));
    EXAMPLE(cases, "The axes should be in the world, so they should turn with a.",
            axes_of(with_a_turned(turned_about(GLMS_XUP, 0.8f, 0.6f))));

    Axes call = axes_of(turned_about(GLMS_XUP, 0.8f, 0.6f));
    make_fixed(&call.a);
    SPECIAL_EXAMPLE(cases, "A hinge on a fixed body should have its axes like any other.", call);
}

static void draw_axes(Dice *dice, Axes *call)
{
    const Angle hinge = dice_hinge(dice, dice_size(dice, 0.01f, 1.3f));
    call->hinge = hinge.hinge;
    call->a = hinge.a;
    call->b = hinge.b;
}

static void align_axes(const Axes *given, const Axes *expected, Axes *got)
{
    (void)given;
    for (int i = 0; i < 2; i++)
        forgive_rounding(1, expected->axes.tilt[i], &got->axes.tilt[i]);
}

static bool axes_are_at_right_angles(const Axes *given, const Axes *got)
{
    (void)given;
    const vec3s axes[] = {got->axes.free, got->axes.locked[0], got->axes.locked[1]};
    for (int i = 0; i < 3; i++)
        if (!has_length_one(axes[i]) || !is_near(glms_vec3_dot(axes[i], axes[(i + 1) % 3]), 0, 1))
            return false;
    return true;
}

static bool axes_are_right_handed(const Axes *given, const Axes *got)
{
    (void)given;
    return glms_mat3_det((mat3s){.col = {got->axes.locked[0], got->axes.locked[1], got->axes.free}}) > 0;
}

HOOK_CHECKS(find_hinge_axes,
            .rule =
                "The axes should be those of a, in the world, and each tilt should say how far b's axle is "
                "turned about its locked axis.",
            .examples = axes_examples, .draw = draw_axes, .align = align_axes,
            .laws = {{axes_are_at_right_angles,
                      "The three axes should have length 1, and be at right angles to each other."},
                     {axes_are_right_handed, "The first locked axis, the second and the free axis should be "
                                             "right-handed, like x, y and z."}});

/* ---- measure_hinge_angle ---- */

static void angle_examples(Cases *cases)
{
    EXAMPLE(cases, "A quarter turn about the axle should give half of pi.", turned_about(GLMS_ZUP, 0, 1));
    EXAMPLE(cases, "A turn against the right-hand rule should give a negative angle.",
            turned_about(GLMS_ZUP, 0.8f, -0.6f));
    EXAMPLE(cases, "An angle should be able to pass a quarter turn.", turned_about(GLMS_ZUP, -0.6f, 0.8f));
    EXAMPLE(cases, "Each mark should turn with its own body.",
            with_a_turned(turned_about(GLMS_ZUP, 0.6f, 0.8f)));
    EXAMPLE(cases, "Where the two marks point the same way, the angle should be 0.",
            turned_about(GLMS_ZUP, 1, 0));

    SPECIAL_EXAMPLE(cases, "Half a turn should give pi or -pi.", turned_about(GLMS_ZUP, -1, 0));
    SPECIAL_EXAMPLE(cases, "Tilting b's mark toward the axle should not count as an angle.",
                    turned_about(GLMS_YUP, 0.8f, -0.6f));
}

static void draw_angle(Dice *dice, Angle *call)
{
    *call = dice_hinge(dice, 0);
}

static void tilt_the_hinge(Dice *dice, Angle *call)
{
    *call = dice_hinge(dice, dice_between(dice, 0.1f, 1));
}

static void align_angle(const Angle *given, const Angle *expected, Angle *got)
{
    (void)given;
    if (fabsf(expected->result) > 3.1415f)
        got->result = copysignf(got->result, expected->result);
    /* Near 0 and near half a turn, an arc cosine loses up to half of its digits. */
    forgive_rounding(1 / fmaxf(fabsf(sinf(expected->result)), 1e-3f), expected->result, &got->result);
}

static bool is_within_half_a_turn(const Angle *given, const Angle *got)
{
    (void)given;
    return fabsf(got->result) < 3.1416f;
}

HOOK_CHECKS(measure_hinge_angle,
            .rule = "The result should be the angle from a's mark to b's, as seen along a's axle.",
            .examples = angle_examples, .draw = draw_angle, .make_special = tilt_the_hinge,
            .align = align_angle,
            .laws = {{is_within_half_a_turn, "The angle should be in radians, from -pi to pi."}});

/* ---- locked_row_impulse ---- */

typedef LockedRowImpulseCall Lock;

static void lock_examples(Cases *cases)
{
    Lock call = {.row = {.speed = -3, .mass = 2}};
    EXAMPLE(cases, "With a target of 0, the impulse should stop the row.", call);
    call.row.speed = 3;
    EXAMPLE(cases, "A locked row should be pulled as readily as it is pushed.", call);
    call.target_speed = 5;
    EXAMPLE(cases, "The impulse should bring the row to its target speed.", call);
    call.row.impulse = 7;
    EXAMPLE(cases, "The running total is in the speed already, so it should make no difference.", call);
    call.row.position = 0.5f;
    EXAMPLE(cases, "The position should play no part, because the engine corrects it.", call);
}

static void draw_lock(Dice *dice, Lock *call)
{
    const float speed = dice_size(dice, 1e-4f, 1e3f);
    call->row = dice_row(dice, speed, 1);
    call->target_speed = dice_chance(dice, 0.3f) ? 0 : speed * dice_between(dice, -3, 3);
}

static void align_lock(const Lock *given, const Lock *expected, Lock *got)
{
    forgive_rounding(impulse_scale(&given->row, 1), expected->result, &got->result);
}

static bool pushes_toward_target(const Lock *given, const Lock *got)
{
    return given->row.speed < given->target_speed ? got->result >= 0 : got->result <= 0;
}

HOOK_CHECKS(locked_row_impulse, .rule = "The impulse should bring the row to its target speed.",
            .examples = lock_examples, .draw = draw_lock, .align = align_lock, .result_is_like = "impulse",
            .laws = {{pushes_toward_target,
                      "The impulse should be positive if the speed is below its target, and negative if it "
                      "is above."}});
