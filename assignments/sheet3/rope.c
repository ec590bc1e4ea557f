/* Task 3.3: ropes (worksheets/sheet3).
 * Look at scene 8; check with `./hooke check 3.3`.
 *
 * A rope does nothing until it is overstretched. Then it acts as a collision would, but pulls:
 * describe that collision in `contact` and return true. */
#include <hooke/hooks.h>

bool rope_update_collision(const HkRope *rope, const HkBody *a, const HkBody *b, HkContact *contact)
{
    HK_TODO();
    return false;
}
