/* The schoolbook's way: the common velocity, and the reduced mass, with fixed bodies apart. */
#include <hooke/hooks.h>

static void bounce(HkBody *body, const HkContact *contact, float speed, float common)
{
    float wanted = common + contact->restitution * (common - speed);
    body->velocity = glms_vec3_muladds(contact->normal, wanted - speed, body->velocity);
}

float apply_collision_impulse(const HkContact *contact, HkBody *a, HkBody *b)
{
    float speed_a = glms_vec3_dot(a->velocity, contact->normal);
    float speed_b = glms_vec3_dot(b->velocity, contact->normal);
    if (speed_a < speed_b || a->inverse_mass + b->inverse_mass < 1e-6f)
        return 0;
    float mass_a = 1 / a->inverse_mass;
    float mass_b = 1 / b->inverse_mass;
    float common = (mass_a * speed_a + mass_b * speed_b) / (mass_a + mass_b);
    float reduced = mass_a * mass_b / (mass_a + mass_b);
    if (isinf(mass_a) || isinf(mass_b)) {
        common = isinf(mass_a) ? speed_a : speed_b;
        reduced = fminf(mass_a, mass_b);
    }
    bounce(a, contact, speed_a, common);
    bounce(b, contact, speed_b, common);
    return reduced * (speed_a - speed_b) * (1 + contact->restitution);
}
