/* Searches for the length at which the forces balance, and uses no closed form for it. */
#include <hooke/sheet12/hooks.h>

HkBob backward_euler_step(const HkSpringPendulum *p, HkBob bob, float dt)
{
    float inertia = p->mass / (dt * dt) + p->drag / dt;
    vec3s aim;
    for (int k = 0; k < 3; k++)
        aim.raw[k] = bob.position.raw[k] - p->pivot.raw[k] +
                     p->mass * (bob.velocity.raw[k] / dt + p->gravity.raw[k]) / inertia;
    float reach = glms_vec3_norm(aim);
    if (reach >= HK_TINY_DISTANCE) {
        float low = fminf(reach, p->rest_length), high = fmaxf(reach, p->rest_length);
        for (int i = 0; i < 40; i++) {
            float l = (low + high) / 2;
            if (inertia * (reach - l) > p->stiffness * (l - p->rest_length))
                low = l;
            else
                high = l;
        }
        aim = glms_vec3_scale(aim, low / reach);
    }
    HkBob next;
    next.position = glms_vec3_add(aim, p->pivot);
    next.velocity = glms_vec3_scale(glms_vec3_sub(next.position, bob.position), 1 / dt);
    return next;
}
