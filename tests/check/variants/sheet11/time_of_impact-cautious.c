/* Task 11.5 with a turn about the axle in world axes. The loop measures its own gaps, and takes only part of
 * each advance, so it stops at other times than the solution does. */
#include <hooke/sheet11/hooks.h>

HkBox blade_at_time(const HkBlade *blade, float time)
{
    HkQuat q;
    quat_set_rotation(&q, blade->box.rotation.col[2], time * blade->spin);
    return (HkBox){blade->box.centre, blade->box.half_size,
                   glms_mat3_mul(quat_get_rotation_matrix(q), blade->box.rotation)};
}

float blade_safe_advance(const HkBlade *blade, const HkBullet *bullet, vec3s normal, float gap,
                         float time_left)
{
    vec3s corner_velocity = glms_vec3_cross((vec3s){{0, 0, blade->spin}}, blade->box.half_size);
    float opening = glms_vec3_dot(normal, bullet->velocity) - glms_vec3_norm(corner_velocity);
    if (opening > -1e-6f)
        return time_left;
    return glm_min(time_left, -gap / opening);
}

bool blade_time_of_impact(const HkBlade *blade, const HkBullet *bullet, float duration, float *time)
{
    float t = 0;
    do {
        HkBox box = blade_at_time(blade, t);
        vec3s offset =
            glms_vec3_sub(glms_vec3_muladds(bullet->velocity, t, bullet->sphere.centre), box.centre);
        vec3s own = glms_mat3_mulv(glms_mat3_transpose(box.rotation), offset);
        vec3s inside = glms_vec3_maxv(glms_vec3_negate(box.half_size), glms_vec3_minv(own, box.half_size));
        vec3s away = glms_mat3_mulv(box.rotation, glms_vec3_sub(own, inside));
        float gap = glms_vec3_norm(away) - bullet->sphere.radius;
        if (gap < HK_HIT_GAP) {
            *time = t;
            return true;
        }
        t += 0.8f * blade_safe_advance(blade, bullet, glms_vec3_normalize(away), gap, duration);
    } while (t <= duration);
    return false;
}
