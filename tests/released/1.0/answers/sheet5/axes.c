/* Task 5.2: the fifteen axes (worksheets/sheet5).
 * Look at scenes 12 and 13; check with `./hooke check 5.2`.
 *
 * Return one of the directions that can separate two boxes, with length 1. Index 0 to 2 is a face
 * normal of a, and 3 to 5 one of b. Index 6 + 3 i + j is at right angles to a's own axis i and to
 * b's own axis j; where those two are parallel (HK_PARALLEL_SINE), return the zero vector. */
#include <hooke/hooks.h>

vec3s separating_axis(const HkBox *a, const HkBox *b, int index)
{
    /* BEGIN ANSWER */
    if (index < 3)
        return a->rotation.col[index];
    if (index < 6)
        return b->rotation.col[index - 3];

    vec3s edge_of_a = a->rotation.col[(index - 6) / 3];
    vec3s edge_of_b = b->rotation.col[(index - 6) % 3];
    vec3s across_both = glms_vec3_cross(edge_of_a, edge_of_b);
    float sine = glms_vec3_norm(across_both);
    if (sine < HK_PARALLEL_SINE)
        return glms_vec3_zero();
    return glms_vec3_scale(across_both, 1.0f / sine);
    /* STUB
    HK_TODO();
    return glms_vec3_zero();
    END ANSWER */
}
