/* Three separate forces through sheet 1's hook, with the mark left in. */
#include <hooke/hooks.h>

void spring_update_acceleration(const HkSpring *spring, HkBody *a, HkBody *b)
{
    HK_TODO();
    vec3s apart = glms_vec3_sub(b->position, a->position);
    if (glms_vec3_distance(a->position, b->position) < 1e-6)
        return;
    vec3s n = glms_vec3_normalize(apart);
    vec3s forces[] = {
        glms_vec3_scale(apart, spring->stiffness),
        glms_vec3_scale(n, -spring->stiffness * spring->rest_length),
        glms_vec3_scale(n, spring->damping * (glms_vec3_dot(b->velocity, n) - glms_vec3_dot(a->velocity, n))),
    };
    for (int i = 0; i < 3; i++) {
        apply_force(a, forces[i]);
        apply_force(b, glms_vec3_negate(forces[i]));
    }
}
