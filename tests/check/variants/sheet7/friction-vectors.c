/* Task 7.3 with one impulse vector, and the spins from the bodies' own inverse inertia. */
#include <hooke/hooks.h>

void apply_friction(HkFriction *friction, float normal_impulse, HkBody *a, HkBody *b)
{
    double totals[2];
    for (int i = 0; i < 2; i++) {
        const HkAxis *t = &friction->tangents[i];
        double of_a = glms_vec3_dot(a->velocity, t->direction) + glms_vec3_dot(a->angular_velocity, t->arm_a);
        double of_b = glms_vec3_dot(b->velocity, t->direction) + glms_vec3_dot(b->angular_velocity, t->arm_b);
        totals[i] = t->impulse + t->mass * (of_a - of_b);
    }
    double length = hypot(totals[0], totals[1]);
    double kept = length > 0 ? fmin(1, friction->coefficient * normal_impulse / length) : 1;
    vec3s push = {{0}}, twist_a = {{0}}, twist_b = {{0}};
    for (int i = 0; i < 2; i++) {
        HkAxis *t = &friction->tangents[i];
        float change = (float)(kept * totals[i] - t->impulse);
        t->impulse += change;
        push = glms_vec3_muladds(t->direction, change, push);
        twist_a = glms_vec3_muladds(t->arm_a, -change, twist_a);
        twist_b = glms_vec3_muladds(t->arm_b, change, twist_b);
    }
    a->velocity = glms_vec3_muladds(push, -a->inverse_mass, a->velocity);
    b->velocity = glms_vec3_muladds(push, b->inverse_mass, b->velocity);
    a->angular_velocity = glms_vec3_add(a->angular_velocity, glms_mat3_mulv(a->inverse_inertia, twist_a));
    b->angular_velocity = glms_vec3_add(b->angular_velocity, glms_mat3_mulv(b->inverse_inertia, twist_b));
}
