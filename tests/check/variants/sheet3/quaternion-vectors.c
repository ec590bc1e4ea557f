/* -q for q, the product from dot and cross, the matrix by turning each axis, and `*` built on `*=`. */
#include <hooke/hooks.h>

void quat_set_rotation(HkQuat *q, vec3s axis, float angle)
{
    vec3s part = glms_vec3_scale(glms_vec3_normalize(axis), (float)-sin(angle / 2.0));
    *q = (HkQuat){part.x, part.y, part.z, (float)-cos(angle / 2.0)};
}

void quat_multiply_assign(HkQuat *q, HkQuat r)
{
    vec3s u = {{q->x, q->y, q->z}};
    vec3s v = {{r.x, r.y, r.z}};
    vec3s part = glms_vec3_muladds(u, r.w, glms_vec3_muladds(v, q->w, glms_vec3_cross(u, v)));
    *q = (HkQuat){part.x, part.y, part.z, q->w * r.w - glms_vec3_dot(u, v)};
}

HkQuat quat_multiply(HkQuat a, HkQuat b)
{
    quat_multiply_assign(&a, b);
    return a;
}

/* Naming glms_quat_mat3 in a comment is not calling it. */
mat3s quat_get_rotation_matrix(HkQuat q)
{
    mat3s matrix;
    for (int i = 0; i < 3; i++) {
        HkQuat axis = {(float)(i == 0), (float)(i == 1), (float)(i == 2), 0};
        HkQuat turned = quat_multiply(quat_multiply(q, axis), (HkQuat){-q.x, -q.y, -q.z, q.w});
        matrix.col[i] = (vec3s){{turned.x, turned.y, turned.z}};
    }
    return matrix;
}
