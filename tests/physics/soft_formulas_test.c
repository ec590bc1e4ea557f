/* The solutions of sheet 12 on their own: the integrators, and one tetrahedron. */
#include "soft_rig.h"

static const HkSpringPendulum PENDULUM = {.pivot = {{0.3f, 1.5f, -0.2f}},
                                          .rest_length = 1.1f,
                                          .stiffness = 9,
                                          .mass = 0.7f,
                                          .drag = 0.3f,
                                          .gravity = {{0.5f, -GRAVITY, 1}}};
static const HkBob START = {{{1.4f, 0.6f, 0.4f}}, {{-0.5f, 1, 2}}};
static const double DURATION = 1.5; /* s */

typedef HkBob Integrator(const HkSpringPendulum *pendulum, HkBob bob, float dt);

/* Where the bob is after DURATION, by a million steps of Euler's method in double precision. */
static vec3s true_position(void)
{
    const int steps = 1000000;
    const double dt = DURATION / steps;
    double x[3], v[3];
    for (int i = 0; i < 3; i++) {
        x[i] = START.position.raw[i] - (double)PENDULUM.pivot.raw[i];
        v[i] = START.velocity.raw[i];
    }
    for (int step = 0; step < steps; step++) {
        double pull =
            PENDULUM.stiffness * (1 - PENDULUM.rest_length / sqrt(x[0] * x[0] + x[1] * x[1] + x[2] * x[2]));
        for (int i = 0; i < 3; i++) {
            v[i] += dt * (PENDULUM.gravity.raw[i] - (pull * x[i] + PENDULUM.drag * v[i]) / PENDULUM.mass);
            x[i] += dt * v[i];
        }
    }
    return glms_vec3_add(PENDULUM.pivot, V(x[0], x[1], x[2]));
}

/* The power of 2 by which the error shrinks when the step is halved. */
static double order_of(Integrator *integrator, int steps, vec3s truth)
{
    double errors[2];
    for (int i = 0; i < 2; i++, steps *= 2) {
        HkBob bob = START;
        for (int step = 0; step < steps; step++)
            bob = integrator(&PENDULUM, bob, (float)(DURATION / steps));
        errors[i] = glms_vec3_distance(bob.position, truth);
    }
    return log2(errors[0] / errors[1]);
}

START_TEST(the_integrators_have_orders_1_2_and_4)
{
    vec3s truth = true_position();
    assert_within("backward Euler's order, less 1", order_of(backward_euler_step, 200, truth) - 1, 0.1);
    assert_within("the midpoint method's order, less 2", order_of(midpoint_step, 100, truth) - 2, 0.1);
    assert_within("RK4's order, less 4", order_of(runge_kutta_step, 12, truth) - 4, 0.2);
}
END_TEST

START_TEST(the_implicit_step_uses_the_rates_of_the_state_that_it_returns)
{
    Random random = {1};
    double error = 0;
    for (int trial = 0; trial < 1000; trial++) {
        HkBob bob = {any_vector(&random, 2), any_vector(&random, 3)};
        float dt = random_between(&random, 0.02f, 1);
        HkBob next = backward_euler_step(&PENDULUM, bob, dt);
        vec3s gained = glms_vec3_scale(pendulum_acceleration(&PENDULUM, next), dt);
        error = worst(error, glms_vec3_distance(glms_vec3_add(bob.velocity, gained), next.velocity));
        vec3s moved = glms_vec3_scale(next.velocity, dt);
        error = worst(error, glms_vec3_distance(glms_vec3_add(bob.position, moved), next.position));
    }
    assert_within("the residual of backward Euler's equations (m and m/s)", error, 1e-4);
}
END_TEST

static double energy_of(const HkSpringPendulum *pendulum, HkBob bob)
{
    double extension = glms_vec3_distance(bob.position, pendulum->pivot) - pendulum->rest_length;
    return pendulum->mass *
               (0.5 * glms_vec3_norm2(bob.velocity) - glms_vec3_dot(pendulum->gravity, bob.position)) +
           0.5 * pendulum->stiffness * extension * extension;
}

START_TEST(the_implicit_step_is_stable_where_runge_kutta_explodes)
{
    HkSpringPendulum stiff = PENDULUM;
    stiff.stiffness = 1e6f;
    stiff.drag = 0;
    float hanging_length = stiff.rest_length + stiff.mass * glms_vec3_norm(stiff.gravity) / stiff.stiffness;
    vec3s at_rest = glms_vec3_add(stiff.pivot, glms_vec3_scale_as(stiff.gravity, hanging_length));

    for (int power = -2; power <= 4; power++) {
        float dt = powf(10, (float)power);
        HkBob bob = START;
        double most = -INFINITY;
        for (int step = 0; step < 50000; step++) {
            bob = backward_euler_step(&stiff, bob, dt);
            most = worst(most, energy_of(&stiff, bob));
        }
        ck_assert_double_lt(most, energy_of(&stiff, START));
        ck_assert_float_lt(glms_vec3_distance(bob.position, at_rest), 1e-3f);
        HkBob explicit = runge_kutta_step(&stiff, runge_kutta_step(&stiff, START, dt), dt);
        ck_assert(!(energy_of(&stiff, explicit) < 100 * energy_of(&stiff, START)));
    }
}
END_TEST

static const HkElasticity RUBBER = {.mu = 3e4f, .lambda = 7e4f};
static const HkTetrahedron AT_REST = {
    {{{0.1f, 0, -0.2f}}, {{0.9f, 0.2f, 0}}, {{0.2f, 0.7f, 0.1f}}, {{0, 0.3f, 1.1f}}}};

static HkRestShape rest_shape(void)
{
    mat3s inverse = inverse_rest_edges(&AT_REST);
    return (HkRestShape){inverse, 1 / (6 * fabsf(glms_mat3_det(inverse)))};
}

static double energy_in(const HkTetrahedron *now)
{
    HkRestShape rest = rest_shape();
    mat3s deformation = deformation_gradient(&rest, now);
    return rest.volume * elastic_energy_density(&RUBBER, deformation, green_strain(deformation));
}

static HkCornerForces forces_in(const HkTetrahedron *now)
{
    HkRestShape rest = rest_shape();
    mat3s deformation = deformation_gradient(&rest, now);
    return tetrahedron_forces(&rest, elastic_stress(&RUBBER, deformation, green_strain(deformation)));
}

static double slope_of_energy(HkTetrahedron now, int corner, int axis)
{
    const float nudge = 1.0f / 512;
    now.corners[corner].raw[axis] += nudge;
    double above = energy_in(&now);
    now.corners[corner].raw[axis] -= 2 * nudge;
    return (above - energy_in(&now)) / (2 * nudge);
}

/* About half of these tetrahedra are inside out, and some are flat. */
START_TEST(a_tetrahedrons_forces_are_minus_the_gradient_of_its_energy)
{
    Random random = {2};
    double error = 0;
    for (int trial = 0; trial < 300; trial++) {
        HkTetrahedron now;
        for (int i = 0; i < 4; i++)
            now.corners[i] = glms_vec3_mul(any_vector(&random, 0.7f), V(1, trial % 10 != 0, 1));
        HkCornerForces result = forces_in(&now);
        double largest = 0, difference = 0;
        for (int i = 0; i < 12; i++) {
            double slope = slope_of_energy(now, i / 3, i % 3);
            largest = worst(largest, fabs(slope));
            difference = worst(difference, fabs(result.forces[i / 3].raw[i % 3] + slope));
        }
        error = worst(error, difference / largest);
    }
    assert_within("a tetrahedron's forces against its energy's gradient (%)", 100 * error, 0.1);
}
END_TEST

START_TEST(a_tetrahedron_that_is_only_turned_and_moved_has_no_forces)
{
    Random random = {3};
    double force = 0;
    for (int trial = 0; trial < 300; trial++) {
        mat3s rotation = quat_get_rotation_matrix(any_orientation(&random));
        vec3s shift = any_vector(&random, 2);
        HkTetrahedron now;
        for (int i = 0; i < 4; i++)
            now.corners[i] = glms_vec3_add(shift, glms_mat3_mulv(rotation, AT_REST.corners[i]));
        for (int i = 0; i < 4; i++)
            force = worst(force, glms_vec3_norm(forces_in(&now).forces[i]));
    }
    HkTetrahedron stretched = AT_REST;
    stretched.corners[1].x += 0.01f;
    double scale = glms_vec3_norm(forces_in(&stretched).forces[1]);
    assert_within("a turned tetrahedron's force, against that of a 1 cm stretch (%)", 100 * force / scale,
                  0.1);
}
END_TEST

SUITE(soft_formulas, the_integrators_have_orders_1_2_and_4,
      the_implicit_step_uses_the_rates_of_the_state_that_it_returns,
      the_implicit_step_is_stable_where_runge_kutta_explodes,
      a_tetrahedrons_forces_are_minus_the_gradient_of_its_energy,
      a_tetrahedron_that_is_only_turned_and_moved_has_no_forces)
