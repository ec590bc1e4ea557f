/* Task 3.3: ropes (worksheets/sheet3).
 * Look at scene 8; check with `./hooke check 3.3`.
 *
 * A rope does nothing until it is overstretched. Then it acts as a collision would, but pulls:
 * describe that collision in `contact` and return true. */
#include <hooke/hooks.h>

bool rope_update_collision(const HkRope *rope, const HkBody *a, const HkBody *b, HkContact *contact)
{
    /* BEGIN ANSWER */
    vec3s b_to_a = glms_vec3_sub(a->position, b->position);
    float distance = glms_vec3_norm(b_to_a);
    if (distance <= rope->length)
        return false;

    /* The normal is the way that b must go: toward a, where a collision would send it away. */
    contact->normal = glms_vec3_scale(b_to_a, 1.0f / distance);
    contact->depth = distance - rope->length;
    contact->point_a = a->position;
    contact->point_b = b->position;
    return true;
    /* STUB
    HK_TODO();
    return false;
    END ANSWER */
}
