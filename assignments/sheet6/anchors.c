/* Task 6.5: springs and ropes at anchors (worksheets/sheet6).
 * Look at scene 17; check with `./hooke check 6.5`.
 *
 * Sheet 3's spring and rope, tied to any point of each body. An anchor is given in its body's own
 * axes, so it turns with the body. */
#include <hooke/hooks.h>

/* Add the spring's force and torque to each body. Its damping counts for no more than the reduced mass
 * divided by dt. Add nothing where the anchors are closer than HK_TINY_DISTANCE, or both bodies are fixed. */
void spring_update_anchored(const HkSpring *spring, const HkAnchors *anchors, float dt, HkBody *a, HkBody *b)
{
    HK_TODO();
}

/* Return false for a slack rope. Otherwise describe the collision, with the anchors as its points. */
bool rope_update_anchored(const HkRope *rope, const HkAnchors *anchors, const HkBody *a, const HkBody *b,
                          HkContact *contact)
{
    HK_TODO();
    return false;
}
