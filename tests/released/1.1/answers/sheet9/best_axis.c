/* Task 9.4: searching the fifteen axes (worksheets/sheet9).
 * Look at scene 114; check with `./hooke check 9.4`.
 *
 * On sheet 5 you wrote separating_axis and overlap_on_axis, and the engine searched with them.
 * Now the search is yours. HkBestAxis is in worksheets/include/hooke/sheet9/hooks.h. */
#include <hooke/sheet9/hooks.h>

/* Try the axes in turn, starting with the index `first` and going on from 14 to 0. Return the index of the
 * first one that shows a gap wider than the margin, or -1 if none does. */
int find_gap_axis(const HkBox *a, const HkBox *b, float margin, int first)
{
    for (int tried = 0; tried < 15; tried++) {
        int index = (first + tried) % 15;
        vec3s direction = separating_axis(a, b, index);
        if (glms_vec3_norm(direction) == 0.0f)
            continue;
        float gap = -overlap_on_axis(a, b, direction).depth;
        if (gap > margin)
            return index;
    }
    return -1;
}

/* The axis with the least depth, among those with the indices from `start` to `end` - 1. */
static HkBestAxis shallowest_among(const HkBox *a, const HkBox *b, int start, int end)
{
    HkBestAxis best = {.overlap = {.depth = INFINITY}};
    for (int index = start; index < end; index++) {
        vec3s axis = separating_axis(a, b, index);
        if (glms_vec3_norm(axis) == 0.0f)
            continue;
        HkOverlap overlap = overlap_on_axis(a, b, axis);
        if (overlap.depth < best.overlap.depth) {
            best.index = index;
            best.overlap = overlap;
        }
    }
    return best;
}

/* Return the axis with the least depth, and the overlap on it. Choose an axis of two edges only if it beats
 * every face by more than face_preference. */
HkBestAxis find_best_axis(const HkBox *a, const HkBox *b, float face_preference)
{
    HkBestAxis face = shallowest_among(a, b, 0, 6);
    HkBestAxis edges = shallowest_among(a, b, 6, 15);
    float lead_of_edges = face.overlap.depth - edges.overlap.depth;
    return lead_of_edges > face_preference ? edges : face;
}
