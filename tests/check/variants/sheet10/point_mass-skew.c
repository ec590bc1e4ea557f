/* Writes the cross product as a matrix, as the books do, and inverts by cross products of the columns. */
#include <hooke/sheet10/hooks.h>

mat3s point_inverse_mass_matrix(const HkBody *body, vec3s offset)
{
    mat3s skew = glms_mat3_zero();
    skew.raw[0][1] = offset.z;
    skew.raw[1][0] = -offset.z;
    skew.raw[2][0] = offset.y;
    skew.raw[0][2] = -offset.y;
    skew.raw[1][2] = offset.x;
    skew.raw[2][1] = -offset.x;
    mat3s k = glms_mat3_mul(glms_mat3_mul(skew, body->inverse_inertia), glms_mat3_transpose(skew));
    for (int i = 0; i < 3; i++)
        k.raw[i][i] += body->inverse_mass;
    return k;
}

mat3s joint_mass_matrix(const HkBody *a, vec3s offset_a, const HkBody *b, vec3s offset_b)
{
    mat3s k = point_inverse_mass_matrix(a, offset_a), other = point_inverse_mass_matrix(b, offset_b);
    for (int i = 0; i < 9; i++)
        k.raw[i / 3][i % 3] += other.raw[i / 3][i % 3];
    mat3s inverse = glms_mat3_zero();
    float determinant = glms_vec3_dot(k.col[0], glms_vec3_cross(k.col[1], k.col[2]));
    for (int i = 0; i < 3 && determinant != 0; i++)
        inverse.col[i] = glms_vec3_divs(glms_vec3_cross(k.col[(i + 1) % 3], k.col[(i + 2) % 3]), determinant);
    return inverse;
}
