/* The cases and laws that task 11.3 (Support points) is checked with. */
#include "capsules.h"
#include "checker/cases/boxes.h"

#define ANY_TIED_POINT "Where many points lie equally far, the result should be one of them."
#define SLIGHT_LEAN "However slightly the direction leans, that should choose the side."

/* True if two points are clearly different, and yet lie equally far in the direction. */
static bool are_tied(vec3s point, vec3s other, vec3s direction, float size)
{
    const vec3s apart = glms_vec3_sub(point, other);
    return !vector_is_near(point, other, size) &&
           is_near(glms_vec3_dot(apart, direction), 0, glms_vec3_norm(apart) / 100);
}

/* ---- A box ---- */

typedef BoxSupportPointCall BoxCall;

/* A box at the origin with half sides 1, 2 and 3. */
static BoxCall of_box(vec3s direction)
{
    return (BoxCall){.box = box_at(xyz(0, 0, 0), xyz(1, 2, 3)), .direction = direction};
}

static void box_examples(Cases *cases)
{
    EXAMPLE(cases, "The result should be the corner that the direction leans toward.",
            of_box(xyz(0.48f, 0.6f, 0.64f)));
    EXAMPLE(cases, "Each axis should choose its own side.", of_box(xyz(-0.48f, 0.6f, -0.64f)));
    BoxCall call = of_box(xyz(0.8f, 0, 0.6f));
    call.box.centre = xyz(5, 0, 0);
    call.box.rotation = turn_by_hand();
    EXAMPLE(cases, "A box may be moved and turned.", call);

    SPECIAL_EXAMPLE(cases, SLIGHT_LEAN, of_box(xyz(1, 1e-4f, -1e-4f)));
    SPECIAL_EXAMPLE(cases, ANY_TIED_POINT, of_box(xyz(0, -1, 0)));
    SPECIAL_EXAMPLE(cases, ANY_TIED_POINT, of_box(xyz(0.6f, 0, 0.8f)));
}

static void draw_box(Dice *dice, BoxCall *call)
{
    call->box = dice_box(dice, dice_size(dice, 1e-3f, 1e3f));
    call->direction = dice_direction(dice);
}

static void face_the_direction(Dice *dice, BoxCall *call)
{
    const vec3s axis = call->box.rotation.col[dice_below(dice, 3)];
    call->direction = glms_vec3_scale(axis, dice_sign(dice));
}

static bool is_on_box(const BoxCall *given, const BoxCall *got)
{
    return lies_on_box(&given->box, got->result);
}

static void align_box(const BoxCall *given, const BoxCall *expected, BoxCall *got)
{
    if (is_on_box(given, got) &&
        are_tied(got->result, expected->result, given->direction, glms_vec3_norm(given->box.half_size)))
        got->result = expected->result;
}

HOOK_CHECKS(box_support_point,
            .rule = "No point of the box should lie further in the direction than the result.",
            .examples = box_examples, .draw = draw_box, .make_special = face_the_direction,
            .align = align_box, .result_is_like = "point",
            .laws = {{is_on_box, "The result should lie on the box's surface, where that is in the world."}});

/* ---- A capsule ---- */

typedef CapsuleSupportPointCall CapsuleCall;

static CapsuleCall of_capsule(vec3s direction)
{
    return (CapsuleCall){.capsule = capsule_along_x(), .direction = direction};
}

static void capsule_examples(Cases *cases)
{
    EXAMPLE(cases, "Along the axis, the result should be the capsule's tip.", of_capsule(xyz(1, 0, 0)));
    EXAMPLE(cases, "The result should be on the round end, where the surface faces the direction.",
            of_capsule(xyz(0.6f, 0.8f, 0)));
    EXAMPLE(cases, "The direction should choose the end.", of_capsule(xyz(-0.6f, 0, 0.8f)));

    for (int side = -1; side <= 1; side += 2)
        SPECIAL_EXAMPLE(cases, SLIGHT_LEAN, of_capsule(xyz(1e-4f * (float)side, 1, 0)));
    SPECIAL_EXAMPLE(cases, ANY_TIED_POINT, of_capsule(xyz(0, 0.6f, 0.8f)));
    CapsuleCall call = of_capsule(xyz(0.6f, 0.8f, 0));
    call.capsule.axis.half_length = 0;
    SPECIAL_EXAMPLE(cases, "A capsule whose axis has no length should act as a sphere.", call);
}

static void draw_capsule(Dice *dice, CapsuleCall *call)
{
    call->capsule = dice_capsule(dice, dice_size(dice, 1e-3f, 1e3f));
    /* A tie is a special case. */
    do
        call->direction = dice_direction(dice);
    while (glms_vec3_dot(call->direction, call->capsule.axis.direction) == 0);
}

static void look_sideways(Dice *dice, CapsuleCall *call)
{
    call->direction = dice_sideways(dice, &call->capsule);
}

static bool is_on_capsule(const CapsuleCall *given, const CapsuleCall *got)
{
    return is_one_radius_out(&given->capsule, got->result, given->direction);
}

static void align_capsule(const CapsuleCall *given, const CapsuleCall *expected, CapsuleCall *got)
{
    if (is_on_capsule(given, got) &&
        are_tied(got->result, expected->result, given->direction, given->capsule.axis.half_length))
        got->result = expected->result;
}

HOOK_CHECKS(capsule_support_point,
            .rule = "No point of the capsule should lie further in the direction than the result.",
            .examples = capsule_examples, .draw = draw_capsule, .make_special = look_sideways,
            .align = align_capsule, .result_is_like = "point",
            .laws = {
                {is_on_capsule,
                 "The result should lie on the capsule's surface, at a place that faces the direction."}});

/* ---- A hull ---- */

typedef HullSupportCornerCall HullCall;

static HullCall of_pyramid(mat3s rotation, vec3s direction)
{
    return (HullCall){.hull = {4, {xyz(3, -1, 0), xyz(0, 2, 0), xyz(-1, -1, 2), xyz(-1, -1, -2)}},
                      .rotation = rotation,
                      .direction = direction};
}

static void hull_examples(Cases *cases)
{
    const mat3s unturned = glms_mat3_identity();
    EXAMPLE(cases, "The result should be the index of the corner that lies furthest in the direction.",
            of_pyramid(unturned, xyz(0, 1, 0)));
    EXAMPLE(cases, "The first corner should be tried too.", of_pyramid(unturned, xyz(1, 0, 0)));
    EXAMPLE(cases, "The last corner should be tried too.", of_pyramid(unturned, xyz(0, 0, -1)));
    HullCall call = of_pyramid(unturned, xyz(0.8f, 0.6f, 0));
    EXAMPLE(cases, "What counts is how far a corner lies in the direction, and not its angle to it.", call);
    EXAMPLE(cases, "The corners are in the hull's own axes, but the direction is in the world's.",
            of_pyramid(turn_by_hand(), xyz(-1, 0, 0)));

    SPECIAL_EXAMPLE(cases, "Of several corners that lie equally far, the result should be one.",
                    of_pyramid(unturned, xyz(0, -1, 0)));
    call.hull = (HkHull){.count = 1};
    SPECIAL_EXAMPLE(cases, "A hull may have just one corner.", call);
}

static void draw_hull(Dice *dice, HullCall *call)
{
    const float size = dice_size(dice, 1e-3f, 1e3f);
    const int room = (int)COUNT_OF(call->hull.corners);
    const int count =
        !dice->tame && dice_chance(dice, 0.1f) ? room : 3 + dice_below(dice, dice->tame ? 3 : 10);
    /* Jitter would hardly ever change the result, so the order of the corners differs from seed to seed. */
    const int first = (int)random_below(&dice->random, (size_t)count);
    vec3s *corners = call->hull.corners;
    for (int i = 0; i < count; i++)
        corners[(first + i) % count] = dice_vector(dice, size / 3, size * 2);
    /* Two corners lie on opposite sides, so that the centre is within the hull. */
    corners[(first + 1) % count] = glms_vec3_scale(corners[first], -0.5f);
    call->hull.count = count;
    call->rotation = dice_rotation(dice);
    call->direction = dice_direction(dice);
}

static void align_hull(const HullCall *given, const HullCall *expected, HullCall *got)
{
    if (got->result < 0 || got->result >= given->hull.count)
        return;
    const vec3s apart =
        glms_vec3_sub(given->hull.corners[got->result], given->hull.corners[expected->result]);
    if (are_tied(glms_mat3_mulv(given->rotation, apart), xyz(0, 0, 0), given->direction, 0))
        got->result = expected->result;
}

HOOK_CHECKS(
    hull_support_corner,
    .rule = "No corner of the turned hull should lie further in the direction than the one with that index.",
    .examples = hull_examples, .draw = draw_hull, .align = align_hull);
