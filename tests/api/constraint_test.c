/* Springs, ropes, rods and the plane joint, against numbers that can be checked by hand. */
#include "fixture.h"

typedef enum LinkKind {
    SPRING,
    ROPE,
    ROD,
    LINK_KINDS
} LinkKind;

static HkLinkId add_link(LinkKind kind, HkBodyId a, HkBodyId b, float length)
{
    if (kind == SPRING)
        return hk_spring_new(a, b, (HkSpring){.rest_length = length, .stiffness = 200, .damping = 20});
    return kind == ROPE ? hk_rope_new(a, b, length) : hk_rod_new(a, b, length);
}

START_TEST(a_link_carries_the_weight_at_the_length_it_is_set_to)
{
    hk_world_set_gravity(world, VECTOR(0, -10, 0));
    const HkBodyId weight = add_ball(2, VECTOR(0, -2, 0));
    const HkLinkId link = add_link(_i, add_ball(0, VECTOR(0, 0, 0)), weight, 2);
    const float sag = _i == SPRING ? 0.1f : 0;
    run_steps(480);
    ASSERT_NEAR(hk_body_position(weight), VECTOR(0, -2 - sag, 0), 2e-3f);
    ck_assert_float_eq_tol(hk_link_tension(link), 20, 0.3f);

    ck_assert(hk_link_set_length(link, 3));
    run_steps(480);
    ASSERT_NEAR(hk_body_position(weight), VECTOR(0, -3 - sag, 0), 2e-3f);

    ck_assert(hk_link_free(link) && !hk_link_is_valid(link));
    run_steps(60);
    ck_assert_float_eq_tol(hk_body_velocity(weight).y, -5, 0.05f);
}

START_TEST(a_rod_pushes_and_a_rope_does_not)
{
    hk_world_set_gravity(world, VECTOR(0, -10, 0));
    const HkBodyId on_rod = add_ball(2, VECTOR(0, 3, 0)), on_rope = add_ball(2, VECTOR(5, 3, 0));
    const HkLinkId rod = hk_rod_new(add_ball(0, VECTOR(0, 0, 0)), on_rod, 3);
    const HkLinkId rope = hk_rope_new(add_ball(0, VECTOR(5, 0, 0)), on_rope, 3);
    run_steps(30);
    ASSERT_NEAR(hk_body_position(on_rod), VECTOR(0, 3, 0), 1e-3f);
    ck_assert_float_eq_tol(hk_link_tension(rod), -20, 0.1f);
    ASSERT_NEAR(hk_body_velocity(on_rope), VECTOR(0, -2.5f, 0), 1e-4f);
    ck_assert_float_eq(hk_link_tension(rope), 0);
}

START_TEST(a_body_hung_by_a_corner_comes_to_rest_below_it)
{
    hk_world_set_gravity(world, VECTOR(0, -10, 0));
    hk_world_set_damping(world, 0.1f);
    const vec3s corner = {{0.5f, 1, 1.5f}};
    const HkBodyId brick = add_brick(VECTOR(-0.5f, -3, -1.5f));
    const HkLinkId link = add_link(_i, add_ball(0, VECTOR(-1, 0, 0)), brick, 2);
    ck_assert(hk_link_set_anchors(link, (HkAnchors){.on_a = {{1, 0, 0}}, .on_b = corner}));
    run_steps(1200);
    const float drop = _i == SPRING ? 2.3f : 2;
    ASSERT_NEAR(hk_body_local_to_world(brick, corner), VECTOR(0, -drop, 0), 0.05f);
    ASSERT_NEAR(hk_body_position(brick), VECTOR(0, -drop - glms_vec3_norm(corner), 0), 0.05f);
}

/* The anchors are 4 m apart along x and part at 2 m/s. The reduced mass is 3 kg, so the damping counts for
 * at most 3 * 120 = 360 N s/m. */
START_TEST(the_damped_spring_acts_at_its_anchors_with_capped_damping)
{
    const float damping = _i == 0 ? 5 : 1e6f, tension = 10 * 3 + 2 * fminf(damping, 360);
    const HkBodyId a = add_brick(VECTOR(0, 0, 0)), b = add_brick(VECTOR(4, 0, 0));
    hk_body_set_axis_angle(b, GLMS_ZUP, GLM_PI_2f);
    hk_body_set_velocity(b, VECTOR(2, 0, 7));
    const HkAnchors anchors = {.on_a = {{0, 1, 0}}, .on_b = {{1, 0, 0}}};
    ck_assert(hk_apply_damped_spring(a, b, (HkSpring){.rest_length = 1, .stiffness = 10, .damping = damping},
                                     anchors));
    ASSERT_NEAR(hk_body_force(a), VECTOR(tension, 0, 0), 0.01f);
    ASSERT_NEAR(hk_body_force(b), VECTOR(-tension, 0, 0), 0.01f);
    ASSERT_NEAR(hk_body_torque(a), VECTOR(0, 0, -tension), 0.01f);
    ASSERT_NEAR(hk_body_torque(b), VECTOR(0, 0, tension), 0.01f);
}

static float limit_in_warning(void)
{
    static const char words[] = "limit here is ";
    const char *message = hk_world_last_message(world);
    ASSERT_HAS(message, words);
    return strtof(strstr(message, words) + strlen(words), NULL);
}

/* The limit that the warning gives must be a true one: just below it the spring stays bounded. */
START_TEST(a_spring_too_stiff_for_the_step_gets_a_warning_with_the_limit)
{
    /* Symplectic Euler is stable while k < 4 m / dt^2, here with the reduced mass of 0.5 kg. */
    const float limit = 4 * 0.5f * 120 * 120;
    const HkBodyId a = add_ball(1, VECTOR(0, 0, 0)), b = add_ball(1, VECTOR(5.01f, 0, 0));
    const HkLinkId too_stiff = hk_spring_new(a, b, (HkSpring){.rest_length = 5, .stiffness = 1.1f * limit});
    ck_assert(hk_link_is_valid(too_stiff));
    ck_assert_int_eq(warnings, 1);
    ASSERT_HAS(hk_world_last_message(world), "stiff");
    ck_assert_float_eq_tol(limit_in_warning(), limit, 10);
    hk_link_free(too_stiff);

    hk_spring_new(a, b, (HkSpring){.rest_length = 5, .stiffness = 0.9f * limit});
    run_steps(1200);
    ck_assert_int_eq(warnings, 1);
    ck_assert_float_eq_tol(hk_body_position(b).x, 5, 0.05f);

    set_dt(1.0f / 60);
    run_steps(1);
    ck_assert_int_eq(warnings, 2);
    ck_assert_float_eq_tol(limit_in_warning(), limit / 4, 10);
}

/* A brick on four springs at its corners, as a car is. Returns the spin left 2 s after a nudge. */
static float spin_on_suspension(float damping)
{
    start_world(HK_LAST_SHEET);
    const HkBodyId frame = add_ball(0, VECTOR(0, 5, 0)), brick = add_brick(VECTOR(0, 0, 0));
    for (int i = 0; i < 4; i++) {
        const vec3s corner = {{i % 2 ? 0.5f : -0.5f, 0, i / 2 ? 1.5f : -1.5f}};
        const HkSpring spring = {.rest_length = 5, .stiffness = 100, .damping = damping};
        hk_link_set_anchors(hk_spring_new(frame, brick, spring), (HkAnchors){corner, corner});
    }
    hk_body_set_angular_velocity(brick, VECTOR(0.1f, 0, 0));
    run_steps(240);
    return glms_vec3_norm(hk_body_angular_velocity(brick));
}

START_TEST(dampers_at_anchors_that_blow_up_get_a_warning_with_a_limit_that_holds)
{
    ck_assert(!(spin_on_suspension(250) < 0.1f));
    ASSERT_HAS(hk_world_last_message(world), "damped too strongly");
    ck_assert_float_lt(spin_on_suspension(0.9f * limit_in_warning()), 0.01f);
    ck_assert_str_eq(hk_world_last_message(world), "");
}

START_TEST(a_motor_of_4_newtons_brings_2_kilograms_to_3_metres_a_second_in_1_5_seconds)
{
    const HkBodyId body = add_ball(2, VECTOR(0, 0, 0));
    ck_assert(hk_plane_joint_add(body) && hk_plane_joint_set_motor(body, HK_MOTOR_X, 3, 4));
    run_steps(174);
    ASSERT_NEAR(hk_body_velocity(body), VECTOR(2.9f, 0, 0), 1e-4f);
    run_steps(60);
    ASSERT_NEAR(hk_body_velocity(body), VECTOR(3, 0, 0), 1e-6f);
}

START_TEST(the_plane_joint_removes_tilt_until_it_is_removed_itself)
{
    const HkBodyId body = add_brick(VECTOR(1, 2, 3));
    hk_body_set_axis_angle(body, VECTOR(1, 2, 0), glm_rad(_i == 0 ? 10 : 180));
    hk_body_set_velocity(body, VECTOR(0, 0, 4));
    ck_assert(hk_plane_joint_add(body));
    run_steps(2);
    ASSERT_NEAR(hk_body_position(body), VECTOR(1, 2, 0), 1e-6f);
    ASSERT_NEAR(hk_body_rotation(body).col[2], VECTOR(0, 0, 1), 1e-6f);
    ck_assert(hk_plane_joint_remove(body));
    hk_body_set_velocity(body, VECTOR(0, 0, 4));
    run_steps(30);
    ASSERT_NEAR(hk_body_position(body), VECTOR(1, 2, 1), 1e-5f);
}

/* A weight on top of an upright rod presses on it, and pulls on it as soon as gravity is reversed. */
START_TEST(a_rod_changes_between_pushing_and_pulling_within_one_step)
{
    HkSettings settings = hk_world_settings(world);
    settings.warm_starting = _i % 2 == 0;
    hk_world_set_settings(world, settings);
    const HkBodyId weight = add_ball(2, VECTOR(0, 3, 0));
    const HkLinkId rod = hk_rod_new(add_ball(0, VECTOR(0, 0, 0)), weight, _i < 2 ? 3 : 2.5f);
    if (_i >= 2)
        hk_link_set_anchors(rod, (HkAnchors){.on_b = {{0, -0.5f, 0}}});
    for (int step = 0; step < 6; step++) {
        const float gravity = step % 2 == 0 ? -10 : 10;
        hk_world_set_gravity(world, VECTOR(0, gravity, 0));
        run_steps(1);
        ck_assert_float_eq_tol(hk_link_tension(rod), 2 * gravity, 1e-3f);
        ASSERT_NEAR(hk_body_position(weight), VECTOR(0, 3, 0), 1e-5f);
    }
}

START_TEST(each_plane_joint_keeps_its_motors_while_others_come_and_go)
{
    const HkBodyDef def = {.shape = hk_sphere(0.5f), .mass = 1, .no_collisions = true};
    HkBodyId bodies[6];
    for (int i = 0; i < 6; i++) {
        bodies[i] = hk_body_new(world, &def);
        ck_assert(hk_plane_joint_add(bodies[i]) &&
                  hk_plane_joint_set_motor(bodies[i], HK_MOTOR_X, i + 1, 1e4f));
    }
    ck_assert(hk_plane_joint_remove(bodies[0]));
    ck_assert(hk_body_destroy(bodies[1]) && hk_body_init(bodies[1], &def));
    ck_assert(hk_body_free(bodies[2]));
    bodies[2] = hk_body_new(world, &def);
    ck_assert(hk_plane_joint_add(bodies[2]));
    ck_assert(hk_plane_joint_set_motor(bodies[5], HK_MOTOR_X, 9, 1e4f));
    run_steps(2);
    const float speeds[6] = {0, 0, 0, 4, 5, 9};
    for (int i = 0; i < 6; i++)
        ASSERT_NEAR(hk_body_velocity(bodies[i]), VECTOR(speeds[i], 0, 0), 1e-5f);
}

Suite *constraint_suite(void)
{
    Suite *suite = suite_create("constraints");
    TCase *tests = world_case(suite);
    tcase_add_loop_test(tests, a_link_carries_the_weight_at_the_length_it_is_set_to, 0, LINK_KINDS);
    tcase_add_test(tests, a_rod_pushes_and_a_rope_does_not);
    tcase_add_loop_test(tests, a_body_hung_by_a_corner_comes_to_rest_below_it, 0, LINK_KINDS);
    tcase_add_loop_test(tests, the_damped_spring_acts_at_its_anchors_with_capped_damping, 0, 2);
    tcase_add_test(tests, a_spring_too_stiff_for_the_step_gets_a_warning_with_the_limit);
    tcase_add_test(tests, dampers_at_anchors_that_blow_up_get_a_warning_with_a_limit_that_holds);
    tcase_add_test(tests, a_motor_of_4_newtons_brings_2_kilograms_to_3_metres_a_second_in_1_5_seconds);
    tcase_add_loop_test(tests, the_plane_joint_removes_tilt_until_it_is_removed_itself, 0, 2);
    tcase_add_loop_test(tests, a_rod_changes_between_pushing_and_pulling_within_one_step, 0, 4);
    tcase_add_test(tests, each_plane_joint_keeps_its_motors_while_others_come_and_go);
    return suite;
}
