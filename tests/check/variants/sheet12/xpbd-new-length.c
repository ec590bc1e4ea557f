/* Finds the new length as task 12.2 does, moves the predicted positions, and subtracts the old ones again. */
#include <hooke/sheet12/hooks.h>

void project_distance_constraint(const HkDistanceConstraint *c, float dt, HkParticle *a, HkParticle *b)
{
    vec3s p = glms_vec3_add(a->displacement, a->position), q = glms_vec3_add(b->displacement, b->position);
    float l = glms_vec3_distance(p, q), w = a->inverse_mass + b->inverse_mass;
    if (w > 0 && l >= HK_TINY_DISTANCE) {
        float kept = c->compliance / (c->compliance + w * dt * dt);
        float new_length = c->rest_length + kept * (l - c->rest_length);
        float closed = 1 - new_length / l;
        if (a->inverse_mass > 0)
            a->displacement = glms_vec3_sub(glms_vec3_lerp(p, q, closed * a->inverse_mass / w), a->position);
        if (b->inverse_mass > 0)
            b->displacement = glms_vec3_sub(glms_vec3_lerp(q, p, closed * b->inverse_mass / w), b->position);
    }
}
