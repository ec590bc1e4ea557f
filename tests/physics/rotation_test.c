/* Quaternions against cglm, and a tumbling box against Euler's equations. */
#include "rig.h"

#include <cglm/quat.h>

static double quat_distance(HkQuat q, const versor other)
{
    return fabsf(q.x - other[0]) + fabsf(q.y - other[1]) + fabsf(q.z - other[2]) + fabsf(q.w - other[3]);
}

START_TEST(the_quaternion_answers_agree_with_cglm)
{
    Random random = {1};
    double error = 0;
    for (int trial = 0; trial < 2000; trial++) {
        vec3s axis = glms_vec3_normalize(any_vector(&random, 1));
        float angle = random_between(&random, -7, 7);
        HkQuat q;
        quat_set_rotation(&q, axis, angle);
        versor expected;
        glm_quatv(expected, angle, axis.raw);
        error = worst(error, quat_distance(q, expected));

        mat3s matrix;
        glm_quat_mat3(expected, matrix.raw);
        for (int i = 0; i < 3; i++)
            error = worst(error, glms_vec3_distance(quat_get_rotation_matrix(q).col[i], matrix.col[i]));

        vec3s part = any_vector(&random, 1);
        HkQuat r = {part.x, part.y, part.z, angle / 7};
        versor factor = {r.x, r.y, r.z, r.w};
        versor product;
        glm_quat_mul(expected, factor, product);
        error = worst(error, quat_distance(quat_multiply(q, r), product));
        quat_multiply_assign(&q, r);
        error = worst(error, quat_distance(q, product));
    }
    assert_within("quaternions: largest difference from cglm", error, 2e-6);
}
END_TEST

/* s, when the spin about the middle axis of a 1 x 2 x 3 box first changes sign. */
static double first_flip_by_eulers_equations(void)
{
    const double moments[3] = {13, 10, 5};
    const double dt = 1e-6;
    double spin[3] = {0.1, 5, 0.1};
    double time = 0;
    while (spin[1] > 0) {
        for (int i = 0; i < 3; i++) {
            int j = (i + 1) % 3;
            int k = (i + 2) % 3;
            spin[i] += dt * (moments[j] - moments[k]) * spin[j] * spin[k] / moments[i];
        }
        time += dt;
    }
    return time;
}

/* The angular momentum, worked out from the orientation, the spin and the moments of a 12 kg box. */
static vec3s momentum_of(HkBodyId box)
{
    mat3s rotation = hk_body_rotation(box);
    vec3s own_spin = glms_mat3_mulv(glms_mat3_transpose(rotation), hk_body_angular_velocity(box));
    return glms_mat3_mulv(rotation, glms_vec3_mul(V(13, 10, 5), own_spin));
}

START_TEST(a_tumbling_box_keeps_its_energy_and_flips_on_time)
{
    HkWorld *world = new_world(6);
    hk_world_set_gravity(world, V(0, 0, 0));
    HkBodyId box = hk_body_new(
        world,
        &(HkBodyDef){.shape = hk_box(0.5f, 1, 1.5f), .mass = 12, .angular_velocity = V(0.1f, 5, 0.1f)});
    vec3s start = momentum_of(box);
    double start_energy = glms_vec3_dot(start, hk_body_angular_velocity(box));
    double energy_error = 0;
    double momentum_error = 0;
    double first_flip = 0;
    int flips = 0;
    for (int step = 0; step < 2400; step++) {
        hk_world_step(world);
        vec3s spin = hk_body_angular_velocity(box);
        energy_error = worst(energy_error, fabs(glms_vec3_dot(momentum_of(box), spin) / start_energy - 1));
        momentum_error =
            worst(momentum_error, glms_vec3_distance(momentum_of(box), start) / glms_vec3_norm(start));
        bool upside_down = glms_vec3_dot(hk_body_rotation(box).col[1], spin) < 0;
        if (upside_down != (flips % 2 == 1) && flips++ == 0)
            first_flip = hk_world_time(world);
    }
    assert_within("tumbling box: % change of energy in 20 s", 100 * energy_error, 0.5);
    assert_within("tumbling box: % change of the angular momentum vector", 100 * momentum_error, 0.5);
    assert_within("tumbling box: s by which the first flip is off",
                  first_flip - first_flip_by_eulers_equations(), 0.02);
    ck_assert(flips == 4 || flips == 5);
    hk_world_free(world);
}
END_TEST

/* The smallest error in a thin body's orientation turns momentum into a fast spin about its long axis. */
START_TEST(thin_and_fast_boxes_keep_their_energy_too)
{
    const HkShape shapes[] = {hk_box(0.02f, 0.02f, 1), hk_box(2, 0.05f, 0.2f), hk_box(0.1f, 0.5f, 0.02f),
                              hk_box(0.5f, 1, 1.5f)};
    Random random = {2};
    double change = 0;
    for (int trial = 0; trial < 20; trial++) {
        HkWorld *world = new_world(6);
        hk_world_set_gravity(world, V(0, 0, 0));
        hk_body_new(world, &(HkBodyDef){.shape = shapes[trial % 4],
                                        .mass = 3,
                                        .orientation = any_orientation(&random),
                                        .angular_velocity = any_vector(&random, 30)});
        double start = total_energy(world);
        run_for(world, 20);
        change = worst(change, fabs(total_energy(world) / start - 1));
        hk_world_free(world);
    }
    assert_within("rods, planks and cards at up to 50 rad/s: % change of energy in 20 s", 100 * change, 0.5);
}
END_TEST

START_TEST(a_pencil_that_is_dropped_comes_to_rest)
{
    const HkMaterial wood = {.restitution = 0.5f, .static_friction = 0.5f};
    Random random = {3};
    for (int trial = 0; trial < 20; trial++) {
        HkWorld *world = new_world(8);
        add_floor(world, wood);
        HkBodyId pencil = hk_body_new(world, &(HkBodyDef){.shape = hk_box(0.005f, 0.005f, 0.09f),
                                                          .mass = 0.01f,
                                                          .position = V(0, 3, 0),
                                                          .orientation = any_orientation(&random),
                                                          .material = wood});
        run_for(world, 10);
        ck_assert_float_lt(speed_of(pencil), 0.01f);
        ck_assert_float_lt(spin_of(pencil), 1);
        hk_world_free(world);
    }
}
END_TEST

SUITE(rotation, the_quaternion_answers_agree_with_cglm, a_tumbling_box_keeps_its_energy_and_flips_on_time,
      thin_and_fast_boxes_keep_their_energy_too, a_pencil_that_is_dropped_comes_to_rest)
