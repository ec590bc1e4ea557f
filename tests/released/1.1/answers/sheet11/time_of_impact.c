/* Task 11.5: the time of impact (worksheets/sheet11).
 * Look at scene 134; check with `./hooke check 11.5`.
 *
 * A bullet can pass right through a spinning blade between one step and the next, and no formula says when
 * they meet. But a gap cannot close faster than a certain speed, so you can move on safely for a while, look
 * again, and repeat. This is called conservative advancement. */
#include <hooke/sheet11/hooks.h>

/* Return the blade's box after it has spun about its own z axis for `time` seconds. */
HkBox blade_at_time(const HkBlade *blade, float time)
{
    HkQuat turn;
    quat_set_rotation(&turn, GLMS_ZUP, blade->spin * time);

    /* The turn is about one of the box's own axes, so it comes before the old rotation: on the right. */
    HkBox box = blade->box;
    box.rotation = glms_mat3_mul(box.rotation, quat_get_rotation_matrix(turn));
    return box;
}

/* Return the time in which the gap would close if the blade's fastest point came straight along the normal
 * toward the bullet, or `time_left` if that takes longer or never happens. */
float blade_safe_advance(const HkBlade *blade, const HkBullet *bullet, vec3s normal, float gap,
                         float time_left)
{
    /* The corners are furthest from the axle. How far they lie along it makes no difference. */
    float reach = hypotf(blade->box.half_size.x, blade->box.half_size.y);
    float closing_speed = fabsf(blade->spin) * reach - glms_vec3_dot(bullet->velocity, normal);
    return closing_speed > 0.0f ? fminf(gap / closing_speed, time_left) : time_left;
}

/* Start at time 0 and advance safely. Once the gap is HK_HIT_GAP or less, set *time and return true. Once you
 * reach `duration`, return false. */
bool blade_time_of_impact(const HkBlade *blade, const HkBullet *bullet, float duration, float *time)
{
    float now = 0.0f;
    while (now < duration) {
        HkBox box = blade_at_time(blade, now);
        HkSphere sphere = bullet->sphere;
        sphere.centre = glms_vec3_add(sphere.centre, glms_vec3_scale(bullet->velocity, now));

        /* With an endless margin, task 4.1 measures any gap. */
        HkContact nearest = {0};
        collide_box_sphere(&box, &sphere, INFINITY, &nearest);
        float gap = -nearest.depth;
        if (gap <= HK_HIT_GAP) {
            *time = now;
            return true;
        }
        now += blade_safe_advance(blade, bullet, nearest.normal, gap, duration - now);
    }
    return false;
}
