/* Task 5.1: shadows on an axis (worksheets/sheet5).
 * Look at scenes 12 and 13; check with `./hooke check 5.1`.
 *
 * Each box casts a shadow on a line along `axis`, which has length 1. Return the direction along
 * that line in which b gets clear of a soonest, and how far it must go; for a gap that is negative. */
#include <hooke/hooks.h>

HkOverlap overlap_on_axis(const HkBox *a, const HkBox *b, vec3s axis)
{
    HK_TODO();
    return (HkOverlap){.normal = axis, .depth = -INFINITY};
}
