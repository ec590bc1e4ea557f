/* Pushes a copy of the body with the hook of task 6.2, and inverts by Gauss-Jordan elimination. */
#include <hooke/sheet10/hooks.h>

mat3s point_inverse_mass_matrix(const HkBody *body, vec3s offset)
{
    mat3s result = glms_mat3_identity();
    for (int i = 0; i < 3; i++) {
        HkBody copy = *body;
        copy.velocity = copy.angular_velocity = glms_vec3_zero();
        apply_impulse_at(&copy, result.col[i], offset);
        result.col[i] = glms_vec3_sub(copy.velocity, glms_vec3_cross(offset, copy.angular_velocity));
    }
    return result;
}

mat3s joint_mass_matrix(const HkBody *a, vec3s offset_a, const HkBody *b, vec3s offset_b)
{
    if (a->inverse_mass == 0 && b->inverse_mass == 0)
        return glms_mat3_zero();
    mat3s left, right = glms_mat3_identity();
    for (int i = 0; i < 3; i++)
        left.col[i] = glms_vec3_add(point_inverse_mass_matrix(b, offset_b).col[i],
                                    point_inverse_mass_matrix(a, offset_a).col[i]);
    for (int i = 0; i < 3; i++) {
        right.col[i] = glms_vec3_divs(right.col[i], left.raw[i][i]);
        left.col[i] = glms_vec3_divs(left.col[i], left.raw[i][i]);
        for (int k = 0; k < 3; k++) {
            float factor = k == i ? 0 : left.raw[k][i];
            right.col[k] = glms_vec3_sub(right.col[k], glms_vec3_scale(right.col[i], factor));
            left.col[k] = glms_vec3_sub(left.col[k], glms_vec3_scale(left.col[i], factor));
        }
    }
    return right;
}
