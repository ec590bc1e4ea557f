/* A student's answer, which copies the boxes, and lists each pair with the later box first. */
#include <hooke/sheet9/hooks.h>

static bool apart(HkSweepBox p, HkSweepBox q, int k)
{
    return p.max.raw[k] <= q.min.raw[k] || q.max.raw[k] <= p.min.raw[k];
}

int sort_sweep_boxes(HkSweepBoxes *boxes, int axis)
{
    int swaps = 0;
    for (int i = 1; i < boxes->count; i++) {
        for (int k = i; k > 0; k--) {
            if (boxes->items[k - 1].min.raw[axis] > boxes->items[k].min.raw[axis]) {
                HkSweepBox temp = boxes->items[k];
                boxes->items[k] = boxes->items[k - 1];
                boxes->items[k - 1] = temp;
                swaps++;
            } else {
                break;
            }
        }
    }
    return swaps;
}

int sweep_and_prune(const HkSweepBoxes *boxes, int axis, HkSweepPairs *pairs)
{
    int tests = 0;
    pairs->count = 0;
    for (int i = 0; i < boxes->count; i++) {
        for (int k = i + 1; k < boxes->count; k++) {
            HkSweepBox mine = boxes->items[i];
            HkSweepBox other = boxes->items[k];
            if (other.min.raw[axis] > mine.max.raw[axis]) {
                break;
            }
            tests++;
            if (apart(mine, other, 0) || apart(mine, other, 1) || apart(mine, other, 2)) {
                continue;
            }
            if (pairs->count < HK_MAX_SWEEP_PAIRS) {
                pairs->items[pairs->count].a = other.body;
                pairs->items[pairs->count].b = mine.body;
                pairs->count++;
            }
        }
    }
    return tests;
}
