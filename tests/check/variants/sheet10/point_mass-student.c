/* Writes out the three columns one by one. */
#include <hooke/sheet10/hooks.h>

static vec3s response(const HkBody *body, vec3s r, vec3s j)
{
    vec3s dv = glms_vec3_scale(j, body->inverse_mass);
    vec3s dw = glms_mat3_mulv(body->inverse_inertia, glms_vec3_cross(r, j));
    return glms_vec3_add(dv, glms_vec3_cross(dw, r));
}

mat3s point_inverse_mass_matrix(const HkBody *body, vec3s offset)
{
    mat3s K;
    K.col[0] = response(body, offset, (vec3s){{1.0f, 0.0f, 0.0f}});
    K.col[1] = response(body, offset, (vec3s){{0.0f, 1.0f, 0.0f}});
    K.col[2] = response(body, offset, (vec3s){{0.0f, 0.0f, 1.0f}});
    return K;
}

mat3s joint_mass_matrix(const HkBody *a, vec3s offset_a, const HkBody *b, vec3s offset_b)
{
    if (a->inverse_mass == 0.0f && b->inverse_mass == 0.0f) {
        return glms_mat3_zero();
    }
    mat3s Ka = point_inverse_mass_matrix(a, offset_a);
    mat3s Kb = point_inverse_mass_matrix(b, offset_b);
    mat3s K = glms_mat3_zero();
    for (int i = 0; i < 3; i++) {
        K.col[i] = glms_vec3_add(Kb.col[i], Ka.col[i]);
    }
    return glms_mat3_inv(K);
}
