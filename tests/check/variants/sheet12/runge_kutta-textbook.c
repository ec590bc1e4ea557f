/* With the increments k1 to k4 of the textbooks, written out without helpers. */
#include <hooke/sheet12/hooks.h>

vec3s pendulum_acceleration(const HkSpringPendulum *p, HkBob bob)
{
    vec3s d = glms_vec3_sub(bob.position, p->pivot);
    float l = glms_vec3_norm(d);
    vec3s f = glms_vec3_sub(glms_vec3_scale(p->gravity, p->mass), glms_vec3_scale(bob.velocity, p->drag));
    if (l > HK_TINY_DISTANCE)
        f = glms_vec3_sub(f, glms_vec3_scale(d, p->stiffness * (1 - p->rest_length / l)));
    return glms_vec3_scale(f, 1 / p->mass);
}

HkBob midpoint_step(const HkSpringPendulum *p, HkBob bob, float dt)
{
    HkBob mid = bob;
    mid.position = glms_vec3_muladds(bob.velocity, dt / 2, bob.position);
    mid.velocity = glms_vec3_muladds(pendulum_acceleration(p, bob), dt / 2, bob.velocity);
    bob.position = glms_vec3_muladds(mid.velocity, dt, bob.position);
    bob.velocity = glms_vec3_muladds(pendulum_acceleration(p, mid), dt, bob.velocity);
    return bob;
}

HkBob runge_kutta_step(const HkSpringPendulum *p, HkBob bob, float dt)
{
    vec3s x = bob.position, v = bob.velocity;
    vec3s kx1 = glms_vec3_scale(v, dt);
    vec3s kv1 = glms_vec3_scale(pendulum_acceleration(p, bob), dt);
    HkBob b2 = {glms_vec3_muladds(kx1, 0.5f, x), glms_vec3_muladds(kv1, 0.5f, v)};
    vec3s kx2 = glms_vec3_scale(b2.velocity, dt);
    vec3s kv2 = glms_vec3_scale(pendulum_acceleration(p, b2), dt);
    HkBob b3 = {glms_vec3_muladds(kx2, 0.5f, x), glms_vec3_muladds(kv2, 0.5f, v)};
    vec3s kx3 = glms_vec3_scale(b3.velocity, dt);
    vec3s kv3 = glms_vec3_scale(pendulum_acceleration(p, b3), dt);
    HkBob b4 = {glms_vec3_add(x, kx3), glms_vec3_add(v, kv3)};
    vec3s kx4 = glms_vec3_scale(b4.velocity, dt);
    vec3s kv4 = glms_vec3_scale(pendulum_acceleration(p, b4), dt);
    for (int k = 0; k < 3; k++) {
        bob.position.raw[k] += (kx1.raw[k] + 2 * kx2.raw[k] + 2 * kx3.raw[k] + kx4.raw[k]) / 6;
        bob.velocity.raw[k] += (kv1.raw[k] + 2 * kv2.raw[k] + 2 * kv3.raw[k] + kv4.raw[k]) / 6;
    }
    return bob;
}
