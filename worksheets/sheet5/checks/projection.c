/* The cases and laws that task 5.1 (Shadows on an axis) is checked with. */
#include "checker/cases/boxes.h"
#include "checker/cases/checks.h"

typedef OverlapOnAxisCall Call;

/* Box a is at the origin and has half sides 1, 2 and 3. Box b has half sides 2, 0.5 and 1. */
static Call boxes_with_b_at(vec3s centre, vec3s axis)
{
    return (Call){
        .a = box_at(xyz(0, 0, 0), xyz(1, 2, 3)), .b = box_at(centre, xyz(2, 0.5f, 1)), .axis = axis};
}

static void examples(Cases *cases)
{
    EXAMPLE(cases, "The depth should be how far the shadows overlap.",
            boxes_with_b_at(xyz(2.5f, 0, 0), xyz(1, 0, 0)));
    EXAMPLE(cases, "A gap between the shadows should be a negative depth.",
            boxes_with_b_at(xyz(1, 4, 0), xyz(0, 1, 0)));
    EXAMPLE(cases, "The normal should lead b away from a, even against the axis.",
            boxes_with_b_at(xyz(-2.5f, 0, 0), xyz(1, 0, 0)));
    EXAMPLE(cases, "A shadow is as long on an axis as on its opposite.",
            boxes_with_b_at(xyz(0, 0, 3), xyz(0, 0, -1)));
    EXAMPLE(cases, "If one shadow is inside the other, the depth should move it all the way out.",
            boxes_with_b_at(xyz(0, 0, -0.5f), xyz(0, 0, 1)));

    Call call = boxes_with_b_at(xyz(2, 0, 0), xyz(1, 0, 0));
    call.b.rotation = turn_by_hand();
    EXAMPLE(cases, "Each side of a turned box should add to its shadow.", call);

    SPECIAL_EXAMPLE(cases, "Where both ways out are equally long, the normal should be one of them.",
                    boxes_with_b_at(xyz(0, 1, 0), xyz(1, 0, 0)));
}

static void draw(Dice *dice, Call *call)
{
    const float size = dice_size(dice, 1e-4f, 1e4f);
    call->a = dice_box(dice, size);
    call->b = dice_box(dice, size);
    call->b.centre = moved(call->a.centre, dice_vector(dice, size / 10, size * 20), 1);
    call->axis = dice_direction(dice);
}

/* If both centres are equally far along the axis, the normal may have either sign. */
static void align(const Call *given, const Call *expected, Call *got)
{
    const bool tied =
        is_near(glms_vec3_dot(given->a.centre, given->axis), glms_vec3_dot(given->b.centre, given->axis),
                glms_vec3_norm(given->a.half_size) / 100);
    if (tied)
        align_direction(expected->result.normal, &got->result.normal);
}

static bool normal_is_along_the_axis(const Call *given, const Call *got)
{
    return vector_is_near(got->result.normal, given->axis, 1) ||
           vector_is_near(got->result.normal, glms_vec3_negate(given->axis), 1);
}

HOOK_CHECKS(
    overlap_on_axis,
    .rule = "Moving b by depth times normal should be the shortest way to make the shadows just touch.",
    .examples = examples, .draw = draw, .align = align,
    .laws = {{normal_is_along_the_axis, "The normal should be the axis or its opposite."}});
