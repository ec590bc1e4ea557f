/* Task 3.2 as solved from the worksheet alone. */
#include <hooke/hooks.h>

float apply_collision_impulse(const HkContact *contact, HkBody *a, HkBody *b)
{
    float s = glms_vec3_dot(glms_vec3_sub(b->velocity, a->velocity), contact->normal);
    float j = -(1 + contact->restitution) * s / (a->inverse_mass + b->inverse_mass);
    if (s >= 0 || a->inverse_mass + b->inverse_mass == 0) {
        return 0;
    }
    for (int k = 0; k < 3; k++) {
        a->velocity.raw[k] -= j * a->inverse_mass * contact->normal.raw[k];
        b->velocity.raw[k] += j * b->inverse_mass * contact->normal.raw[k];
    }
    return j;
}
