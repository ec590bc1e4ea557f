/* The plane joint, and bodies that move by rules of their own. */
#include "rig.h"

static const HkMaterial WOOD = {.static_friction = 0.5f};

static double tilt_in_degrees(HkBodyId body)
{
    vec3s own_z = hk_body_rotation(body).col[2];
    return glm_deg(atan2f(hypotf(own_z.x, own_z.y), own_z.z));
}

START_TEST(a_kicked_pile_stays_in_its_plane)
{
    enum {
        COUNT = 20
    };
    Random random = {2};
    HkWorld *world = new_world(8);
    add_floor(world, WOOD);
    HkBodyId boxes[COUNT];
    for (int i = 0; i < COUNT; i++) {
        int row = i / 4;
        boxes[i] = add_cube(world, V(1.1f * (i % 4) + 0.1f * row, 0.5f + 1.1f * row, 0), 1, WOOD);
        hk_plane_joint_add(boxes[i]);
    }
    double tilt = 0;
    double off_plane = 0;
    for (int step = 0; step < 7200; step++) {
        if (step % 60 == 0) {
            vec3s kick = any_vector(&random, 5);
            hk_body_apply_impulse_at(boxes[step / 60 % COUNT], kick, any_vector(&random, 0.5f));
        }
        hk_world_step(world);
        for (int i = 0; i < COUNT; i++) {
            tilt = worst(tilt, tilt_in_degrees(boxes[i]));
            off_plane = worst(off_plane, fabsf(hk_body_position(boxes[i]).z));
        }
    }
    assert_within("kicked pile on plane joints: degrees of tilt in 60 s", tilt, 0.01);
    assert_within("kicked pile on plane joints: m off the plane", off_plane, 0);
    for (int i = 0; i < COUNT; i++)
        ck_assert_float_gt(hk_body_position(boxes[i]).y, 0.49f);
    hk_world_free(world);
}
END_TEST

START_TEST(a_half_turn_about_an_axis_in_the_plane_gives_no_nan)
{
    for (int degrees = 0; degrees < 360; degrees += 30) {
        HkWorld *world = new_world(8);
        HkBodyId box = add_cube(world, V(0, 0, 1), 1, WOOD);
        hk_body_set_orientation(
            box, (HkQuat){.x = cosf(glm_rad((float)degrees)), .y = sinf(glm_rad((float)degrees))});
        hk_plane_joint_add(box);
        run_for(world, 0.1);
        ck_assert_double_eq(tilt_in_degrees(box), 0);
        ck_assert_float_eq(hk_body_orientation(box).w, 1);
        hk_world_free(world);
    }
}
END_TEST

START_TEST(a_motor_gives_no_more_than_its_force)
{
    HkWorld *world = new_world(8);
    allow_sleep(world);
    hk_world_set_gravity(world, V(0, 0, 0));
    HkBodyId cart = add_cube(world, V(0, 0, 0), 2, WOOD);
    hk_plane_joint_add(cart);
    hk_plane_joint_set_motor(cart, HK_MOTOR_X, 3, 4);
    run_for(world, 1);
    ck_assert_float_eq_tol(hk_body_velocity(cart).x, 2, 1e-4f);
    run_for(world, 1);
    ck_assert_float_eq_tol(hk_body_velocity(cart).x, 3, 1e-5f);
    hk_plane_joint_set_motor(cart, HK_MOTOR_X, 0, 0);
    run_for(world, 1);
    ck_assert_float_eq_tol(hk_body_velocity(cart).x, 3, 1e-5f);
    hk_world_free(world);
}
END_TEST

static void orbit(HkBodyId body, vec3s gravity, float damping, float dt)
{
    (void)gravity;
    HkBody state = hk_body_state(body);
    integrate_orbit_velocity(&state, &(HkPlanet){V(1, 2, 3), 100}, damping, dt);
    hk_body_set_velocity(body, state.velocity);
}

START_TEST(a_velocity_function_gives_keplers_period)
{
    HkWorld *world = new_world(8);
    HkBodyId moon = add_ball(world, V(5, 2, 3), 2, WOOD);
    hk_body_set_velocity(moon, V(0, 0, 5));
    hk_body_set_velocity_function(moon, orbit);
    run_for(world, 2 * GLM_PI * sqrt(4 * 4 * 4 / 100.0));
    ck_assert_float_lt(glms_vec3_distance(hk_body_position(moon), V(5, 2, 3)), 0.03f);
    hk_world_free(world);
}
END_TEST

START_TEST(a_slewed_platform_arrives_and_carries_its_load)
{
    HkWorld *world = new_world(8);
    allow_sleep(world);
    HkBodyId platform = hk_body_new(world, &(HkBodyDef){.shape = hk_box(2, 0.1f, 2), .material = WOOD});
    HkBodyId load = add_cube(world, V(0, 0.6f, 0), 1, WOOD);
    run_for(world, 1);
    ck_assert(hk_body_is_asleep(load));
    for (int step = 1; step <= 600; step++) {
        float progress = 1 - cosf((float)step / 120);
        vec3s target = V(2 * progress, progress, 0);
        hk_body_slew(platform, target, hk_world_settings(world).dt);
        hk_world_step(world);
        ck_assert_float_lt(glms_vec3_distance(hk_body_position(platform), target), 1e-5f);
        ck_assert_float_lt(glms_vec3_distance(hk_body_position(load), glms_vec3_add(target, V(0, 0.6f, 0))),
                           0.003f);
    }
    hk_world_free(world);
}
END_TEST

SUITE(plane_joint, a_kicked_pile_stays_in_its_plane, a_half_turn_about_an_axis_in_the_plane_gives_no_nan,
      a_motor_gives_no_more_than_its_force, a_velocity_function_gives_keplers_period,
      a_slewed_platform_arrives_and_carries_its_load)
