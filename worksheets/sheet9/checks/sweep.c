/* The cases that task 9.5 (Sweep and prune) is checked with. */
#include "places.h"

enum {
    X,
    Y,
    Z
};

/* A box that reaches from `start` to `end` along x, and from 0 to 1 along y and z. */
static HkSweepBox spanning(int body, float start, float end)
{
    return (HkSweepBox){body, xyz(start, 0, 0), xyz(end, 1, 1)};
}

static HkSweepBox shifted(HkSweepBox box, vec3s shift)
{
    return (HkSweepBox){box.body, moved(box.min, shift, 1), moved(box.max, shift, 1)};
}

/* The boxes start one after another along the axis, and the bodies' numbers are in no order. Jitter would
 * hardly ever change a result, so those numbers differ from seed to seed. */
static void draw_sorted_boxes(Dice *dice, HkSweepBoxes *boxes, int axis)
{
    const float size = dice_size(dice, 1e-2f, 1e3f);
    const bool is_full = !dice->tame && dice_chance(dice, 0.03f);
    const int first_number = (int)random_below(&dice->random, 20);
    boxes->count = is_full ? (int)COUNT_OF(boxes->items) : dice_count(dice, 2, 6);
    float start = dice_between(dice, -4 * size, size);
    for (int i = 0; i < boxes->count; i++) {
        HkSweepBox *box = &boxes->items[i];
        box->body = (first_number + 23 * i) % 37;
        for (int k = X; k <= Z; k++) {
            box->min.raw[k] = k == axis ? start : dice_between(dice, -1.5f * size, 1.5f * size);
            box->max.raw[k] = box->min.raw[k] + dice_size(dice, size / 2, size * 6);
        }
        /* A long list is spread out, so that there is always room for its pairs. */
        start += dice_size(dice, is_full ? 2 * size : size / 5, size * 3);
    }
}

/* ---- Sorting ---- */

typedef SortSweepBoxesCall SortCall;

static void sort_examples(Cases *cases)
{
    const HkSweepBox low = spanning(7, 1, 2), middle = spanning(4, 3, 4), high = spanning(9, 5, 6);
    EXAMPLE(cases, "Two boxes in the wrong order should change places, with all their fields.",
            (SortCall){.boxes = {2, {middle, low}}, .axis = X});
    EXAMPLE(cases, "A list that is in order should stay as it is, and take no swaps.",
            (SortCall){.boxes = {3, {low, middle, high}}, .axis = X});
    EXAMPLE(cases, "A box should get all the way to the front, with one swap for each box that it passes.",
            (SortCall){.boxes = {3, {middle, high, low}}, .axis = X});
    EXAMPLE(cases, "A box should get all the way to the back, with one swap for each box that it passes.",
            (SortCall){.boxes = {3, {high, low, middle}}, .axis = X});
    EXAMPLE(cases, "The order should depend on where the boxes start, and not on where they end.",
            (SortCall){.boxes = {2, {middle, spanning(7, 1, 8)}}, .axis = X});
    EXAMPLE(cases, "The order should be the one along the given axis.",
            (SortCall){.boxes = {2, {shifted(low, xyz(0, 2, 0)), middle}}, .axis = Y});

    SPECIAL_EXAMPLE(cases, "A single box should stay as it is.", (SortCall){.boxes = {1, {low}}, .axis = X});
    SPECIAL_EXAMPLE(cases, "An empty list should take no swaps.", (SortCall){.axis = X});
}

/* As in a scene, no box of a long list is far from its place. */
static void draw_sort(Dice *dice, SortCall *call)
{
    call->axis = dice_below(dice, 3);
    draw_sorted_boxes(dice, &call->boxes, call->axis);
    HkSweepBox *items = call->boxes.items;
    for (int i = 1; i < call->boxes.count; i++) {
        const int other = dice_count(dice, i < 5 ? 0 : i - 5, i);
        const HkSweepBox held = items[i];
        items[i] = items[other];
        items[other] = held;
    }
}

HOOK_CHECKS(
    sort_sweep_boxes,
    .rule = "The boxes should end up in the order in which they start, and each swap should be counted.",
    .examples = sort_examples, .draw = draw_sort);

/* ---- Sweeping ---- */

typedef SweepAndPruneCall SweepCall;

static SweepCall sweeping_two(HkSweepBox second)
{
    return (SweepCall){.boxes = {2, {spanning(7, 1, 3), second}}, .axis = X};
}

/* Boxes that all overlap each other, and give more pairs than the list can hold. */
static SweepCall crowd(void)
{
    SweepCall call = {.boxes = {.count = 11}, .axis = X};
    for (int i = 0; i < call.boxes.count; i++)
        call.boxes.items[i] = spanning(20 + i, (float)i, 15);
    return call;
}

static void sweep_examples(Cases *cases)
{
    const HkSweepBox overlapping = spanning(4, 2, 4);
    EXAMPLE(cases, "Two boxes that overlap should take one test, and give the numbers of their bodies.",
            sweeping_two(overlapping));
    EXAMPLE(cases, "Boxes with a gap along the axis should not even be tested.",
            sweeping_two(spanning(4, 4, 6)));
    EXAMPLE(cases, "Boxes that overlap along x, but not along y, should be tested and not listed.",
            sweeping_two(shifted(overlapping, xyz(0, 2, 0))));
    EXAMPLE(cases, "A gap along z should keep two boxes apart, whichever of them is in front.",
            sweeping_two(shifted(overlapping, xyz(0, 0, -2))));
    EXAMPLE(cases, "A box that lies inside another should overlap it.",
            sweeping_two((HkSweepBox){4, xyz(1.5f, 0.25f, 0.25f), xyz(2.5f, 0.75f, 0.75f)}));

    SweepCall call = {.boxes = {3, {spanning(7, 1, 8), spanning(4, 2, 3), spanning(9, 5, 6)}}, .axis = X};
    EXAMPLE(cases, "A long box should be tested against every box that starts before it ends.", call);
    call.boxes.items[1] = shifted(call.boxes.items[1], xyz(0, 2, 0));
    EXAMPLE(cases, "A test that finds no overlap should not end the search for that box.", call);

    call = sweeping_two(overlapping);
    call.pairs = (HkSweepPairs){1, {{2, 3}}};
    EXAMPLE(cases, "The pairs of the last step should be replaced.", call);

    call.boxes.count = 0;
    SPECIAL_EXAMPLE(cases, "Without boxes, there should be no pairs.", call);
    SPECIAL_EXAMPLE(cases, "A list that is full should get no more pairs, but the tests should go on.",
                    crowd());
}

static void draw_sweep(Dice *dice, SweepCall *call)
{
    call->axis = dice_below(dice, 3);
    draw_sorted_boxes(dice, &call->boxes, call->axis);
    call->pairs.count = dice_below(dice, 3);
}

static int compare_pairs(const void *left, const void *right)
{
    const HkSweepPair *one = left, *other = right;
    return one->a != other->a ? (one->a > other->a) - (one->a < other->a)
                              : (one->b > other->b) - (one->b < other->b);
}

/* Each pair gets its lower number first, and the pairs are sorted. */
static HkSweepPairs in_standard_order(HkSweepPairs pairs)
{
    for (int i = 0; i < pairs.count; i++)
        if (pairs.items[i].a > pairs.items[i].b)
            pairs.items[i] = (HkSweepPair){pairs.items[i].b, pairs.items[i].a};
    qsort(pairs.items, (size_t)pairs.count, sizeof *pairs.items, compare_pairs);
    return pairs;
}

/* For the crowd, in which any two of the bodies are a pair. */
static bool are_different_pairs_of(const HkSweepBoxes *boxes, const HkSweepPairs *sorted)
{
    for (int i = 0; i < sorted->count; i++) {
        const HkSweepPair *pair = &sorted->items[i];
        if (pair->a < boxes->items[0].body || pair->b > boxes->items[boxes->count - 1].body ||
            pair->a == pair->b || (i > 0 && compare_pairs(pair - 1, pair) == 0))
            return false;
    }
    return true;
}

/* Wrong lists are put in order too, so that a known mistake is recognised in any order. */
static void align(const SweepCall *given, const SweepCall *expected, SweepCall *got)
{
    if (got->pairs.count < 0 || got->pairs.count > HK_MAX_SWEEP_PAIRS)
        return;
    got->pairs = in_standard_order(got->pairs);
    if (got->pairs.count != expected->pairs.count)
        return;
    const HkSweepPairs wanted = in_standard_order(expected->pairs);
    const bool is_crowd = wanted.count == HK_MAX_SWEEP_PAIRS && given->boxes.count == crowd().boxes.count;
    if (is_crowd ? are_different_pairs_of(&given->boxes, &got->pairs)
                 : memcmp(wanted.items, got->pairs.items, (size_t)wanted.count * sizeof *wanted.items) == 0)
        got->pairs = expected->pairs;
}

HOOK_CHECKS(
    sweep_and_prune,
    .rule = "Boxes that overlap along the axis should be tested, and listed if they overlap along all three.",
    .examples = sweep_examples, .draw = draw_sweep, .align = align);
