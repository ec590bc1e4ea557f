/* The cases and laws that task 5.4 (Where two edges meet) is checked with. */
#include "checker/cases/checks.h"

typedef ClosestPointsOfEdgesCall Call;

/* Edge a runs along x from -4 to 4, and edge b has a length of 6. */
static Call edges_with_b_at(vec3s centre, vec3s direction)
{
    return (Call){.a = {xyz(0, 0, 0), xyz(1, 0, 0), 4}, .b = {centre, direction, 3}};
}

static void examples(Cases *cases)
{
    EXAMPLE(cases, "Edges that cross should be nearest where one passes over the other.",
            edges_with_b_at(xyz(2, 1, 1), xyz(0, 0, 1)));
    EXAMPLE(cases, "Edges need not cross at right angles.",
            edges_with_b_at(xyz(2, 1, 2), xyz(0.6f, 0, 0.8f)));

    SPECIAL_EXAMPLE(cases, "A point should not lie beyond the end of a.",
                    edges_with_b_at(xyz(6, 1, 1), xyz(0, 0, 1)));
    SPECIAL_EXAMPLE(cases, "A point should not lie beyond the end of b.",
                    edges_with_b_at(xyz(2, 1, 5), xyz(0, 0, 1)));
    SPECIAL_EXAMPLE(cases, "Where one point stops at an end, the other should be the nearest to that end.",
                    edges_with_b_at(xyz(3, 1, 4), xyz(0.6f, 0, 0.8f)));
    /* Do not make these any closer to parallel, or some right formulas will lose too many digits. */
    SPECIAL_EXAMPLE(cases, "Edges that are almost parallel should still be nearest where they cross.",
                    edges_with_b_at(xyz(0.25f, 2, 0), xyz(0.99995f, 0, 0.01f)));
    SPECIAL_EXAMPLE(cases, "Edges that meet should give the same point twice.",
                    edges_with_b_at(xyz(2, 0, 1), xyz(0, 0, 1)));
}

/* Slides the edge along itself by up to `reach` half lengths. */
static void slide(Dice *dice, HkEdge *edge, float reach)
{
    edge->centre =
        moved(edge->centre, edge->direction, edge->half_length * dice_between(dice, -reach, reach));
}

/* Starts with two edges that are nearest to each other at their midpoints, and then slides them. */
static void draw(Dice *dice, Call *call)
{
    const float size = dice_size(dice, 1e-4f, 1e4f);
    const mat3s axes = dice_rotation(dice);
    const float angle =
        dice_chance(dice, 0.2f) ? dice_size(dice, 0.03f, 0.3f) : dice_between(dice, 0.3f, 2.9f);
    call->a = (HkEdge){dice_place(dice, size), axes.col[0], dice_size(dice, size / 3, size * 3)};
    call->b.centre = moved(call->a.centre, axes.col[2], dice_sign(dice) * dice_size(dice, size / 100, size));
    call->b.direction = glms_mat3_mulv(axes, xyz(cosf(angle), sinf(angle), 0));
    call->b.half_length = dice_size(dice, size / 3, size * 3);
    slide(dice, &call->a, 0.95f);
    slide(dice, &call->b, 0.95f);
}

static void make_special(Dice *dice, Call *call)
{
    slide(dice, &call->a, 3);
    slide(dice, &call->b, 3);
}

static bool lies_on(const HkEdge *edge, vec3s point)
{
    const float distance_to_both_ends =
        glms_vec3_distance(point, moved(edge->centre, edge->direction, edge->half_length)) +
        glms_vec3_distance(point, moved(edge->centre, edge->direction, -edge->half_length));
    return is_near(distance_to_both_ends, 2 * edge->half_length, edge->half_length);
}

static bool points_lie_on_their_edges(const Call *given, const Call *got)
{
    return lies_on(&given->a, got->contact.point_a) && lies_on(&given->b, got->contact.point_b);
}

HOOK_CHECKS(closest_points_of_edges,
            .rule = "No two points of the edges should be nearer to each other than these.",
            .examples = examples, .draw = draw, .make_special = make_special,
            .laws = {
                {points_lie_on_their_edges, "point_a should lie on a and point_b on b, between the ends."}});
