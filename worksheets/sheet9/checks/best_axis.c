/* The cases and laws that task 9.4 (Searching the fifteen axes) is checked with. */
#include "checker/cases/boxes.h"
#include "checker/cases/checks.h"

enum {
    FACE_AXES = 6,
    AXES = 15,
    CORNERS = 8
};

typedef struct Boxes {
    HkBox a, b;
} Boxes;

/* A cube with half sides of 1 at the origin, and a bar. Neither is turned. */
static Boxes square_on(vec3s centre)
{
    return (Boxes){box_at(xyz(0, 0, 0), xyz(1, 1, 1)), box_at(centre, xyz(2, 1, 1))};
}

/* The cube is turned about z, so that its top is an edge. */
static Boxes with_cube_turned(vec3s centre)
{
    Boxes boxes = square_on(centre);
    boxes.a.rotation = turn_by_hand();
    return boxes;
}

/* The bar is turned too, about x, so that its lowest edge crosses the cube's highest. */
static Boxes crossed(vec3s centre)
{
    Boxes boxes = with_cube_turned(centre);
    boxes.b.rotation = (mat3s){.col = {xyz(1, 0, 0), xyz(0, 0.6f, 0.8f), xyz(0, -0.8f, 0.6f)}};
    return boxes;
}

/* They are about as likely to overlap as not. Returns their size. */
static float draw_boxes(Dice *dice, HkBox *a, HkBox *b)
{
    const float size = dice_size(dice, 1e-2f, 1e3f);
    *a = dice_box(dice, size);
    *b = dice_box(dice, size);
    b->centre = moved(a->centre, dice_vector(dice, 2 * size, 6 * size), 1);
    return size;
}

/* Turns b as a is turned, and then perhaps about one of their own axes, so that some edges are parallel. */
static void make_parallel(Dice *dice, const HkBox *a, HkBox *b)
{
    b->rotation = dice_chance(dice, 0.5f) ? a->rotation : glms_mat3_mul(a->rotation, turn_by_hand());
}

/* ---- Looking for a gap ---- */

typedef FindGapAxisCall GapCall;

static GapCall looking(Boxes boxes, float margin, int first)
{
    return (GapCall){.a = boxes.a, .b = boxes.b, .margin = margin, .first = first};
}

static void gap_examples(Cases *cases)
{
    EXAMPLE(cases, "The result should be the index of the first axis that shows a gap.",
            looking(square_on(xyz(0, 3, 0)), 0, 0));
    EXAMPLE(cases, "Boxes that overlap should give -1.", looking(square_on(xyz(0, 1.5f, 0)), 0, 0));
    EXAMPLE(cases, "A gap that is narrower than the margin should not count.",
            looking(square_on(xyz(0, 2.9f, 0)), 1, 0));
    EXAMPLE(cases, "A gap that is wider than the margin should count.",
            looking(square_on(xyz(0, 3.1f, 0)), 1, 0));
    EXAMPLE(cases, "The search should start with the axis `first`.", looking(square_on(xyz(0, 3, 0)), 0, 4));
    EXAMPLE(cases, "The axes of two edges should be tried too.", looking(crossed(xyz(0, 3, 0)), 0, 0));
    EXAMPLE(cases, "After axis 14 the search should go on with axis 0, until it has tried all fifteen.",
            looking(crossed(xyz(0, 3, 0)), 0, 13));
    EXAMPLE(cases, "An axis that is left out, because its edges are parallel, should not end the search.",
            looking(square_on(xyz(0, 3, 0)), 0, 6));
}

static void draw_gap(Dice *dice, GapCall *call)
{
    const float size = draw_boxes(dice, &call->a, &call->b);
    call->margin = dice_chance(dice, 0.3f) ? 0 : dice_size(dice, size / 30, size);
    /* Jitter would hardly ever change the result, so this differs from seed to seed. */
    call->first = (int)random_below(&dice->random, AXES);
    if (dice_chance(dice, 0.1f))
        make_parallel(dice, &call->a, &call->b);
}

HOOK_CHECKS(
    find_gap_axis,
    .rule = "The result should be the first axis, counting from `first`, with a gap wider than the margin.",
    .examples = gap_examples, .draw = draw_gap);

/* ---- The best axis ---- */

typedef FindBestAxisCall BestCall;

static BestCall choosing(Boxes boxes, float face_preference)
{
    return (BestCall){.a = boxes.a, .b = boxes.b, .face_preference = face_preference};
}

static void best_examples(Cases *cases)
{
    EXAMPLE(cases, "The axis with the least overlap should win.", choosing(crossed(xyz(1.2f, 1.6f, 0)), 2));
    EXAMPLE(cases, "An axis of two edges should win if it is clearly the best.",
            choosing(crossed(xyz(0, 2.5f, 0)), 0.1f));
    EXAMPLE(cases, "A face should win if no axis of two edges beats it by more than face_preference.",
            choosing(crossed(xyz(0, 2.5f, 0)), 0.5f));
    EXAMPLE(cases, "For boxes that are apart, the widest gap should win, with a negative depth.",
            choosing(crossed(xyz(0, 4, 0)), 0.1f));
    EXAMPLE(cases, "The normal should lead b away from a, even against the axis.",
            choosing(crossed(xyz(-1.2f, -1.6f, 0)), 2));

    SPECIAL_EXAMPLE(cases, "An axis that is left out, because its edges are parallel, should never win.",
                    choosing(with_cube_turned(xyz(0, 2, 0)), 0.1f));
    SPECIAL_EXAMPLE(cases, "Where a face of each box gives the same axis, one of those two should win.",
                    choosing(square_on(xyz(0, 1.5f, 0)), 0.1f));
    Boxes diagonal = square_on(xyz(0, 3, -3));
    diagonal.a.centre = xyz(0, -2, -7);
    SPECIAL_EXAMPLE(cases, "Only axes 0 to 14 should be tried, even if another direction shows a wider gap.",
                    choosing(diagonal, 0.1f));
    SPECIAL_EXAMPLE(cases, "Where the centres coincide, one of the shortest ways out should win.",
                    choosing(square_on(xyz(0, 0, 0)), 0.1f));
}

static void draw_best(Dice *dice, BestCall *call)
{
    const float size = draw_boxes(dice, &call->a, &call->b);
    call->face_preference = dice_size(dice, size / 300, size / 3);
}

static void make_best_special(Dice *dice, BestCall *call)
{
    make_parallel(dice, &call->a, &call->b);
}

/* The highest mark that any of the box's corners has along a direction, measured from `origin`. */
static float highest_corner(const HkBox *box, vec3s origin, vec3s direction)
{
    float highest = -INFINITY;
    for (int i = 0; i < CORNERS; i++) {
        const vec3s corner = place_by_box(box, xyz(i & 1 ? 1 : -1, i & 2 ? 1 : -1, i & 4 ? 1 : -1));
        highest = fmaxf(highest, glms_vec3_dot(glms_vec3_sub(corner, origin), direction));
    }
    return highest;
}

static float depth_along(const BestCall *given, vec3s normal)
{
    return highest_corner(&given->a, given->a.centre, normal) +
           highest_corner(&given->b, given->a.centre, glms_vec3_negate(normal));
}

static float size_of(const BestCall *given)
{
    return glms_vec3_norm(given->a.half_size) + glms_vec3_norm(given->b.half_size) +
           glms_vec3_distance(given->a.centre, given->b.centre);
}

static bool normal_fits_index(const BestCall *given, const BestCall *got)
{
    const int index = got->result.index;
    const vec3s normal = got->result.overlap.normal;
    if (index < 0 || index >= AXES || !has_length_one(normal))
        return false;
    if (index < FACE_AXES) {
        const HkBox *box = index < 3 ? &given->a : &given->b;
        return change_is_along(xyz(0, 0, 0), normal, box->rotation.col[index % 3]);
    }
    const vec3s edge_a = given->a.rotation.col[index / 3 - 2], edge_b = given->b.rotation.col[index % 3];
    return !change_is_along(xyz(0, 0, 0), edge_a, edge_b) && is_near(glms_vec3_dot(normal, edge_a), 0, 1) &&
           is_near(glms_vec3_dot(normal, edge_b), 0, 1);
}

/* Accepts another axis of the same sort, or the opposite normal, if that way out is just as short. */
static void align(const BestCall *given, const BestCall *expected, BestCall *got)
{
    const HkBestAxis *wanted = &expected->result;
    HkBestAxis *found = &got->result;
    const bool is_other_way =
        found->index != wanted->index || glms_vec3_dot(found->overlap.normal, wanted->overlap.normal) < 0;
    if (is_other_way && (found->index < FACE_AXES) == (wanted->index < FACE_AXES) &&
        normal_fits_index(given, got) &&
        is_near(depth_along(given, found->overlap.normal), wanted->overlap.depth, size_of(given) / 30)) {
        found->index = wanted->index;
        found->overlap.normal = wanted->overlap.normal;
    }
}

static bool depth_fits_normal(const BestCall *given, const BestCall *got)
{
    return is_near(got->result.overlap.depth, depth_along(given, got->result.overlap.normal), size_of(given));
}

HOOK_CHECKS(
    find_best_axis,
    .rule = "The least depth should win, but two edges only by more than face_preference over a face.",
    .examples = best_examples, .draw = draw_best, .make_special = make_best_special, .align = align,
    .laws = {{normal_fits_index, "The normal should have length 1, and lie along the axis with that index."},
             {depth_fits_normal, "Moving b by depth times normal should make the shadows just touch."}});
