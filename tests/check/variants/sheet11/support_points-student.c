/* Task 11.3 with an `if` for each sign. A capsule's tie is broken at its midpoint. */
#include <hooke/sheet11/hooks.h>

vec3s box_support_point(const HkBox *box, vec3s direction)
{
    vec3s p = box->centre;
    for (int i = 0; i < 3; i++) {
        vec3s step = glms_vec3_scale(box->rotation.col[i], box->half_size.raw[i]);
        if (glms_vec3_dot(step, direction) > 0.0f) {
            p = glms_vec3_add(p, step);
        } else {
            p = glms_vec3_sub(p, step);
        }
    }
    return p;
}

vec3s capsule_support_point(const HkCapsule *capsule, vec3s direction)
{
    float along = glms_vec3_dot(capsule->axis.direction, direction);
    float t = 0.0f;
    if (along > 0.0f) {
        t = capsule->axis.half_length;
    }
    if (along < 0.0f) {
        t = -capsule->axis.half_length;
    }
    vec3s end = glms_vec3_add(capsule->axis.centre, glms_vec3_scale(capsule->axis.direction, t));
    return glms_vec3_add(end, glms_vec3_scale(direction, capsule->radius));
}

int hull_support_corner(const HkHull *hull, const mat3s *rotation, vec3s direction)
{
    vec3s m = glms_mat3_mulv(glms_mat3_transpose(*rotation), direction);
    int best = 0;
    float furthest = -INFINITY;
    for (int i = 0; i < hull->count; i++) {
        float far = glms_vec3_dot(hull->corners[i], m);
        if (far > furthest) {
            furthest = far;
            best = i;
        }
    }
    return best;
}
