/* Makes the quarter turn with a rotation, and takes the angle from an arc cosine after flattening b's mark.
 */
#include <hooke/sheet10/hooks.h>

void find_hinge_axes(const HkHinge *hinge, const HkBody *a, const HkBody *b, HkHingeAxes *axes)
{
    vec3s u = glms_mat3_mulv(a->rotation, hinge->on_a.axle);
    vec3s m = glms_mat3_mulv(a->rotation, hinge->on_a.mark);
    vec3s other = glms_mat3_mulv(b->rotation, hinge->on_b.axle);
    HkQuat quarter;
    quat_set_rotation(&quarter, u, GLM_PIf / 2);
    axes->free = u;
    axes->locked[0] = m;
    axes->locked[1] = glms_mat3_mulv(quat_get_rotation_matrix(quarter), m);
    axes->tilt[0] = glms_vec3_dot(other, glms_vec3_cross(m, u));
    axes->tilt[1] = glms_vec3_dot(other, glms_vec3_cross(axes->locked[1], u));
}

float measure_hinge_angle(const HkHinge *hinge, const HkBody *a, const HkBody *b)
{
    HkHingeAxes axes;
    find_hinge_axes(hinge, a, b, &axes);
    vec3s mark = glms_mat3_mulv(b->rotation, hinge->on_b.mark);
    mark =
        glms_vec3_normalize(glms_vec3_sub(mark, glms_vec3_scale(axes.free, glms_vec3_dot(mark, axes.free))));
    float angle = acosf(glm_clamp(glms_vec3_dot(mark, axes.locked[0]), -1, 1));
    return glms_vec3_dot(mark, axes.locked[1]) > 0 ? angle : -angle;
}

float locked_row_impulse(const HkJointRow *row, float target_speed)
{
    float without_total = row->speed - row->impulse / row->mass;
    return (target_speed - without_total) * row->mass - row->impulse;
}
