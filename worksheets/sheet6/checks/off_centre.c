/* The cases and laws that task 6.4 (The off-centre impulse) is checked with. */
#include "turning.h"

/* ---- prepare_axis ---- */

typedef PrepareAxisCall Prepare;

/* Body b stands on a fixed floor. The contact is `aside` metres to the side of the point below b's centre. */
static Prepare on_floor(float aside)
{
    const vec3s point = xyz(aside, 0, 0);
    return (Prepare){.contact = {.normal = xyz(0, 1, 0), .point_a = point, .point_b = point},
                     .a = body_at(0, xyz(0, 0, 0)),
                     .b = round_body(2, 4, xyz(0, 1, 0))};
}

/* The same, with a free body in place of the floor. */
static Prepare on_body(float aside)
{
    Prepare call = on_floor(aside);
    call.a = round_body(4, 8, xyz(aside + 2, -1, 0));
    return call;
}

static void prepare_examples(Cases *cases)
{
    Prepare call = on_body(0);
    call.a.position.x = 0;
    EXAMPLE(cases, "A push through both centres should turn neither body.", call);
    call = on_body(0);
    EXAMPLE(cases, "A body that is pushed off centre should give way more easily.", call);
    call = on_body(2);
    EXAMPLE(cases, "Each body should have its own arm, and its own spin from it.", call);
    call.contact.point_a.z = 1;
    EXAMPLE(cases, "Each body should be pushed at its own point.", call);
    call = on_body(2);
    call.axis.impulse = 7;
    EXAMPLE(cases, "The running total should start at 0.", call);

    SPECIAL_EXAMPLE(cases, "A fixed body should not give way at all.", on_floor(2));
    call = on_floor(2);
    make_fixed(&call.b);
    SPECIAL_EXAMPLE(cases, "Between two fixed bodies, the axis's mass should be 0.", call);
    call = on_floor(1);
    make_heavy(&call.b);
    SPECIAL_EXAMPLE(cases, HEAVY_IS_NOT_FIXED, call);
}

static void draw_prepare(Dice *dice, Prepare *call)
{
    const float size = dice_size(dice, 0.03f, 30);
    call->a = dice_rigid_body(dice);
    call->b = dice_rigid_body(dice);
    call->contact.normal = dice_direction(dice);
    call->contact.point_a = dice_place(dice, size);
    call->contact.point_b = glms_vec3_add(call->contact.point_a, dice_place(dice, size / 10));
    call->a.position = glms_vec3_add(call->contact.point_a, dice_place(dice, size));
    call->b.position = glms_vec3_add(call->contact.point_b, dice_place(dice, size));
}

static void fix_one_or_both(Dice *dice, Prepare *call)
{
    const int kind = dice_below(dice, 3);
    if (kind != 0)
        make_fixed(&call->a);
    if (kind != 1)
        make_fixed(&call->b);
}

static bool direction_is_normal(const Prepare *given, const Prepare *got)
{
    return vector_is_near(got->axis.direction, given->contact.normal, 1);
}

static bool arms_are_across_normal(const Prepare *given, const Prepare *got)
{
    const vec3s normal = given->contact.normal;
    return is_near(glms_vec3_dot(got->axis.arm_a, normal), 0, 1 + glms_vec3_norm(got->axis.arm_a)) &&
           is_near(glms_vec3_dot(got->axis.arm_b, normal), 0, 1 + glms_vec3_norm(got->axis.arm_b));
}

static bool is_no_heavier_than_either(const Prepare *given, const Prepare *got)
{
    const float share = got->axis.mass * fmaxf(given->a.inverse_mass, given->b.inverse_mass);
    return share >= 0 && (share <= 1 || is_near(share, 1, 1));
}

HOOK_CHECKS(prepare_axis,
            .rule = "Every field of the axis should describe a push along the contact's normal.",
            .examples = prepare_examples, .draw = draw_prepare, .make_special = fix_one_or_both,
            .laws = {{direction_is_normal, "The axis's direction should be the contact's normal."},
                     {arms_are_across_normal, "A push cannot turn a body about its own line: the arms should "
                                              "be at right angles to the normal."},
                     {is_no_heavier_than_either,
                      "The axis's mass should lie between 0 and that of the lighter body."}});

/* ---- apply_axis_impulse ---- */

typedef ApplyAxisImpulseCall Apply;

static Apply prepared(Dice *dice, Prepare contact)
{
    ASK_SOLUTION(dice, prepare_axis, &contact);
    return (Apply){.axis = contact.axis, .a = contact.a, .b = contact.b};
}

static void apply_examples(Cases *cases)
{
    Apply call = prepared(cases_dice(cases), on_body(2));
    call.b.velocity.y = -9;
    EXAMPLE(cases, "With a target of 0, the two points should stop closing.", call);
    call.target_speed = 4.5f;
    EXAMPLE(cases, "The two points should part at the target speed.", call);

    call.target_speed = call.b.velocity.y = 0;
    call.b.angular_velocity.z = -4.5f;
    EXAMPLE(cases, "A point that closes by its body's spin alone should be stopped too.", call);
    call.axis.impulse = 3;
    EXAMPLE(cases, "The impulse should be added to the running total.", call);
    call.b.angular_velocity.z = 2.25f;
    EXAMPLE(cases, "Where earlier passes pushed too hard, some of the total should be taken back.", call);
    call.axis.impulse = 0.5f;
    EXAMPLE(cases, "No more than the whole total should be taken back.", call);
    call.axis.impulse = 0;
    EXAMPLE(cases, "A contact should not pull: with a total of 0, parting bodies are left alone.", call);

    call = prepared(cases_dice(cases), on_floor(2));
    call.b.velocity.y = -3;
    SPECIAL_EXAMPLE(cases, "A fixed body should stay as it is.", call);
}

static void set_in_motion(Dice *dice, const Prepare *contact, Apply *call)
{
    const float speed = dice_size(dice, 1e-5f, 1e4f);
    const float size = glms_vec3_distance(contact->contact.point_b, contact->b.position);
    *call = prepared(dice, *contact);
    call->a.velocity = dice_place(dice, speed);
    call->b.velocity = dice_place(dice, speed);
    call->a.angular_velocity = dice_place(dice, speed / size);
    call->b.angular_velocity = dice_place(dice, speed / size);
    call->target_speed = dice_chance(dice, 0.3f) ? 0 : speed * dice_between(dice, -1, 3);
    call->axis.impulse = dice_chance(dice, 0.3f) ? 0 : call->axis.mass * speed * dice_size(dice, 0.1f, 10);
}

static void draw_apply(Dice *dice, Apply *call)
{
    Prepare contact = {0};
    draw_prepare(dice, &contact);
    set_in_motion(dice, &contact, call);
}

static void make_special_apply(Dice *dice, Apply *call)
{
    Prepare contact = {0};
    draw_prepare(dice, &contact);
    fix_one_or_both(dice, &contact);
    set_in_motion(dice, &contact, call);
}

static bool never_pulls(const Apply *given, const Apply *got)
{
    return got->axis.impulse >= 0 || is_near(got->axis.impulse, 0, given->axis.impulse);
}

static bool momentum_is_kept(const Apply *given, const Apply *got)
{
    return changes_balance(given->a.inverse_mass, given->a.velocity, got->a.velocity, given->b.inverse_mass,
                           given->b.velocity, got->b.velocity);
}

HOOK_CHECKS(apply_axis_impulse,
            .rule = "The axis should reach its target speed, as far as a total of 0 or more allows.",
            .examples = apply_examples, .draw = draw_apply, .make_special = make_special_apply,
            .laws = {{never_pulls, "A contact cannot pull, so the running total should not be negative."},
                     {momentum_is_kept, "The total momentum should be kept."}});
