/* Task 10.1: the effective mass of a point (worksheets/sheet10).
 * Look at scene 120, once you have task 10.2 too; check with `./hooke check 10.1`.
 *
 * Task 6.4 asked how heavy two bodies feel along one direction. A joint holds a point in all three directions
 * at once, and a push along one of them can move the point along the others. So its mass is a matrix. */
#include <hooke/sheet10/hooks.h>

/* Return the matrix that takes an impulse at `offset` to the change in that point's velocity. */
mat3s point_inverse_mass_matrix(const HkBody *body, vec3s offset)
{
    HK_TODO();
    return glms_mat3_zero();
}

/* Return the matrix that takes a change in the two points' relative velocity to the impulse that causes it.
 * If both bodies are fixed, return all zeros. */
mat3s joint_mass_matrix(const HkBody *a, vec3s offset_a, const HkBody *b, vec3s offset_b)
{
    HK_TODO();
    return glms_mat3_zero();
}
