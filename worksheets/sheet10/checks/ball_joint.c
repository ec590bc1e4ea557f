/* The cases and laws that task 10.2 (The ball joint) is checked with. */
#include "jointed_bodies.h"

/* ---- locate_ball_joint ---- */

typedef LocateBallJointCall Locate;

static void locate_examples(Cases *cases)
{
    Locate call = {.anchors = {xyz(1, 0, 0), xyz(-2, 0, 0)},
                   .a = round_body(2, 4, xyz(0, 0, 0)),
                   .b = round_body(4, 8, xyz(3, 0, 0))};
    EXAMPLE(cases, "Where the two anchors are at the same place, the gap should be 0.", call);
    call.b.position = xyz(3, 0.5f, 0);
    EXAMPLE(cases, "The gap should lead from a's anchor to b's.", call);
    call.a.position = xyz(0, 0, 4);
    EXAMPLE(cases, "An offset should start at its body's centre, wherever that is.", call);
    call.b = with_axes_cycled(call.b);
    EXAMPLE(cases, "An anchor should turn with its own body.", call);
    call.a = with_axes_cycled(call.a);
    call.joint.mass = glms_mat3_identity();
    call.joint.impulse = xyz(0, 7, 0);
    EXAMPLE(cases, "Only the offsets and the gap should change.", call);

    make_fixed(&call.a);
    SPECIAL_EXAMPLE(cases, "The anchor of a fixed body should be found like any other.", call);
}

static void draw_locate(Dice *dice, Locate *call)
{
    const float size = dice_body_size(dice);
    call->a = dice_rigid_body(dice);
    call->b = dice_rigid_body(dice);
    call->a.position = dice_place(dice, size);
    call->b.position = dice_place(dice, size);
    call->anchors.on_a = dice_place(dice, size);
    call->anchors.on_b = dice_place(dice, size);
}

static bool has_same_length(vec3s offset, vec3s anchor)
{
    return is_near(glms_vec3_norm(offset), glms_vec3_norm(anchor), glms_vec3_norm(anchor));
}

static bool offsets_keep_their_lengths(const Locate *given, const Locate *got)
{
    return has_same_length(got->joint.offset_a, given->anchors.on_a) &&
           has_same_length(got->joint.offset_b, given->anchors.on_b);
}

HOOK_CHECKS(locate_ball_joint,
            .rule = "The offsets should lead from the centres to the anchors, and the gap from a's anchor to "
                    "b's, all in world axes.",
            .examples = locate_examples, .draw = draw_locate,
            .laws = {{offsets_keep_their_lengths,
                      "Turning a body keeps each anchor at the same distance from its centre."}});

/* ---- solve_ball_joint ---- */

typedef SolveBallJointCall Solve;

static Solve joined(Dice *dice, JointMassMatrixCall pair)
{
    ASK_SOLUTION(dice, joint_mass_matrix, &pair);
    return (Solve){.joint = {.offset_a = pair.offset_a, .offset_b = pair.offset_b, .mass = pair.result},
                   .a = pair.a,
                   .b = pair.b};
}

static void solve_examples(Cases *cases)
{
    JointMassMatrixCall pair = {.a = round_body(8, 2, xyz(0, 0, 0)), .b = round_body(8, 4, xyz(0, 0, 0))};
    Solve call = joined(cases_dice(cases), pair);
    call.b.velocity = xyz(0, -4, 0);
    EXAMPLE(cases, "Bodies that are joined at their centres should end up with the same velocity.", call);
    call.target_velocity = xyz(2, 0, 0);
    EXAMPLE(cases, "The anchor of b should get the target velocity relative to that of a.", call);

    pair.offset_b = xyz(1, 0, 0);
    call = joined(cases_dice(cases), pair);
    call.b.velocity = xyz(0, -4, 0);
    EXAMPLE(cases, "A body that is held off centre should start to turn.", call);
    call.b.velocity = xyz(0, 0, 0);
    call.b.angular_velocity = xyz(0, 0, 2);
    EXAMPLE(cases, "An anchor that moves by its body's spin alone should be held too.", call);
    call.joint.impulse = xyz(3, 1, 0);
    EXAMPLE(cases, "The impulse should be added to the running total, which the bodies have had already.",
            call);
    call.joint.gap = xyz(0, 0, 0.5f);
    EXAMPLE(cases, "The gap should play no part, because the engine closes it.", call);

    pair.offset_a = xyz(0, 1, 0);
    call = joined(cases_dice(cases), pair);
    call.a.angular_velocity = xyz(0, 0, 3);
    EXAMPLE(cases, "Each anchor should move with its own body's spin, at its own offset.", call);

    make_fixed(&pair.a);
    call = joined(cases_dice(cases), pair);
    call.a.velocity = xyz(0, 3, 0);
    SPECIAL_EXAMPLE(cases, "A fixed body should keep its velocity, and take b's anchor along.", call);
}

static void set_in_motion(Dice *dice, JointMassMatrixCall pair, Solve *call)
{
    const float size = glms_vec3_norm(pair.offset_a) + glms_vec3_norm(pair.offset_b);
    const float speed = dice_size(dice, 1e-4f, 1e3f);
    *call = joined(dice, pair);
    call->joint.gap = dice_place(dice, size / 10);
    call->a.velocity = dice_place(dice, speed);
    call->b.velocity = dice_place(dice, speed);
    call->a.angular_velocity = dice_place(dice, speed / size);
    call->b.angular_velocity = dice_place(dice, speed / size);
    if (dice_chance(dice, 0.7f))
        call->target_velocity = dice_place(dice, speed);
    if (dice_chance(dice, 0.7f))
        call->joint.impulse = glms_vec3_scale(dice_place(dice, speed), call->joint.mass.raw[0][0]);
}

static void draw_solve(Dice *dice, Solve *call)
{
    set_in_motion(dice, dice_jointed_pair(dice, dice_body_size(dice)), call);
}

static void make_special_solve(Dice *dice, Solve *call)
{
    JointMassMatrixCall pair = dice_jointed_pair(dice, dice_body_size(dice));
    fix_a_or_b_or_both(dice, &pair.a, &pair.b);
    set_in_motion(dice, pair, call);
}

static bool keeps_momentum(const Solve *given, const Solve *got)
{
    return changes_balance(given->a.inverse_mass, given->a.velocity, got->a.velocity, given->b.inverse_mass,
                           given->b.velocity, got->b.velocity);
}

static bool total_counts_what_b_got(const Solve *given, const Solve *got)
{
    const float inverse_mass = given->b.inverse_mass;
    const vec3s counted = glms_vec3_sub(got->joint.impulse, given->joint.impulse);
    return vector_is_near(moved(given->b.velocity, counted, inverse_mass), got->b.velocity,
                          glms_vec3_norm(given->b.velocity) + glms_vec3_norm(got->b.velocity) +
                              inverse_mass * glms_vec3_norm(given->joint.impulse));
}

HOOK_CHECKS(solve_ball_joint,
            .rule = "Afterwards, b's anchor should have the target velocity relative to a's.",
            .examples = solve_examples, .draw = draw_solve, .make_special = make_special_solve,
            .laws = {{keeps_momentum, "The total momentum should be kept."},
                     {total_counts_what_b_got,
                      "The running total should grow by exactly the impulse that b has been given."}});
