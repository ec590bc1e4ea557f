/* Task 9.5: sweep and prune (worksheets/sheet9).
 * Look at scene 115; check with `./hooke check 9.5`.
 *
 * Find the bodies whose bounding boxes overlap, without testing every pair. `axis` is 0 for x, 1
 * for y or 2 for z. The structs are in worksheets/include/hooke/sheet9/hooks.h. */
#include <hooke/sheet9/hooks.h>

/* Sort the boxes by where they start along the axis, the lowest first. Return how many swaps of neighbours
 * that takes. */
int sort_sweep_boxes(HkSweepBoxes *boxes, int axis)
{
    int swaps = 0;
    for (int next = 1; next < boxes->count; next++) {
        /* The boxes before `next` are in order, so it sinks among them until it has found its place. */
        for (int place = next; place > 0; place--) {
            HkSweepBox earlier = boxes->items[place - 1];
            HkSweepBox later = boxes->items[place];
            if (earlier.min.raw[axis] <= later.min.raw[axis])
                break;
            boxes->items[place - 1] = later;
            boxes->items[place] = earlier;
            swaps++;
        }
    }
    return swaps;
}

/* A gap along any one axis keeps two boxes apart. */
static bool boxes_overlap(const HkSweepBox *a, const HkSweepBox *b)
{
    for (int i = 0; i < 3; i++) {
        if (a->max.raw[i] < b->min.raw[i] || b->max.raw[i] < a->min.raw[i])
            return false;
    }
    return true;
}

/* The boxes are sorted. Set `pairs` to the bodies whose boxes overlap, as many as fit. Return how many pairs
 * you had to test: those whose boxes overlap along the axis. */
int sweep_and_prune(const HkSweepBoxes *boxes, int axis, HkSweepPairs *pairs)
{
    int tests = 0;
    pairs->count = 0;
    for (int i = 0; i < boxes->count; i++) {
        const HkSweepBox *box = &boxes->items[i];
        for (int k = i + 1; k < boxes->count; k++) {
            const HkSweepBox *other = &boxes->items[k];
            /* If this one starts beyond the end of the box, so do all that come after it. */
            if (other->min.raw[axis] > box->max.raw[axis])
                break;
            tests++;
            if (boxes_overlap(box, other) && pairs->count < HK_MAX_SWEEP_PAIRS) {
                pairs->items[pairs->count] = (HkSweepPair){box->body, other->body};
                pairs->count++;
            }
        }
    }
    return tests;
}
