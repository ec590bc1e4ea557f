/* The cases and laws that task 6.5 (Springs and ropes at anchors) is checked with. */
#include "turning.h"

/* Draws two bodies whose anchors are `distance` apart. */
static RopeUpdateAnchoredCall draw_anchored_bodies(Dice *dice, float distance)
{
    RopeUpdateAnchoredCall call = {0};
    call.a = dice_rigid_body(dice);
    call.b = dice_rigid_body(dice);
    call.anchors.on_a = dice_place(dice, distance / 3);
    call.anchors.on_b = dice_place(dice, distance / 3);
    call.a.position = dice_place(dice, distance / 3);
    call.b.position = dice_place(dice, distance);

    /* A rope of length 0 is always taut, so the solution's contact tells us where the anchors are. */
    RopeUpdateAnchoredCall zero_length = call;
    ASK_SOLUTION(dice, rope_update_anchored, &zero_length);
    const vec3s wanted = moved(zero_length.contact.point_a, dice_direction(dice), distance);
    call.b.position = glms_vec3_add(call.b.position, glms_vec3_sub(wanted, zero_length.contact.point_b));
    return call;
}

/* ---- spring_update_anchored ---- */

typedef SpringUpdateAnchoredCall Spring;

/* A spring that runs along x, from a's centre to an anchor 1 m above b's centre. */
static Spring spring_of(float length)
{
    return (Spring){.spring = {.rest_length = 2, .stiffness = 10},
                    .anchors = {.on_b = xyz(0, 1, 0)},
                    .dt = 0.25f,
                    .a = round_body(2, 4, xyz(0, 0, 0)),
                    .b = round_body(8, 5, xyz(length, -1, 0))};
}

static void special_spring_examples(Cases *cases)
{
    SPECIAL_EXAMPLE(cases, "Where the anchors coincide, nothing should be added.", spring_of(0));
    Spring call = spring_of(0);
    call.anchors.on_b = xyz(0, 0, 0);
    call.b.position = xyz(0.9f * HK_TINY_DISTANCE, 0, 0);
    SPECIAL_EXAMPLE(cases, "Closer than HK_TINY_DISTANCE, nothing should be added.", call);
    call.b.position.x = 1.1f * HK_TINY_DISTANCE;
    SPECIAL_EXAMPLE(cases, "From HK_TINY_DISTANCE on, the spring should act.", call);
    call = spring_of(0);
    call.b.position.y = 0;
    SPECIAL_EXAMPLE(cases, "Centres that coincide should not matter, if the anchors are apart.", call);

    call = spring_of(3);
    make_fixed(&call.a);
    SPECIAL_EXAMPLE(cases, "A fixed body should not accelerate, but still hold the other.", call);
    make_fixed(&call.b);
    SPECIAL_EXAMPLE(cases, "Between two fixed bodies, nothing should be added.", call);
    make_heavy(&call.b);
    SPECIAL_EXAMPLE(cases, HEAVY_IS_NOT_FIXED, call);
}

static void spring_examples(Cases *cases)
{
    EXAMPLE(cases, "With the anchors at the rest length, the spring should do nothing.", spring_of(2));
    EXAMPLE(cases, "A pull off centre should accelerate a body in full, and add a torque too.", spring_of(3));
    EXAMPLE(cases, "A squeezed spring should push.", spring_of(1));

    Spring call = spring_of(3);
    give_a_third_turn(&call.b);
    call.anchors.on_b = xyz(1, 0, 0);
    EXAMPLE(cases, "An anchor should turn with its body: here b's own x lies along the world's y.", call);
    call = spring_of(3);
    call.a.acceleration = call.b.acceleration = xyz(1, 2, 3);
    call.a.torque = call.b.torque = xyz(4, 5, 6);
    EXAMPLE(cases, "A spring should add to what is there.", call);

    call = spring_of(2);
    call.spring.damping = 4;
    call.b.velocity.x = 2;
    EXAMPLE(cases, "The damper should resist a change of length.", call);
    call.spring.damping = 100;
    EXAMPLE(cases, "The damping should count for no more than the reduced mass divided by dt.", call);
    call.spring.damping = 4;
    call.b.velocity.x = 0;
    call.b.angular_velocity.z = -2;
    EXAMPLE(cases, "The damper should feel an anchor that moves by its body's spin.", call);
    special_spring_examples(cases);
}

static void draw_spring(Dice *dice, Spring *call)
{
    const float distance = dice_size(dice, 1e-3f, 1e3f);
    const float speed = dice_size(dice, 1e-3f, 1e3f);
    const RopeUpdateAnchoredCall anchored = draw_anchored_bodies(dice, distance);
    *call = (Spring){.anchors = anchored.anchors, .a = anchored.a, .b = anchored.b};
    call->dt = dice_size(dice, 1e-4f, 1);
    HkBody *bodies[] = {&call->a, &call->b};
    for (int i = 0; i < 2; i++) {
        bodies[i]->velocity = dice_place(dice, speed);
        bodies[i]->angular_velocity = dice_place(dice, speed / distance);
        /* Often start from 0, because large starting values would hide a small error. */
        if (dice_chance(dice, 0.6f))
            bodies[i]->acceleration = bodies[i]->torque = xyz(0, 0, 0);
    }

    /* Draw the damping on both sides of its cap, and keep its force and the elastic force comparable, so
     * that neither hides an error in the other. */
    const float typical_damping = 1 / (fmaxf(call->a.inverse_mass, call->b.inverse_mass) * call->dt);
    const float typical_stiffness = typical_damping * speed / distance;
    call->spring.damping =
        dice_chance(dice, 0.15f) ? 0 : dice_size(dice, typical_damping / 30, typical_damping * 5);
    call->spring.stiffness =
        dice_chance(dice, 0.1f) ? 0 : dice_size(dice, typical_stiffness / 30, typical_stiffness * 30);
    call->spring.rest_length = dice_chance(dice, 0.1f) ? 0 : dice_size(dice, distance / 10, distance * 10);
}

static void make_special_spring(Dice *dice, Spring *call)
{
    const int kind = dice_below(dice, 4);
    if (kind == 0 || kind == 2)
        make_fixed(&call->a);
    if (kind == 1 || kind == 2)
        make_fixed(&call->b);
    if (kind == 3) {
        call->anchors = (HkAnchors){0};
        call->a.position = xyz(0, 0, 0);
        call->b.position = dice_vector(dice, 1e-8f, 1e-5f);
    }
}

static void align_spring(const Spring *given, const Spring *expected, Spring *got)
{
    align_torque(&given->a, &expected->a, &got->a);
    align_torque(&given->b, &expected->b, &got->b);
}

static bool forces_balance(const Spring *given, const Spring *got)
{
    return changes_balance(given->a.inverse_mass, given->a.acceleration, got->a.acceleration,
                           given->b.inverse_mass, given->b.acceleration, got->b.acceleration);
}

HOOK_CHECKS(spring_update_anchored,
            .rule = "Each body should gain the force and the torque of the spring at its anchor.",
            .examples = spring_examples, .draw = draw_spring, .make_special = make_special_spring,
            .align = align_spring,
            .laws = {{forces_balance, "The forces on the two bodies should be equal and opposite."}});

/* ---- rope_update_anchored ---- */

typedef RopeUpdateAnchoredCall Rope;

/* A rope between two bodies whose centres are 5 m apart along x. */
static Rope rope_of(float length, vec3s on_a, vec3s on_b)
{
    return (Rope){.rope = {length},
                  .anchors = {on_a, on_b},
                  .a = round_body(2, 4, xyz(0, 0, 0)),
                  .b = round_body(8, 5, xyz(5, 0, 0))};
}

static void rope_examples(Cases *cases)
{
    const vec3s centre = xyz(0, 0, 0);
    EXAMPLE(cases, "A rope between the centres should act as in task 3.3.", rope_of(4, centre, centre));
    EXAMPLE(cases, "A rope should be slack where its anchors are close, however far the centres are.",
            rope_of(4, xyz(1, 0, 0), xyz(-1, 0, 0)));
    EXAMPLE(cases, "The contact's points should be the anchors.", rope_of(2, xyz(1, 0, 0), xyz(-1, 0, 0)));
    EXAMPLE(cases, "A rope should pull along the line between the anchors.",
            rope_of(2, xyz(1, 0, 0), xyz(0, 3, 0)));
    Rope call = rope_of(2, xyz(0, 0, 1), xyz(3, 0, 0));
    give_a_third_turn(&call.a);
    give_a_third_turn(&call.b);
    EXAMPLE(cases, "An anchor should turn with its body: here each one's own x lies along the world's y.",
            call);

    SPECIAL_EXAMPLE(cases, "A rope whose anchors coincide should be slack.",
                    rope_of(2, xyz(2, 1, 0), xyz(-3, 1, 0)));
    make_fixed(&call.a);
    make_fixed(&call.b);
    SPECIAL_EXAMPLE(cases, "The masses should play no part, even if both bodies are fixed.", call);
}

static void draw_rope(Dice *dice, Rope *call)
{
    const float length = dice_size(dice, 1e-3f, 1e4f);
    /* Land on either side of the threshold, anywhere from very close to it to far away. */
    const float excess = dice_size(dice, 2e-3f, 30);
    const HkContact junk = call->contact;
    *call =
        draw_anchored_bodies(dice, dice_chance(dice, 0.7f) ? length * (1 + excess) : length / (1 + excess));
    call->rope.length = length;
    call->contact = junk;
}

static void make_special_rope(Dice *dice, Rope *call)
{
    make_fixed(dice_chance(dice, 0.5f) ? &call->a : &call->b);
}

static void align_rope(const Rope *given, const Rope *expected, Rope *got)
{
    (void)given;
    align_rope_contact(expected->result, &expected->contact, &got->contact);
}

static bool is_as_far_as(vec3s anchor, const HkBody *body, vec3s point)
{
    const float reach = glms_vec3_norm(anchor);
    return is_near(glms_vec3_distance(point, body->position), reach, reach + glms_vec3_norm(point));
}

static bool points_are_on_their_bodies(const Rope *given, const Rope *got)
{
    return !got->result || (is_as_far_as(given->anchors.on_a, &given->a, got->contact.point_a) &&
                            is_as_far_as(given->anchors.on_b, &given->b, got->contact.point_b));
}

static bool leaves_rope_taut(const Rope *given, const Rope *got)
{
    const HkContact *contact = &got->contact;
    const vec3s end = moved(contact->point_b, contact->normal, contact->depth);
    return !got->result || is_near(glms_vec3_distance(contact->point_a, end), given->rope.length,
                                   glms_vec3_distance(contact->point_a, contact->point_b));
}

HOOK_CHECKS(rope_update_anchored,
            .rule = "A rope whose anchors are too far apart, and only such a one, should give its contact.",
            .examples = rope_examples, .draw = draw_rope, .make_special = make_special_rope,
            .align = align_rope,
            .laws = {{points_are_on_their_bodies,
                      "Each point should be as far from its body's centre as the anchor is."},
                     {leaves_rope_taut, "Moving b by depth times normal should leave the rope just taut."}});
