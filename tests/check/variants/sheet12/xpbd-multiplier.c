/* As in the papers on XPBD: a Lagrange multiplier, and the compliance divided by the step's square. */
#include <hooke/sheet12/hooks.h>

void project_distance_constraint(const HkDistanceConstraint *c, float dt, HkParticle *a, HkParticle *b)
{
    float w = a->inverse_mass + b->inverse_mass;
    if (w == 0)
        return;
    vec3s d = glms_vec3_add(glms_vec3_sub(a->position, b->position),
                            glms_vec3_sub(a->displacement, b->displacement));
    float l = glms_vec3_norm(d);
    if (l <= HK_TINY_DISTANCE)
        return;
    vec3s n = glms_vec3_divs(d, l);
    float lambda = -(l - c->rest_length) / (w + c->compliance / (dt * dt));
    a->displacement = glms_vec3_muladds(n, lambda * a->inverse_mass, a->displacement);
    b->displacement = glms_vec3_muladds(n, -lambda * b->inverse_mass, b->displacement);
}
