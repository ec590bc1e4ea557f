/* Task 12.3: the distance constraint of XPBD (worksheets/sheet12).
 * Look at scenes 143 and 144; check with `./hooke check 12.3`.
 *
 * Extended position-based dynamics first predicts where each particle is going, and then corrects those
 * predictions one constraint at a time. Find the tension that agrees with the stretch that it leaves, and
 * add what it does to the two displacements. Change nothing if both particles are pinned, or their predicted
 * positions are closer than HK_TINY_DISTANCE. */
#include <hooke/sheet12/hooks.h>

void project_distance_constraint(const HkDistanceConstraint *constraint, float dt, HkParticle *a,
                                 HkParticle *b)
{
    vec3s predicted_a = glms_vec3_add(a->position, a->displacement);
    vec3s predicted_b = glms_vec3_add(b->position, b->displacement);
    vec3s a_to_b = glms_vec3_sub(predicted_b, predicted_a);
    float length = glms_vec3_norm(a_to_b);

    /* How far one newton moves each particle in this step. */
    float give_a = a->inverse_mass * dt * dt;
    float give_b = b->inverse_mass * dt * dt;
    if (length < HK_TINY_DISTANCE || give_a + give_b == 0.0f)
        return;

    /* The stretch is shared three ways: a gives way, b gives way, and the rest stays in the constraint. */
    float stretch = length - constraint->rest_length;
    float tension = stretch / (give_a + give_b + constraint->compliance);

    vec3s force_on_a = glms_vec3_scale(a_to_b, tension / length);
    a->displacement = glms_vec3_add(a->displacement, glms_vec3_scale(force_on_a, give_a));
    b->displacement = glms_vec3_sub(b->displacement, glms_vec3_scale(force_on_a, give_b));
}
