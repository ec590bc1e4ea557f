/* Bubble sort, and the textbook's sweep with a list of the boxes that are still open. It finds the pairs in
 * another order and the other way round, and writes each one down before it knows whether to keep it. */
#include <hooke/sheet9/hooks.h>

int sort_sweep_boxes(HkSweepBoxes *boxes, int axis)
{
    int total = 0;
    for (bool changed = true; changed;) {
        changed = false;
        for (int i = 0; i + 1 < boxes->count; i++)
            if (boxes->items[i].min.raw[axis] > boxes->items[i + 1].min.raw[axis]) {
                HkSweepBox spare = boxes->items[i];
                boxes->items[i] = boxes->items[i + 1];
                boxes->items[i + 1] = spare;
                changed = true;
                total++;
            }
    }
    return total;
}

static bool meet(HkSweepBox p, HkSweepBox q, int k)
{
    return fmaxf(p.min.raw[k], q.min.raw[k]) < fminf(p.max.raw[k], q.max.raw[k]);
}

int sweep_and_prune(const HkSweepBoxes *boxes, int axis, HkSweepPairs *pairs)
{
    int open[32], open_count = 0, tested = 0, found = 0;
    for (int i = 0; i < boxes->count; i++) {
        HkSweepBox box = boxes->items[i];
        for (int k = open_count - 1; k >= 0; k--) {
            HkSweepBox old = boxes->items[open[k]];
            if (old.max.raw[axis] < box.min.raw[axis]) {
                open[k] = open[--open_count];
                continue;
            }
            tested++;
            if (found == HK_MAX_SWEEP_PAIRS)
                continue;
            pairs->items[found] = (HkSweepPair){box.body, old.body};
            found += meet(box, old, (axis + 1) % 3) && meet(box, old, (axis + 2) % 3);
        }
        open[open_count++] = i;
    }
    pairs->count = found;
    return tested;
}
