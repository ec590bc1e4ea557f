/* Joints as a game sees them: their life cycle, their readings and their refusals. */
#include "fixture.h"

#include "physics/inspect.h"

#include <hooke/sheet10/hooks.h>

static const HkJointHooks HOOKS = HK_LINKED_JOINT_HOOKS;
static const vec3s ORIGIN = {{0, 0, 0}}, X = {{1, 0, 0}}, Y = {{0, 1, 0}};

/* A fixed ball at the origin, and one of 2 kg that overlaps it. */
static HkBodyId post, ball;

static void add_post_and_ball(void)
{
    ck_assert(hk_world_add_joint_hooks(world, &HOOKS));
    post = add_ball(0, ORIGIN);
    ball = add_ball(2, VECTOR(0.6f, 0, 0));
}

static HkLinkView only_link(void)
{
    HkLinkView view, other;
    int cursor = 0;
    ck_assert(hk_inspect_next_link(world, &cursor, &view) && !hk_inspect_next_link(world, &cursor, &other));
    return view;
}

START_TEST(joints_need_their_hooks)
{
    start_world(HK_LAST_SHEET);
    const HkBodyId a = add_ball(1, ORIGIN), b = add_ball(1, X);
    HkJointHooks lacking = HOOKS;
    lacking.soft_row_impulse = NULL;
    REFUSED("NULL", hk_world_add_joint_hooks(world, NULL));
    REFUSED("NULL", hk_world_add_joint_hooks(world, &lacking));
    REFUSED("hk_world_add_joint_hooks", hk_link_is_valid(hk_weld_new(a, b, ORIGIN)));
    ck_assert(!hk_world_add_joint_hooks(NULL, &HOOKS));
    start_world(7);
    REFUSED("HK_LAST_SHEET", hk_world_add_joint_hooks(world, &HOOKS));
}

START_TEST(bad_joints_are_refused_and_the_world_stays_usable)
{
    const HkBodyId freed = add_ball(1, Y);
    hk_body_free(freed);
    REFUSED("removed", hk_link_is_valid(hk_ball_joint_new(post, freed, ORIGIN)));
    REFUSED("the same", hk_link_is_valid(hk_weld_new(ball, ball, ORIGIN)));
    REFUSED("point", hk_link_is_valid(hk_ball_joint_new(post, ball, VECTOR(0, NAN, 0))));
    REFUSED("axis is (0, 0, 0)", hk_link_is_valid(hk_hinge_new(post, ball, ORIGIN, ORIGIN)));
    REFUSED("axis", hk_link_is_valid(hk_slider_new(post, ball, VECTOR(INFINITY, 0, 0))));
    REFUSED("axle", hk_link_is_valid(hk_wheel_joint_new(post, ball, ORIGIN, Y)));
    REFUSED("up is", hk_link_is_valid(hk_wheel_joint_new(post, ball, X, ORIGIN)));
    REFUSED("parallel", hk_link_is_valid(hk_wheel_joint_new(post, ball, Y, VECTOR(0, -2, 0))));
    ck_assert(!hk_link_is_valid(hk_weld_new((HkBodyId){0}, (HkBodyId){0}, ORIGIN)));
    ck_assert(!hk_joint_set_motor((HkLinkId){0}, 1, 1));

    hk_hinge_new(post, ball, ORIGIN, VECTOR(0, 1e-30f, 0));
    run_steps(5);
    ASSERT_NEAR(only_link().axis, Y, 1e-6f);
}

START_TEST(bad_settings_are_refused_and_change_nothing)
{
    const HkLinkId wheel = hk_wheel_joint_new(post, ball, X, Y);
    REFUSED("lower is 1 and upper is -1", hk_joint_set_limits(wheel, 1, -1));
    REFUSED("lower", hk_joint_set_limits(wheel, NAN, 1));
    REFUSED("lower", hk_joint_set_limits(wheel, INFINITY, INFINITY));
    REFUSED("target_speed", hk_joint_set_motor(wheel, NAN, 1));
    REFUSED("max_force", hk_joint_set_motor(wheel, 1, -1));
    REFUSED("max_force", hk_joint_set_friction(wheel, INFINITY));
    REFUSED("rest", hk_joint_set_spring(wheel, NAN, 1, 1));
    REFUSED("frequency", hk_joint_set_spring(wheel, 1, -1, 1));
    REFUSED("damping_ratio", hk_joint_set_spring(wheel, 1, 1, NAN));
    REFUSED("radians", hk_joint_set_steering(wheel, 30));

    const HkLinkId shoulder = hk_ball_joint_new(post, ball, ORIGIN);
    REFUSED("limb", hk_joint_set_cone(shoulder, (HkCone){.max_swing = 1}));
    REFUSED("max_swing is 0", hk_joint_set_cone(shoulder, (HkCone){.limb = X}));
    REFUSED("radians", hk_joint_set_cone(shoulder, (HkCone){.limb = X, .max_swing = 45}));
    REFUSED("max_twist", hk_joint_set_cone(shoulder, (HkCone){.limb = X, .max_swing = 1, .max_twist = -1}));
    REFUSED("opposite", hk_joint_set_cone(shoulder, (HkCone){X, VECTOR(-3, 0, 0), 1, 1}));
    run_steps(10);
    ASSERT_NEAR(hk_body_position(ball), VECTOR(0.6f, 0, 0), 0);
    ASSERT_NEAR(hk_body_rotation(ball).col[0], X, 0);
}

START_TEST(calls_for_another_kind_of_link_are_refused)
{
    const HkLinkId weld = hk_weld_new(post, ball, ORIGIN), hinge = hk_hinge_new(post, ball, ORIGIN, Y);
    const HkLinkId rope = hk_rope_new(post, ball, 1), wheel = hk_wheel_joint_new(post, ball, X, Y);
    REFUSED("is a rope, but this call needs a joint", glms_vec3_norm(hk_joint_force(rope)) != 0);
    REFUSED("is a weld", hk_joint_set_motor(weld, 1, 1));
    REFUSED("is a weld", hk_joint_set_friction(weld, 1));
    REFUSED("is a ball joint", hk_joint_set_limits(hk_ball_joint_new(post, ball, ORIGIN), 0, 1));
    REFUSED("needs a ball joint", hk_joint_set_cone(hinge, (HkCone){X, X, 1, 1}));
    REFUSED("needs a wheel joint", hk_joint_set_steering(hinge, 0.1f));
    REFUSED("is a hinge", hk_joint_travel(hinge) != 0);
    REFUSED("is a slider", hk_joint_angle(hk_slider_new(post, ball, X)) != 0);
    REFUSED("is a wheel joint", hk_link_set_length(wheel, 1));
    REFUSED("is a hinge", hk_link_set_anchors(hinge, (HkAnchors){X, Y}));
    hk_link_free(hinge);
    REFUSED("removed", hk_joint_speed(hinge) != 0);
}

static void try_to_join(HkBodyId body, vec3s gravity, float damping, float dt)
{
    (void)gravity, (void)damping, (void)dt;
    REFUSED("velocity or position function", hk_link_is_valid(hk_weld_new(post, body, ORIGIN)));
    hk_body_set_user_data(body, &post);
}

START_TEST(no_joint_is_made_in_the_middle_of_a_step)
{
    hk_body_set_velocity_function(ball, try_to_join);
    run_steps(1);
    ck_assert_ptr_eq(hk_body_user_data(ball), &post);
}

START_TEST(jointed_bodies_collide_only_if_asked_to)
{
    const HkLinkId slider = hk_slider_new(post, ball, X);
    run_steps(10);
    ck_assert_float_eq(hk_joint_travel(slider), 0);
    hk_link_set_collisions(slider, true);
    run_steps(10);
    ck_assert_float_eq_tol(hk_joint_travel(slider), 0.4f, 0.005f);
}

START_TEST(the_view_and_the_readings_follow_the_bodies)
{
    hk_world_set_gravity(world, VECTOR(0, -10, 0));
    const HkLinkId hinge = hk_hinge_new(post, ball, VECTOR(0.1f, 0, 0), VECTOR(0, 3, 0));
    hk_joint_set_motor(hinge, -2, 1000);
    run_steps(480);
    ck_assert_float_eq_tol(hk_joint_angle(hinge), -8, 1e-3f);
    ck_assert_float_eq_tol(hk_joint_speed(hinge), -2, 1e-3f);

    /* It carries the weight and the centripetal force, and keeps the arm level. */
    const vec3s arm = VECTOR(0.5f * cosf(8), 0, 0.5f * sinf(8)), weight = VECTOR(0, 20, 0);
    ASSERT_NEAR(hk_joint_force(hinge), glms_vec3_add(weight, glms_vec3_scale(arm, -2 * 4)), 0.1f);
    ASSERT_NEAR(hk_joint_torque(hinge), glms_vec3_cross(arm, weight), 0.2f);
    const HkLinkView view = only_link();
    ck_assert(view.kind == HK_HINGE && view.id == hinge.id && view.body_a == post.id &&
              view.body_b == ball.id);
    ASSERT_NEAR(view.end_a, VECTOR(0.1f, 0, 0), 1e-6f);
    ASSERT_NEAR(view.end_b, view.end_a, 1e-3f);
    ck_assert_float_eq_tol(view.tension, hypotf(20, 4), 0.01f);
    ck_assert_float_eq(hk_link_tension(hinge), view.tension);
}

START_TEST(joints_sleep_with_their_bodies_and_a_change_wakes_them)
{
    const HkBodyId further = add_ball(1, VECTOR(5, 0, 0));
    const HkLinkId slider = hk_slider_new(post, ball, Y);
    hk_weld_new(ball, further, X);
    run_steps(70);
    ck_assert(hk_body_is_asleep(ball) && hk_body_is_asleep(further));
    hk_joint_set_motor(slider, 0, 0);
    ck_assert(hk_body_is_asleep(further));
    hk_joint_set_limits(slider, 0.2f, INFINITY);
    ck_assert(!hk_body_is_asleep(further));
    run_steps(70);
    ck_assert_float_eq_tol(hk_joint_travel(slider), 0.2f, 0.005f);
    ck_assert(hk_body_is_asleep(further));
}

START_TEST(a_spring_keeps_its_frequency_when_a_mass_changes)
{
    hk_world_set_gravity(world, VECTOR(0, -10, 0));
    const HkLinkId slider = hk_slider_new(post, ball, Y);
    hk_joint_set_spring(slider, 0, 1, 1);
    hk_body_set_mass(ball, 50);
    run_steps(360);
    ck_assert_float_eq_tol(hk_joint_travel(slider), -10 / (4 * GLM_PIf * GLM_PIf), 0.002f);
    hk_body_set_mass(ball, 0);
    run_steps(2);
    ck_assert(glms_vec3_isvalid(hk_body_position(ball)));
}

/* Each freed joint's place is taken by another, which must keep its own motor. */
START_TEST(joints_are_freed_in_any_order_and_with_their_bodies)
{
    enum {
        COUNT = 12
    };
    HkBodyId wheels[COUNT];
    HkLinkId hinges[COUNT];
    for (int i = 0; i < COUNT; i++) {
        wheels[i] = add_ball(1, VECTOR(3 + 2 * (float)i, 0, 0));
        hinges[i] = hk_hinge_new(post, wheels[i], hk_body_position(wheels[i]), Y);
        hk_joint_set_motor(hinges[i], (float)i + 1, 1000);
    }
    for (int round = 0; round < COUNT; round++) {
        const int gone = (round * 5 + 4) % COUNT;
        ck_assert(round % 2 ? hk_link_free(hinges[gone]) : hk_body_free(wheels[gone]));
        ck_assert(!hk_link_is_valid(hinges[gone]));
        hk_rope_new(post, ball, 1); /* it takes the link's slot */
        run_steps(1);
        for (int i = 0; i < COUNT; i++)
            if (hk_link_is_valid(hinges[i]))
                ck_assert_float_eq_tol(hk_joint_speed(hinges[i]), (float)i + 1, 1e-4f);
    }
}

Suite *joint_suite(void)
{
    Suite *suite = suite_create("joints");
    TCase *tests = world_case(suite);
    tcase_add_checked_fixture(tests, add_post_and_ball, NULL);
    tcase_add_test(tests, joints_need_their_hooks);
    tcase_add_test(tests, bad_joints_are_refused_and_the_world_stays_usable);
    tcase_add_test(tests, bad_settings_are_refused_and_change_nothing);
    tcase_add_test(tests, calls_for_another_kind_of_link_are_refused);
    tcase_add_test(tests, no_joint_is_made_in_the_middle_of_a_step);
    tcase_add_test(tests, jointed_bodies_collide_only_if_asked_to);
    tcase_add_test(tests, the_view_and_the_readings_follow_the_bodies);
    tcase_add_test(tests, joints_sleep_with_their_bodies_and_a_change_wakes_them);
    tcase_add_test(tests, a_spring_keeps_its_frequency_when_a_mass_changes);
    tcase_add_test(tests, joints_are_freed_in_any_order_and_with_their_bodies);
    return suite;
}
