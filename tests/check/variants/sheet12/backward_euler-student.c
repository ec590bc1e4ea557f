/* A student's answer, which follows the sheet line by line. */
#include <hooke/sheet12/hooks.h>

HkBob backward_euler_step(const HkSpringPendulum *pendulum, HkBob bob, float dt)
{
    float m = pendulum->mass;
    float M = m + pendulum->drag * dt;
    vec3s fallen = glms_vec3_add(bob.velocity, glms_vec3_scale(pendulum->gravity, dt));
    vec3s free_v = glms_vec3_scale(fallen, m / M);
    vec3s q = glms_vec3_add(bob.position, glms_vec3_scale(free_v, dt));
    vec3s out = glms_vec3_sub(q, pendulum->pivot);
    float len = glms_vec3_norm(out);
    if (len < HK_TINY_DISTANCE) {
        HkBob free_bob = {q, free_v};
        return free_bob;
    }
    float x = len - pendulum->rest_length;
    float x_new = x / (1 + pendulum->stiffness * dt * dt / M);
    vec3s dir = glms_vec3_divs(out, len);
    vec3s p = glms_vec3_add(pendulum->pivot, glms_vec3_scale(dir, pendulum->rest_length + x_new));
    vec3s v = glms_vec3_divs(glms_vec3_sub(p, bob.position), dt);
    HkBob next = {p, v};
    return next;
}
