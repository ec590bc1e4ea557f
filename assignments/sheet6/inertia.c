/* Task 6.1: inertia (worksheets/sheet6).
 * Look at scenes 15 and 14; check with `./hooke check 6.1`.
 *
 * Inertia is to turning what mass is to moving. About a body's own axes it is three constant
 * numbers; in world axes it changes as the body turns. */
#include <hooke/hooks.h>

/* Return the moments of a solid sphere about its own x, y and z. */
vec3s sphere_inertia(float mass, float radius)
{
    HK_TODO();
    return glms_vec3_zero();
}

/* Return the moments of a solid box about its own x, y and z. Mind that you are given half its size. */
vec3s box_inertia(float mass, vec3s half_size)
{
    HK_TODO();
    return glms_vec3_zero();
}

/* Return the angular momentum about the centre, in world axes, from the spin, inertia and rotation. */
vec3s angular_momentum(const HkBody *body)
{
    HK_TODO();
    return glms_vec3_zero();
}

/* Return the matrix that takes an angular momentum to its spin, both in world axes, from the inertia and
 * rotation. About an own axis whose moment is 0, it gives no spin. */
mat3s world_inverse_inertia(const HkBody *body)
{
    HK_TODO();
    return glms_mat3_zero();
}
