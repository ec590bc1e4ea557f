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
    HK_TODO();
    return blade->box;
}

/* Return the time in which the gap would close if the blade's fastest point came straight along the normal
 * toward the bullet, or `time_left` if that takes longer or never happens. */
float blade_safe_advance(const HkBlade *blade, const HkBullet *bullet, vec3s normal, float gap,
                         float time_left)
{
    HK_TODO();
    return time_left;
}

/* Start at time 0 and advance safely. Once the gap is HK_HIT_GAP or less, set *time and return true. Once you
 * reach `duration`, return false. */
bool blade_time_of_impact(const HkBlade *blade, const HkBullet *bullet, float duration, float *time)
{
    HK_TODO();
    return false;
}
