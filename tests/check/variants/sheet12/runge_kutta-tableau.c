/* One loop runs both methods from tables of their stages. The spring is that of task 3.1. */
#include <hooke/sheet12/hooks.h>

vec3s pendulum_acceleration(const HkSpringPendulum *pendulum, HkBob bob)
{
    HkBody hook = {.position = pendulum->pivot};
    HkBody body = {.position = bob.position, .inverse_mass = 1 / pendulum->mass};
    HkSpring spring = {.rest_length = pendulum->rest_length, .stiffness = pendulum->stiffness};
    spring_update_acceleration(&spring, &hook, &body);
    apply_force(&body, glms_vec3_negate(glms_vec3_scale(bob.velocity, pendulum->drag)));
    return glms_vec3_add(body.acceleration, pendulum->gravity);
}

static HkBob run_stages(const HkSpringPendulum *pendulum, HkBob start, float dt, int stages,
                        const float *when, const float *weight)
{
    vec3s v = {{0, 0, 0}}, a = v, mean_v = v, mean_a = v;
    for (int s = 0; s < stages; s++) {
        HkBob trial = {glms_vec3_muladds(v, when[s] * dt, start.position),
                       glms_vec3_muladds(a, when[s] * dt, start.velocity)};
        v = trial.velocity;
        a = pendulum_acceleration(pendulum, trial);
        mean_v = glms_vec3_muladds(v, weight[s], mean_v);
        mean_a = glms_vec3_muladds(a, weight[s], mean_a);
    }
    return (HkBob){glms_vec3_muladds(mean_v, dt, start.position),
                   glms_vec3_muladds(mean_a, dt, start.velocity)};
}

HkBob midpoint_step(const HkSpringPendulum *pendulum, HkBob bob, float dt)
{
    const float when[] = {0, 0.5f}, weight[] = {0, 1};
    return run_stages(pendulum, bob, dt, 2, when, weight);
}

HkBob runge_kutta_step(const HkSpringPendulum *pendulum, HkBob bob, float dt)
{
    const float when[] = {0, 0.5f, 0.5f, 1}, weight[] = {1.0f / 6, 1.0f / 3, 1.0f / 3, 1.0f / 6};
    return run_stages(pendulum, bob, dt, 4, when, weight);
}
