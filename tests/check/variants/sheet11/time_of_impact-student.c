/* Task 11.5 straight from the sheet, with an early return for a gap that never closes. */
#include <hooke/sheet11/hooks.h>

HkBox blade_at_time(const HkBlade *blade, float time)
{
    HkQuat q;
    quat_set_rotation(&q, (vec3s){{0.0f, 0.0f, 1.0f}}, blade->spin * time);
    HkBox box = blade->box;
    box.rotation = glms_mat3_mul(box.rotation, quat_get_rotation_matrix(q));
    return box;
}

float blade_safe_advance(const HkBlade *blade, const HkBullet *bullet, vec3s normal, float gap,
                         float time_left)
{
    vec3s h = blade->box.half_size;
    float rho = sqrtf(h.x * h.x + h.y * h.y);
    float closing = -glms_vec3_dot(bullet->velocity, normal) + fabsf(blade->spin) * rho;
    if (closing <= 0.0f) {
        return time_left;
    }
    return fminf(gap / closing, time_left);
}

bool blade_time_of_impact(const HkBlade *blade, const HkBullet *bullet, float duration, float *time)
{
    float t = 0.0f;
    while (t < duration) {
        HkBox box = blade_at_time(blade, t);
        HkSphere ball = bullet->sphere;
        ball.centre = glms_vec3_add(ball.centre, glms_vec3_scale(bullet->velocity, t));
        HkContact contact;
        collide_box_sphere(&box, &ball, INFINITY, &contact);
        float gap = -contact.depth;
        if (gap <= HK_HIT_GAP) {
            *time = t;
            return true;
        }
        t += blade_safe_advance(blade, bullet, contact.normal, gap, duration - t);
    }
    return false;
}
