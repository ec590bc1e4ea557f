/* Task 2.3: pushing bodies apart (worksheets/sheet2).
 * Look at scene 4; check with `./hooke check 2.3`.
 *
 * Move two overlapping bodies along the normal until they just touch, and leave their common
 * centre of mass where it is. Nothing changes if they do not overlap, or if both are fixed. */
#include <hooke/hooks.h>

void resolve_interpenetration(const HkContact *contact, HkBody *a, HkBody *b)
{
    HK_TODO();
}
