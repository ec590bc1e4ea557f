/* Each capability of a body, against numbers that can be checked by hand. */
#include "fixture.h"

START_TEST(a_body_is_allocated_initialised_destroyed_and_freed)
{
    const HkBodyDef def = {.name = "ball", .shape = hk_sphere(1), .mass = 2, .velocity = {{120, 0, 0}}};
    const HkBodyId body = hk_body_alloc(world);
    ck_assert(!hk_body_is_valid(body));
    for (int life = 0; life < 2; life++) {
        ck_assert(hk_body_init(body, &def) && hk_body_is_valid(body));
        ck_assert_int_eq(hk_body_find(world, "ball").id, body.id);
        const HkLinkId rope = hk_rope_new(body, add_ball(1, VECTOR(0, 5 + 5 * life, 0)), 100);
        run_steps(1);
        ASSERT_NEAR(hk_body_position(body), VECTOR(1, 0, 0), 1e-6f);
        ck_assert(hk_body_destroy(body));
        ck_assert(!hk_body_is_valid(body) && !hk_link_is_valid(rope));
        ck_assert(!hk_body_is_valid(hk_body_find(world, "ball")));
    }
    ck_assert(hk_body_free(body));
    ck_assert(hk_body_is_valid(hk_body_new(world, &def)));
    ck_assert(!hk_body_is_valid(body));
}

START_TEST(what_is_set_is_got)
{
    int data = 0;
    const HkBodyId body = add_brick(VECTOR(0, 0, 0));
    ck_assert(hk_body_set_position(body, VECTOR(1, 2, 3)) && hk_body_set_velocity(body, VECTOR(4, 5, 6)));
    ck_assert(hk_body_set_force(body, VECTOR(7, 8, 9)) && hk_body_set_torque(body, VECTOR(3, 2, 1)));
    ck_assert(hk_body_set_angular_velocity(body, VECTOR(6, 5, 4)) && hk_body_set_user_data(body, &data));
    ck_assert(hk_body_set_material(body, (HkMaterial){.restitution = 0.25f, .static_friction = 0.5f}));
    ASSERT_NEAR(hk_body_position(body), VECTOR(1, 2, 3), 0);
    ASSERT_NEAR(hk_body_velocity(body), VECTOR(4, 5, 6), 0);
    ASSERT_NEAR(hk_body_force(body), VECTOR(7, 8, 9), 1e-5f);
    ASSERT_NEAR(hk_body_torque(body), VECTOR(3, 2, 1), 0);
    ASSERT_NEAR(hk_body_angular_velocity(body), VECTOR(6, 5, 4), 0);
    ck_assert_ptr_eq(hk_body_user_data(body), &data);
    ck_assert_float_eq(hk_body_material(body).restitution, 0.25f);
    ck_assert_float_eq(hk_body_material(body).kinetic_friction, 0.5f);
    ck_assert_str_eq(hk_body_name(body), "body1");
}

START_TEST(mass_inertia_and_orientation_keep_their_linked_values_in_step)
{
    const HkBodyId body = add_brick(VECTOR(0, 0, 0));
    ASSERT_NEAR(hk_body_inertia(body), VECTOR(6.5f, 5, 2.5f), 1e-5f);
    hk_body_set_force(body, VECTOR(24, 0, 0));
    ck_assert(hk_body_set_mass(body, 12));
    ck_assert_float_eq(hk_body_mass(body), 12);
    ck_assert_float_eq_tol(hk_body_state(body).inverse_mass, 1.0f / 12, 1e-7f);
    ASSERT_NEAR(hk_body_force(body), VECTOR(24, 0, 0), 1e-5f);
    ASSERT_NEAR(hk_body_inertia(body), VECTOR(13, 10, 5), 1e-5f);
    ASSERT_NEAR(hk_body_state(body).inverse_inertia.col[2], VECTOR(0, 0, 0.2f), 1e-6f);

    ck_assert(hk_body_set_inertia(body, VECTOR(2, 4, 0)));
    ASSERT_NEAR(hk_body_state(body).inverse_inertia.col[0], VECTOR(0.5f, 0, 0), 1e-6f);
    ASSERT_NEAR(hk_body_state(body).inverse_inertia.col[2], VECTOR(0, 0, 0), 0);

    /* A quarter turn about z, given with the wrong length. */
    ck_assert(hk_body_set_orientation(body, (HkQuat){.z = 3, .w = 3}));
    ck_assert_float_eq_tol(hk_body_orientation(body).w, sqrtf(0.5f), 1e-6f);
    ASSERT_NEAR(hk_body_rotation(body).col[0], VECTOR(0, 1, 0), 1e-6f);
    ASSERT_NEAR(hk_body_state(body).inverse_inertia.col[0], VECTOR(0.25f, 0, 0), 1e-6f);
}

START_TEST(a_body_can_be_fixed_and_set_loose_again)
{
    hk_world_set_gravity(world, VECTOR(0, -12, 0));
    const HkBodyId body = add_brick(VECTOR(0, 0, 0));
    ck_assert(hk_body_set_mass(body, 0));
    hk_body_apply_impulse_at(body, VECTOR(1, 2, 3), VECTOR(1, 0, 0));
    run_steps(10);
    ASSERT_NEAR(hk_body_position(body), VECTOR(0, 0, 0), 0);
    ASSERT_NEAR(hk_body_angular_velocity(body), VECTOR(0, 0, 0), 0);
    ck_assert(hk_body_set_mass(body, 6));
    ASSERT_NEAR(hk_body_inertia(body), VECTOR(6.5f, 5, 2.5f), 1e-5f);
    run_steps(10);
    ASSERT_NEAR(hk_body_velocity(body), VECTOR(0, -1, 0), 1e-5f);
}

START_TEST(a_force_acts_for_one_step_after_the_damping)
{
    const HkBodyId body = HK_BODY(world, .shape = hk_sphere(1), .mass = 2, .velocity = {{1, 0, 0}},
                                  .angular_velocity = {{0, 0, 1}});
    hk_body_set_inertia(body, VECTOR(4, 4, 4));
    hk_world_set_gravity(world, VECTOR(0, -10, 0));
    hk_world_set_damping(world, 0.5f);
    set_dt(0.1f);
    hk_body_apply_force_at(body, VECTOR(4, 0, 0), VECTOR(0, 1, 0));
    run_steps(1);
    ASSERT_NEAR(hk_body_velocity(body), VECTOR(1.1330330f, -1, 0), 1e-6f);
    ASSERT_NEAR(hk_body_angular_velocity(body), VECTOR(0, 0, 0.8330330f), 1e-6f);
    ASSERT_NEAR(hk_body_force(body), VECTOR(0, 0, 0), 0);
    ASSERT_NEAR(hk_body_torque(body), VECTOR(0, 0, 0), 0);
}

START_TEST(a_reset_clears_force_and_torque)
{
    const HkBodyId body = add_brick(VECTOR(5, 5, 5));
    hk_body_apply_force_at(body, VECTOR(4, 0, 0), VECTOR(0, 1, 0));
    ck_assert(hk_body_reset_forces(body));
    run_steps(1);
    ASSERT_NEAR(hk_body_velocity(body), VECTOR(0, 0, 0), 0);
    ASSERT_NEAR(hk_body_angular_velocity(body), VECTOR(0, 0, 0), 0);
}

/* Each gives the brick 5 N m s about y. */
START_TEST(a_torque_a_couple_and_an_angular_impulse_only_turn)
{
    const HkBodyId body = add_brick(VECTOR(1, 2, 3));
    if (_i == 2)
        hk_body_apply_angular_impulse(body, VECTOR(0, 5, 0));
    for (int step = 0; step < 120; step++) {
        if (_i == 0)
            hk_body_apply_torque(body, VECTOR(0, 5, 0));
        if (_i == 1)
            hk_body_apply_couple(body, VECTOR(1.25f, 0, 0), VECTOR(0, 0, 2));
        run_steps(1);
    }
    ASSERT_NEAR(hk_body_angular_velocity(body), VECTOR(0, 1, 0), 1e-4f);
    ASSERT_NEAR(hk_body_position(body), VECTOR(1, 2, 3), 0);
}

START_TEST(a_slewed_body_arrives_in_one_step_and_pushes_others)
{
    const HkBodyId hand = add_ball(0, VECTOR(0, 0, 0)), ball = add_ball(1, VECTOR(1, 0, 0));
    ck_assert(hk_body_slew(hand, VECTOR(0.05f, 0, 0), hk_world_settings(world).dt));
    ASSERT_NEAR(hk_body_position(hand), VECTOR(0, 0, 0), 0);
    run_steps(1);
    ASSERT_NEAR(hk_body_position(hand), VECTOR(0.05f, 0, 0), 1e-6f);
    ASSERT_NEAR(hk_body_velocity(ball), VECTOR(6, 0, 0), 1e-3f);
}

static void fall_upward(HkBodyId body, vec3s gravity, float damping, float dt)
{
    hk_body_update_velocity(body, glms_vec3_negate(gravity), damping, dt);
}

static void move_twice_as_far(HkBodyId body, float dt)
{
    hk_body_update_position(body, 2 * dt);
}

START_TEST(a_body_may_have_its_own_velocity_and_position_functions)
{
    hk_world_set_gravity(world, VECTOR(0, -10, 0));
    hk_world_set_damping(world, 0.7f);
    const HkBodyId plain = add_ball(2, VECTOR(0, 0, 0)), own = add_ball(2, VECTOR(5, 0, 0));
    ck_assert(hk_body_set_velocity_function(own, fall_upward));
    ck_assert(hk_body_set_position_function(own, move_twice_as_far));
    run_steps(60);
    const float speed = -hk_body_velocity(plain).y, drop = -hk_body_position(plain).y;
    ck_assert_float_gt(drop, 1);
    ASSERT_NEAR(hk_body_velocity(own), VECTOR(0, speed, 0), 1e-5f);
    ASSERT_NEAR(hk_body_position(own), VECTOR(5, 2 * drop, 0), 1e-5f);

    ck_assert(hk_body_set_velocity_function(own, NULL) && hk_body_set_position_function(own, NULL));
    hk_body_set_velocity(own, VECTOR(0, 0, 0));
    run_steps(60);
    ASSERT_NEAR(hk_body_position(own), VECTOR(5, drop, 0), 1e-4f);
}

START_TEST(a_resting_body_sleeps_until_it_is_changed)
{
    hk_world_set_gravity(world, VECTOR(0, -10, 0));
    add_floor();
    const HkBodyId brick = add_brick(VECTOR(0, 1, 0));
    run_steps(240);
    ck_assert(hk_body_is_asleep(brick));
    ck_assert(hk_body_wake(brick) && !hk_body_is_asleep(brick));
    run_steps(240);
    ck_assert(hk_body_is_asleep(brick));
    hk_body_apply_impulse(brick, VECTOR(0, 30, 0));
    run_steps(60);
    ck_assert_float_eq_tol(hk_body_position(brick).y, 2.25f, 0.03f);
}

Suite *body_suite(void)
{
    Suite *suite = suite_create("bodies");
    TCase *tests = world_case(suite);
    tcase_add_test(tests, a_body_is_allocated_initialised_destroyed_and_freed);
    tcase_add_test(tests, what_is_set_is_got);
    tcase_add_test(tests, mass_inertia_and_orientation_keep_their_linked_values_in_step);
    tcase_add_test(tests, a_body_can_be_fixed_and_set_loose_again);
    tcase_add_test(tests, a_force_acts_for_one_step_after_the_damping);
    tcase_add_test(tests, a_reset_clears_force_and_torque);
    tcase_add_loop_test(tests, a_torque_a_couple_and_an_angular_impulse_only_turn, 0, 3);
    tcase_add_test(tests, a_slewed_body_arrives_in_one_step_and_pushes_others);
    tcase_add_test(tests, a_body_may_have_its_own_velocity_and_position_functions);
    tcase_add_test(tests, a_resting_body_sleeps_until_it_is_changed);
    return suite;
}
