/* Task 5.1 as solved from the worksheet alone. */
#include <hooke/hooks.h>

static float reach(const HkBox *box, vec3s m)
{
    vec3s own = glms_mat3_mulv(glms_mat3_transpose(box->rotation), m);
    return box->half_size.x * fabsf(own.x) + box->half_size.y * fabsf(own.y) +
           box->half_size.z * fabsf(own.z);
}

HkOverlap overlap_on_axis(const HkBox *a, const HkBox *b, vec3s axis)
{
    float t = glms_vec3_dot(b->centre, axis) - glms_vec3_dot(a->centre, axis);
    HkOverlap result;
    result.depth = reach(a, axis) + reach(b, axis) - fabsf(t);
    if (t > 0) {
        result.normal = axis;
    } else {
        result.normal = glms_vec3_negate(axis);
    }
    return result;
}
