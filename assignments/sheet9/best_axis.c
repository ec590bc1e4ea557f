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
    HK_TODO();
    return -1;
}

/* Return the axis with the least depth, and the overlap on it. Choose an axis of two edges only if it beats
 * every face by more than face_preference. */
HkBestAxis find_best_axis(const HkBox *a, const HkBox *b, float face_preference)
{
    HK_TODO();
    return (HkBestAxis){0};
}
