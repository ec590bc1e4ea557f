/* Task 3.4 as solved from the worksheet alone. */
#include <hooke/hooks.h>

void quat_set_rotation(HkQuat *q, vec3s axis, float angle)
{
    q->x = axis.x * sinf(angle / 2.0f);
    q->y = axis.y * sinf(angle / 2.0f);
    q->z = axis.z * sinf(angle / 2.0f);
    q->w = cosf(angle / 2.0f);
}

static vec3s turn(HkQuat q, vec3s v)
{
    vec3s u = {{q.x, q.y, q.z}};
    vec3s uv = glms_vec3_cross(u, v);
    return glms_vec3_add(glms_vec3_add(v, glms_vec3_scale(uv, 2 * q.w)),
                         glms_vec3_scale(glms_vec3_cross(u, uv), 2));
}

mat3s quat_get_rotation_matrix(HkQuat q)
{
    mat3s m = glms_mat3_identity();
    for (int k = 0; k < 3; k++) {
        m.col[k] = turn(q, m.col[k]);
    }
    return m;
}

HkQuat quat_multiply(HkQuat a, HkQuat b)
{
    vec3s ua = {{a.x, a.y, a.z}};
    vec3s ub = {{b.x, b.y, b.z}};
    vec3s u = glms_vec3_add(glms_vec3_add(glms_vec3_scale(ub, a.w), glms_vec3_scale(ua, b.w)),
                            glms_vec3_cross(ua, ub));
    HkQuat r = {0};
    r.x = u.x;
    r.y = u.y;
    r.z = u.z;
    r.w = a.w * b.w - glms_vec3_dot(ua, ub);
    return r;
}

void quat_multiply_assign(HkQuat *q, HkQuat r)
{
    *q = quat_multiply(*q, r);
}
