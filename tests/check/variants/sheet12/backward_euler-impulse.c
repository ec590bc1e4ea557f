/* Finds the spring's impulse, and gets the position from the velocity instead of the reverse. */
#include <hooke/sheet12/hooks.h>

HkBob backward_euler_step(const HkSpringPendulum *p, HkBob bob, float dt)
{
    float w = 1 / (p->mass + dt * p->drag);
    vec3s force = glms_vec3_sub(glms_vec3_scale(p->gravity, p->mass), glms_vec3_scale(bob.velocity, p->drag));
    bob.velocity = glms_vec3_muladds(force, w * dt, bob.velocity);
    vec3s d = glms_vec3_muladds(bob.velocity, dt, glms_vec3_sub(bob.position, p->pivot));
    float l = glms_vec3_norm(d);
    if (l > HK_TINY_DISTANCE) {
        float j = dt * p->stiffness * (l - p->rest_length) / (1 + w * p->stiffness * dt * dt);
        bob.velocity = glms_vec3_muladds(d, -j * w / l, bob.velocity);
    }
    bob.position = glms_vec3_muladds(bob.velocity, dt, bob.position);
    return bob;
}
