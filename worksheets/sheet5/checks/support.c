/* The cases and laws that task 5.3 (The edge that touches) is checked with. */
#include "checker/cases/boxes.h"
#include "checker/cases/checks.h"

typedef FurthestEdgeCall Call;

/* A box at the origin with half sides 1, 2 and 3. */
static Call edge_of_box(int along, vec3s direction)
{
    return (Call){.box = box_at(xyz(0, 0, 0), xyz(1, 2, 3)), .along = along, .direction = direction};
}

static void examples(Cases *cases)
{
    EXAMPLE(cases, "All three fields should describe the edge on the side that the direction points to.",
            edge_of_box(2, xyz(0.6f, 0.8f, 0)));
    EXAMPLE(cases, "Each of the other two axes should choose its own side.",
            edge_of_box(0, xyz(0, -0.6f, 0.8f)));
    EXAMPLE(cases, "The edge's centre should be its midpoint, wherever the direction leans.",
            edge_of_box(1, xyz(-0.48f, 0.8f, 0.36f)));

    Call call = edge_of_box(2, xyz(1, 0, 0));
    call.box.centre = xyz(5, 0, 0);
    call.box.rotation = turn_by_hand();
    EXAMPLE(cases, "A box may be moved and turned.", call);
    for (int side = -1; side <= 1; side += 2)
        SPECIAL_EXAMPLE(cases, "However slightly the direction leans, that should choose the side.",
                        edge_of_box(2, xyz(1, 1e-4f * (float)side, 0)));

    const vec3s faces[] = {xyz(0, -1, 0), xyz(0, 1, 0), xyz(-1, 0, 0), xyz(1, 0, 0)};
    for (size_t i = 0; i < COUNT_OF(faces); i++)
        SPECIAL_EXAMPLE(cases, "Of two equally far edges, the result should be one.",
                        edge_of_box(2, faces[i]));
    SPECIAL_EXAMPLE(cases, "Of four equally far edges, the result should be one.",
                    edge_of_box(0, xyz(1, 0, 0)));
}

static void draw(Dice *dice, Call *call)
{
    call->box = dice_box(dice, dice_size(dice, 1e-4f, 1e4f));
    call->along = dice_below(dice, 3);
    /* The direction sometimes leans only very slightly toward one side. */
    vec3s leaning;
    for (int i = 0; i < 3; i++)
        leaning.raw[i] = dice_sign(dice) * dice_size(dice, 1e-3f, 1);
    call->direction = glms_vec3_normalize(glms_mat3_mulv(call->box.rotation, leaning));
}

static bool is_a_midpoint(const Call *given, const Call *got)
{
    vec3s midpoint = xyz(1, 1, 1);
    midpoint.raw[given->along] = 0;
    return vector_is_near(half_sides_from_centre(&given->box, got->result.centre), midpoint, 1);
}

/* Accepts a different edge if it lies just as far in the direction. An edge's own direction may have either
 * sign. */
static void align(const Call *given, const Call *expected, Call *got)
{
    const vec3s apart = glms_vec3_sub(got->result.centre, expected->result.centre);
    if (glms_vec3_norm(apart) > glms_vec3_min(given->box.half_size) && is_a_midpoint(given, got) &&
        is_near(glms_vec3_dot(apart, given->direction), 0, glms_vec3_norm(apart) / 100))
        got->result.centre = expected->result.centre;
    align_direction(expected->result.direction, &got->result.direction);
}

static bool direction_is_unit(const Call *given, const Call *got)
{
    (void)given;
    return has_length_one(got->result.direction);
}

static bool runs_along_its_axis(const Call *given, const Call *got)
{
    return change_is_along(xyz(0, 0, 0), got->result.direction, given->box.rotation.col[given->along]);
}

static bool is_as_long_as_the_box(const Call *given, const Call *got)
{
    const float half_side = given->box.half_size.raw[given->along];
    return is_near(got->result.half_length, half_side, half_side);
}

HOOK_CHECKS(
    furthest_edge,
    .rule = "The result should be the one of the four edges that lies furthest in the direction.",
    .examples = examples, .draw = draw, .align = align,
    .laws = {{direction_is_unit, "An edge's direction should have length 1."},
             {runs_along_its_axis, "The edge should run along the box's own axis `along`."},
             {is_as_long_as_the_box, "half_length should reach from the edge's midpoint to a corner."},
             {is_a_midpoint, "The centre should be the midpoint of one of the four edges, in world axes."}});
