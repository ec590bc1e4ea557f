/* Task 5.2 as solved from the worksheet alone. */
#include <hooke/hooks.h>

vec3s separating_axis(const HkBox *a, const HkBox *b, int index)
{
    vec3s all[15];
    for (int i = 0; i < 3; i++) {
        all[i] = a->rotation.col[i];
        all[3 + i] = b->rotation.col[i];
        for (int j = 0; j < 3; j++) {
            vec3s c = glms_vec3_cross(a->rotation.col[i], b->rotation.col[j]);
            float length = glms_vec3_norm(c);
            if (length < HK_PARALLEL_SINE) {
                all[6 + 3 * i + j] = glms_vec3_zero();
            } else {
                all[6 + 3 * i + j] = glms_vec3_divs(c, length);
            }
        }
    }
    return all[index];
}
