/* Task 5.2: the fifteen axes (worksheets/sheet5).
 * Look at scenes 12 and 13; check with `./hooke check 5.2`.
 *
 * Return one of the directions that can separate two boxes, with length 1. Index 0 to 2 is a face
 * normal of a, and 3 to 5 one of b. Index 6 + 3 i + j is at right angles to a's own axis i and to
 * b's own axis j; where those two are parallel (HK_PARALLEL_SINE), return the zero vector. */
#include <hooke/hooks.h>

vec3s separating_axis(const HkBox *a, const HkBox *b, int index)
{
    HK_TODO();
    return glms_vec3_zero();
}
