/* Holds each box aside while the others shift, and sweeps from the last box to the first. */
#include <hooke/sheet9/hooks.h>

int sort_sweep_boxes(HkSweepBoxes *boxes, int axis)
{
    int moves = 0;
    for (int i = 1; i < boxes->count; i++) {
        HkSweepBox held = boxes->items[i];
        int j = i;
        while (j > 0 && boxes->items[j - 1].min.raw[axis] > held.min.raw[axis]) {
            boxes->items[j] = boxes->items[j - 1];
            j--;
        }
        boxes->items[j] = held;
        moves += i - j;
    }
    return moves;
}

int sweep_and_prune(const HkSweepBoxes *boxes, int axis, HkSweepPairs *pairs)
{
    const HkSweepBox *list = boxes->items;
    int result = 0;
    pairs->count = 0;
    for (int i = boxes->count - 1; i >= 0; i--)
        for (int j = i + 1; j < boxes->count && list[j].min.raw[axis] < list[i].max.raw[axis]; j++) {
            result++;
            bool x = list[i].min.x < list[j].max.x && list[j].min.x < list[i].max.x;
            bool y = list[i].min.y < list[j].max.y && list[j].min.y < list[i].max.y;
            bool z = list[i].min.z < list[j].max.z && list[j].min.z < list[i].max.z;
            if (x && y && z && pairs->count < 48) {
                pairs->items[pairs->count].a = list[i].body;
                pairs->items[pairs->count++].b = list[j].body;
            }
        }
    return result;
}
