/* Task 7.1: how fast surfaces slide (worksheets/sheet7).
 * Look at scene 19; check with `./hooke check 7.1`.
 *
 * Return how b's material at point_b moves relative to a's at point_a, without the part along the
 * normal. For a ball that rolls, that is zero however fast it goes. */
#include <hooke/hooks.h>

/* BEGIN ANSWER */
static inline vec3s velocity_at(const HkBody *body, vec3s point)
{
    vec3s offset = glms_vec3_sub(point, body->position);
    return glms_vec3_add(body->velocity, glms_vec3_cross(body->angular_velocity, offset));
}
/* END ANSWER */

vec3s sliding_velocity(const HkContact *contact, const HkBody *a, const HkBody *b)
{
    /* BEGIN ANSWER */
    vec3s relative = glms_vec3_sub(velocity_at(b, contact->point_b), velocity_at(a, contact->point_a));
    float parting_speed = glms_vec3_dot(relative, contact->normal);
    return glms_vec3_sub(relative, glms_vec3_scale(contact->normal, parting_speed));
    /* STUB
    HK_TODO();
    return glms_vec3_zero();
    END ANSWER */
}
