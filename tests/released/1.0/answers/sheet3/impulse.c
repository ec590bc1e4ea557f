/* Task 3.2: the collision impulse (worksheets/sheet3).
 * Look at scenes 5 and 6; check with `./hooke check 3.2`.
 *
 * Two bodies meet. Change their velocities along the normal so that they part as the contact's
 * restitution asks, and return the size of the impulse. If they are not closing, or both are
 * fixed, change nothing and return 0. */
#include <hooke/hooks.h>

float apply_collision_impulse(const HkContact *contact, HkBody *a, HkBody *b)
{
    /* BEGIN ANSWER */
    float parting_speed = glms_vec3_dot(glms_vec3_sub(b->velocity, a->velocity), contact->normal);
    float total_inverse_mass = a->inverse_mass + b->inverse_mass;
    if (parting_speed >= 0.0f || total_inverse_mass == 0.0f)
        return 0.0f;

    /* The 1 stops them closing; the restitution sends them apart again. */
    float impulse = -(1.0f + contact->restitution) * parting_speed / total_inverse_mass;
    a->velocity = glms_vec3_sub(a->velocity, glms_vec3_scale(contact->normal, impulse * a->inverse_mass));
    b->velocity = glms_vec3_add(b->velocity, glms_vec3_scale(contact->normal, impulse * b->inverse_mass));
    return impulse;
    /* STUB
    HK_TODO();
    return 0.0f;
    END ANSWER */
}
