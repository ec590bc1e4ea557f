/* Task 11.3 with cglm's signs, which are 0 for a tie, so the result is then the middle of a face or a side.
 */
#include <hooke/sheet11/hooks.h>

vec3s box_support_point(const HkBox *box, vec3s direction)
{
    vec3s signs = glms_vec3_sign(glms_mat3_mulv(glms_mat3_transpose(box->rotation), direction));
    return glms_vec3_add(glms_mat3_mulv(box->rotation, glms_vec3_mul(signs, box->half_size)), box->centre);
}

vec3s capsule_support_point(const HkCapsule *capsule, vec3s direction)
{
    float along = glm_signf(glms_vec3_dot(direction, capsule->axis.direction)) * capsule->axis.half_length;
    vec3s offset =
        glms_vec3_muladds(capsule->axis.direction, along, glms_vec3_scale(direction, capsule->radius));
    return glms_vec3_add(capsule->axis.centre, offset);
}

int hull_support_corner(const HkHull *hull, const mat3s *rotation, vec3s direction)
{
    vec3s own = glms_mat3_mulv(glms_mat3_inv(*rotation), direction);
    int best = 0;
    for (int i = 1; i < hull->count; i++)
        if (glms_vec3_dot(glms_vec3_sub(hull->corners[i], hull->corners[best]), own) > 0)
            best = i;
    return best;
}
