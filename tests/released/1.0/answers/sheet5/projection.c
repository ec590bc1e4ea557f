/* Task 5.1: shadows on an axis (worksheets/sheet5).
 * Look at scenes 12 and 13; check with `./hooke check 5.1`.
 *
 * Each box casts a shadow on a line along `axis`, which has length 1. Return the direction along
 * that line in which b gets clear of a soonest, and how far it must go; for a gap that is negative. */
#include <hooke/hooks.h>

/* BEGIN ANSWER */
/* How far the box's shadow reaches to either side of the shadow of its centre. */
static inline float shadow_radius(const HkBox *box, vec3s axis)
{
    return box->half_size.x * fabsf(glms_vec3_dot(box->rotation.col[0], axis)) +
           box->half_size.y * fabsf(glms_vec3_dot(box->rotation.col[1], axis)) +
           box->half_size.z * fabsf(glms_vec3_dot(box->rotation.col[2], axis));
}
/* END ANSWER */

HkOverlap overlap_on_axis(const HkBox *a, const HkBox *b, vec3s axis)
{
    /* BEGIN ANSWER */
    float a_to_b = glms_vec3_dot(glms_vec3_sub(b->centre, a->centre), axis);

    HkOverlap overlap;
    overlap.normal = a_to_b < 0.0f ? glms_vec3_negate(axis) : axis;
    overlap.depth = shadow_radius(a, axis) + shadow_radius(b, axis) - fabsf(a_to_b);
    return overlap;
    /* STUB
    HK_TODO();
    return (HkOverlap){.normal = axis, .depth = -INFINITY};
    END ANSWER */
}
