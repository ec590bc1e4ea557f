/* Task 11.3 by trying every corner in the world, where the last of several tied ones wins. */
#include <hooke/sheet11/hooks.h>

vec3s box_support_point(const HkBox *box, vec3s direction)
{
    vec3s best = box->centre;
    for (int i = 0; i < 8; i++) {
        vec3s signs = {{i & 1 ? -1.0f : 1.0f, i & 2 ? -1.0f : 1.0f, i & 4 ? -1.0f : 1.0f}};
        vec3s corner =
            glms_vec3_add(box->centre, glms_mat3_mulv(box->rotation, glms_vec3_mul(signs, box->half_size)));
        if (glms_vec3_dot(corner, direction) >= glms_vec3_dot(best, direction))
            best = corner;
    }
    return best;
}

vec3s capsule_support_point(const HkCapsule *capsule, vec3s direction)
{
    vec3s middle = glms_vec3_muladds(direction, capsule->radius, capsule->axis.centre);
    vec3s one = glms_vec3_muladds(capsule->axis.direction, capsule->axis.half_length, middle);
    vec3s other = glms_vec3_muladds(capsule->axis.direction, -capsule->axis.half_length, middle);
    return glms_vec3_dot(one, direction) > glms_vec3_dot(other, direction) ? one : other;
}

int hull_support_corner(const HkHull *hull, const mat3s *rotation, vec3s direction)
{
    int best = 0;
    float furthest = 0;
    for (int i = 0; i < hull->count; i++) {
        float reach = glms_vec3_dot(glms_mat3_mulv(*rotation, hull->corners[i]), direction);
        if (reach >= furthest) {
            furthest = reach;
            best = i;
        }
    }
    return best;
}
