/* A student's answer: adds up all three forces, and moves every state on with one helper. */
#include <hooke/sheet12/hooks.h>

vec3s pendulum_acceleration(const HkSpringPendulum *pendulum, HkBob bob)
{
    vec3s weight = glms_vec3_scale(pendulum->gravity, pendulum->mass);
    vec3s air = glms_vec3_scale(bob.velocity, -pendulum->drag);
    vec3s total = glms_vec3_add(weight, air);
    vec3s to_pivot = glms_vec3_sub(pendulum->pivot, bob.position);
    float len = glms_vec3_norm(to_pivot);
    if (len >= HK_TINY_DISTANCE) {
        vec3s dir = glms_vec3_divs(to_pivot, len);
        float pull = pendulum->stiffness * (len - pendulum->rest_length);
        total = glms_vec3_add(total, glms_vec3_scale(dir, pull));
    }
    return glms_vec3_divs(total, pendulum->mass);
}

static HkBob move_on(HkBob start, vec3s v, vec3s a, float t)
{
    HkBob next;
    next.position = glms_vec3_add(start.position, glms_vec3_scale(v, t));
    next.velocity = glms_vec3_add(start.velocity, glms_vec3_scale(a, t));
    return next;
}

HkBob midpoint_step(const HkSpringPendulum *pendulum, HkBob bob, float dt)
{
    vec3s a1 = pendulum_acceleration(pendulum, bob);
    HkBob mid = move_on(bob, bob.velocity, a1, dt / 2);
    vec3s a2 = pendulum_acceleration(pendulum, mid);
    return move_on(bob, mid.velocity, a2, dt);
}

HkBob runge_kutta_step(const HkSpringPendulum *pendulum, HkBob bob, float dt)
{
    vec3s a1 = pendulum_acceleration(pendulum, bob);
    HkBob s2 = move_on(bob, bob.velocity, a1, dt / 2);
    vec3s a2 = pendulum_acceleration(pendulum, s2);
    HkBob s3 = move_on(bob, s2.velocity, a2, dt / 2);
    vec3s a3 = pendulum_acceleration(pendulum, s3);
    HkBob s4 = move_on(bob, s3.velocity, a3, dt);
    vec3s a4 = pendulum_acceleration(pendulum, s4);
    float outer = 1.0f / 6.0f, inner = 1.0f / 3.0f;
    vec3s v = glms_vec3_scale(glms_vec3_add(bob.velocity, s4.velocity), outer);
    v = glms_vec3_add(v, glms_vec3_scale(glms_vec3_add(s2.velocity, s3.velocity), inner));
    vec3s a = glms_vec3_scale(glms_vec3_add(a1, a4), outer);
    a = glms_vec3_add(a, glms_vec3_scale(glms_vec3_add(a2, a3), inner));
    return move_on(bob, v, a, dt);
}
