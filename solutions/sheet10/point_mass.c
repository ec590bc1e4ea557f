/* Task 10.1: the effective mass of a point (worksheets/sheet10).
 * Look at scene 120, once you have task 10.2 too; check with `./hooke check 10.1`.
 *
 * Task 6.4 asked how heavy two bodies feel along one direction. A joint holds a point in all three directions
 * at once, and a push along one of them can move the point along the others. So its mass is a matrix. */
#include <hooke/sheet10/hooks.h>

/* BEGIN ANSWER */
/* What an impulse at `offset` adds to the velocity of that same point. */
static inline vec3s velocity_gained(const HkBody *body, vec3s offset, vec3s impulse)
{
    vec3s from_moving = glms_vec3_scale(impulse, body->inverse_mass);
    vec3s spin = glms_mat3_mulv(body->inverse_inertia, glms_vec3_cross(offset, impulse));
    return glms_vec3_add(from_moving, glms_vec3_cross(spin, offset));
}

static mat3s sum_of(mat3s left, mat3s right)
{
    mat3s sum;
    sum.col[0] = glms_vec3_add(left.col[0], right.col[0]);
    sum.col[1] = glms_vec3_add(left.col[1], right.col[1]);
    sum.col[2] = glms_vec3_add(left.col[2], right.col[2]);
    return sum;
}
/* END ANSWER */

/* Return the matrix that takes an impulse at `offset` to the change in that point's velocity. */
mat3s point_inverse_mass_matrix(const HkBody *body, vec3s offset)
{
    /* BEGIN ANSWER */
    /* Column i of a matrix is what it does to axis i, so we try an impulse of 1 N s along each axis. */
    mat3s matrix;
    matrix.col[0] = velocity_gained(body, offset, (vec3s){{1.0f, 0.0f, 0.0f}});
    matrix.col[1] = velocity_gained(body, offset, (vec3s){{0.0f, 1.0f, 0.0f}});
    matrix.col[2] = velocity_gained(body, offset, (vec3s){{0.0f, 0.0f, 1.0f}});
    return matrix;
    /* STUB
    HK_TODO();
    return glms_mat3_zero();
    END ANSWER */
}

/* Return the matrix that takes a change in the two points' relative velocity to the impulse that causes it.
 * If both bodies are fixed, return all zeros. */
mat3s joint_mass_matrix(const HkBody *a, vec3s offset_a, const HkBody *b, vec3s offset_b)
{
    /* BEGIN ANSWER */
    if (a->inverse_mass + b->inverse_mass == 0.0f)
        return glms_mat3_zero();

    /* The points are pushed in opposite directions, so both changes add to their relative velocity. */
    mat3s of_a = point_inverse_mass_matrix(a, offset_a);
    mat3s of_b = point_inverse_mass_matrix(b, offset_b);
    mat3s of_both = sum_of(of_a, of_b);
    return glms_mat3_inv(of_both);
    /* STUB
    HK_TODO();
    return glms_mat3_zero();
    END ANSWER */
}
