/* Task 5.2 with every sign the other way, and the threshold squared. */
#include <hooke/hooks.h>

vec3s separating_axis(const HkBox *a, const HkBox *b, int index)
{
    if (index < 6)
        return glms_vec3_negate((index < 3 ? a : b)->rotation.col[index % 3]);
    vec3s axis = glms_vec3_cross(b->rotation.col[index % 3], a->rotation.col[index / 3 - 2]);
    return glms_vec3_norm2(axis) > HK_PARALLEL_SINE * HK_PARALLEL_SINE ? glms_vec3_normalize(axis)
                                                                       : glms_vec3_zero();
}
