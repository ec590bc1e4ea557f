/* Task 11.5 with sines and cosines, and a loop that moves copies of the blade and the bullet along. */
#include <hooke/sheet11/hooks.h>

HkBox blade_at_time(const HkBlade *blade, float time)
{
    float c = cosf(blade->spin * time), s = sinf(blade->spin * time);
    vec3s x = blade->box.rotation.col[0], y = blade->box.rotation.col[1];
    HkBox box = blade->box;
    box.rotation.col[0] = glms_vec3_add(glms_vec3_scale(x, c), glms_vec3_scale(y, s));
    box.rotation.col[1] = glms_vec3_sub(glms_vec3_scale(y, c), glms_vec3_scale(x, s));
    return box;
}

float blade_safe_advance(const HkBlade *blade, const HkBullet *bullet, vec3s normal, float gap,
                         float time_left)
{
    vec3s h = blade->box.half_size;
    float speed = sqrtf(blade->spin * blade->spin * (h.x * h.x + h.y * h.y));
    speed += glms_vec3_dot(glms_vec3_negate(normal), bullet->velocity);
    return speed * time_left <= gap ? time_left : gap / speed;
}

bool blade_time_of_impact(const HkBlade *blade, const HkBullet *bullet, float duration, float *time)
{
    HkBlade b = *blade;
    HkBullet shot = *bullet;
    for (float left = duration; left > 0;) {
        HkContact contact;
        collide_box_sphere(&b.box, &shot.sphere, FLT_MAX, &contact);
        *time = duration - left;
        if (contact.depth > -HK_HIT_GAP)
            return true;
        float advance = blade_safe_advance(&b, &shot, contact.normal, -contact.depth, left);
        b.box = blade_at_time(&b, advance);
        shot.sphere.centre = glms_vec3_muladds(shot.velocity, advance, shot.sphere.centre);
        left -= advance;
    }
    return false;
}
