/* Task 3.4: quaternions (worksheets/sheet3).
 * Look at scene 1; check with `./hooke check 3.4`.
 *
 * Four functions that make HkQuat a rotation. cglm has its own; here you write them yourself,
 * without calling its quaternion or rotation functions. */
#include <hooke/hooks.h>

/* Set q to the turn by `angle` (radians) about `axis`, which has length 1. */
void quat_set_rotation(HkQuat *q, vec3s axis, float angle)
{
    /* BEGIN ANSWER */
    float half_angle = 0.5f * angle;
    float sine = sinf(half_angle);
    q->x = axis.x * sine;
    q->y = axis.y * sine;
    q->z = axis.z * sine;
    q->w = cosf(half_angle);
    /* STUB
    HK_TODO();
    END ANSWER */
}

/* Return the matrix that turns a vector as q does; q has length 1. An entry is m.raw[column][row]. */
mat3s quat_get_rotation_matrix(HkQuat q)
{
    /* BEGIN ANSWER */
    /* Each column is where the turn takes one of the three axes. */
    mat3s m;
    m.col[0].x = 1.0f - 2.0f * (q.y * q.y + q.z * q.z);
    m.col[0].y = 2.0f * (q.x * q.y + q.w * q.z);
    m.col[0].z = 2.0f * (q.x * q.z - q.w * q.y);

    m.col[1].x = 2.0f * (q.x * q.y - q.w * q.z);
    m.col[1].y = 1.0f - 2.0f * (q.x * q.x + q.z * q.z);
    m.col[1].z = 2.0f * (q.y * q.z + q.w * q.x);

    m.col[2].x = 2.0f * (q.x * q.z + q.w * q.y);
    m.col[2].y = 2.0f * (q.y * q.z - q.w * q.x);
    m.col[2].z = 1.0f - 2.0f * (q.x * q.x + q.y * q.y);
    return m;
    /* STUB
    HK_TODO();
    return glms_mat3_identity();
    END ANSWER */
}

/* Return Hamilton's product a * b: the turn by b, then by a. They may have any length; do not normalise. */
HkQuat quat_multiply(HkQuat a, HkQuat b)
{
    /* BEGIN ANSWER */
    HkQuat product;
    product.x = a.w * b.x + a.x * b.w + a.y * b.z - a.z * b.y;
    product.y = a.w * b.y + a.y * b.w + a.z * b.x - a.x * b.z;
    product.z = a.w * b.z + a.z * b.w + a.x * b.y - a.y * b.x;
    product.w = a.w * b.w - a.x * b.x - a.y * b.y - a.z * b.z;
    return product;
    /* STUB
    HK_TODO();
    return a;
    END ANSWER */
}

/* Set *q to *q * r. */
void quat_multiply_assign(HkQuat *q, HkQuat r)
{
    /* BEGIN ANSWER */
    *q = quat_multiply(*q, r);
    /* STUB
    HK_TODO();
    END ANSWER */
}
