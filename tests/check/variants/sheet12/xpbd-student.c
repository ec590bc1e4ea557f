/* A student's answer, which tests the two inverse masses before anything else. */
#include <hooke/sheet12/hooks.h>

void project_distance_constraint(const HkDistanceConstraint *constraint, float dt, HkParticle *a,
                                 HkParticle *b)
{
    if (a->inverse_mass == 0.0f && b->inverse_mass == 0.0f) {
        return;
    }
    vec3s pa = glms_vec3_add(a->position, a->displacement);
    vec3s pb = glms_vec3_add(b->position, b->displacement);
    vec3s gap = glms_vec3_sub(pb, pa);
    float len = glms_vec3_norm(gap);
    if (len < HK_TINY_DISTANCE) {
        return;
    }
    vec3s n = glms_vec3_divs(gap, len);
    float give_a = a->inverse_mass * dt * dt;
    float give_b = b->inverse_mass * dt * dt;
    float T = (len - constraint->rest_length) / (give_a + give_b + constraint->compliance);
    a->displacement = glms_vec3_add(a->displacement, glms_vec3_scale(n, give_a * T));
    b->displacement = glms_vec3_sub(b->displacement, glms_vec3_scale(n, give_b * T));
}
