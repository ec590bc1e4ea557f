/* Task 3.4: quaternions (worksheets/sheet3).
 * Look at scene 1; check with `./hooke check 3.4`.
 *
 * Four functions that make HkQuat a rotation. cglm has its own; here you write them yourself,
 * without calling its quaternion or rotation functions. */
#include <hooke/hooks.h>

/* Set q to the turn by `angle` (radians) about `axis`, which has length 1. */
void quat_set_rotation(HkQuat *q, vec3s axis, float angle)
{
    HK_TODO();
}

/* Return the matrix that turns a vector as q does; q has length 1. An entry is m.raw[column][row]. */
mat3s quat_get_rotation_matrix(HkQuat q)
{
    HK_TODO();
    return glms_mat3_identity();
}

/* Return Hamilton's product a * b: the turn by b, then by a. They may have any length; do not normalise. */
HkQuat quat_multiply(HkQuat a, HkQuat b)
{
    HK_TODO();
    return a;
}

/* Set *q to *q * r. */
void quat_multiply_assign(HkQuat *q, HkQuat r)
{
    HK_TODO();
}
