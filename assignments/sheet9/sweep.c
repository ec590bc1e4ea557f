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
    HK_TODO();
    return 0;
}

/* The boxes are sorted. Set `pairs` to the bodies whose boxes overlap, as many as fit. Return how many pairs
 * you had to test: those whose boxes overlap along the axis. */
int sweep_and_prune(const HkSweepBoxes *boxes, int axis, HkSweepPairs *pairs)
{
    HK_TODO();
    return 0;
}
