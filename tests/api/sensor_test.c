/* Sensors stop nothing, and report each body that enters and leaves. */
#include "fixture.h"

#include <string.h>

/* One character for each event: + for entering and - for leaving. */
static char events[64];
static double event_times[64];
static HkSensorEvent last_event;

static void note_event(const HkSensorEvent *event, void *unused)
{
    (void)unused;
    const size_t count = strlen(events);
    ck_assert_uint_lt(count + 1, sizeof events);
    events[count] = event->entered ? '+' : '-';
    event_times[count] = hk_world_time(world);
    last_event = *event;
}

static void fail_on_touch(const HkTouch *touch, void *unused)
{
    (void)unused;
    ck_abort_msg("\"%s\" touched \"%s\"", hk_body_name(touch->a), hk_body_name(touch->b));
}

static HkBodyId add_sensor(HkShape shape, vec3s position)
{
    memset(events, 0, sizeof events);
    hk_world_on_sensor(world, note_event, NULL);
    return HK_BODY(world, .shape = shape, .position = position, .sensor = true);
}

START_TEST(a_body_enters_and_leaves_in_the_right_steps_and_is_not_slowed)
{
    const HkBodyId sensor = add_sensor(_i % 2 == 0 ? hk_sphere(1) : hk_box(1, 1, 1), VECTOR(0, 0, 0));
    const HkBodyId visitor =
        _i / 2 == 0 ? add_ball(1, VECTOR(-2.51f, 0, 0)) : add_brick(VECTOR(-2.51f, 0, 0));
    hk_world_on_contact(world, fail_on_touch, NULL);
    hk_body_set_velocity(visitor, VECTOR(4, 0, 0));
    run_steps(180);
    ck_assert_str_eq(events, "+-");
    ck_assert_double_eq_tol(event_times[0], 1.01 / 4 + 1 / 240.0, 1 / 240.0);
    ck_assert_double_eq_tol(event_times[1], 4.01 / 4 + 1 / 240.0, 1 / 240.0);
    ck_assert(last_event.sensor.id == sensor.id && last_event.visitor.id == visitor.id);
    ck_assert_float_eq(hk_body_velocity(visitor).x, 4);
}

START_TEST(a_bullet_that_crosses_within_one_step_is_noticed_and_one_that_misses_is_not)
{
    add_sensor(_i % 2 == 0 ? hk_sphere(0.1f) : hk_box(0.001f, 0.1f, 0.1f), VECTOR(0, 0, 0));
    const bool misses = _i % 4 >= 2;
    HK_BODY(world, .shape = _i < 4 ? hk_sphere(0.01f) : hk_box(0.01f, 0.01f, 0.01f), .mass = 1,
            .position = {{-1.2f, misses ? 0.111f : 0.1f, 0}}, .velocity = {{100, 0, 0}});
    run_steps(5);
    ck_assert_str_eq(events, misses ? "" : "+-");
}

START_TEST(a_body_that_sleeps_inside_stays_inside_and_the_floor_is_not_a_visitor)
{
    hk_world_set_gravity(world, VECTOR(0, -9.81f, 0));
    add_floor();
    const HkBodyId sensor = add_sensor(hk_box(1, 1, 1), VECTOR(0, 0, 0));
    const HkBodyId ball = add_ball(1, VECTOR(0, 3, 0));
    run_steps(360);
    ck_assert(hk_body_is_asleep(ball));
    ck_assert_str_eq(events, "+");
    hk_body_set_mass(ball, 3);
    run_steps(120);
    ck_assert_str_eq(events, "+");

    hk_body_free(sensor);
    add_sensor(hk_sphere(1), VECTOR(0, 0, 0));
    run_steps(10);
    ck_assert_str_eq(events, "-+");
    ck_assert(hk_body_is_asleep(ball));
}

START_TEST(a_body_leaves_when_it_is_teleported_filtered_out_or_freed)
{
    add_sensor(hk_sphere(1), VECTOR(0, 0, 0));
    const HkBodyId ball = add_ball(1, VECTOR(0, 0, 0));
    hk_world_set_group_collisions(world, 0, 1, false);
    run_steps(1);
    hk_body_set_position(ball, VECTOR(9, 0, 0));
    run_steps(1);
    hk_body_set_position(ball, VECTOR(-9, 0, 0));
    run_steps(1);
    ck_assert_str_eq(events, "+-");
    hk_body_set_position(ball, VECTOR(0, 0, 0));
    run_steps(100);
    hk_body_set_group(ball, 1);
    run_steps(100);
    hk_body_set_group(ball, 0);
    run_steps(1);
    hk_body_free(ball);
    run_steps(3);
    ck_assert_str_eq(events, "+-+-+-");
    ck_assert(last_event.visitor.id == ball.id && !hk_body_is_valid(last_event.visitor));
}

START_TEST(a_fixed_body_that_is_slewed_is_a_visitor_but_another_sensor_is_not)
{
    add_sensor(hk_sphere(1), VECTOR(0, 0, 0));
    const HkBodyId player = add_ball(0, VECTOR(-3, 0, 0));
    HK_BODY(world, .shape = hk_sphere(0.5f), .mass = 1, .position = {{0, -3, 1.2f}}, .velocity = {{0, 6, 0}},
            .sensor = true);
    hk_body_slew(player, VECTOR(3, 0, 0), 1);
    run_steps(120);
    ck_assert_str_eq(events, "+-");
    ck_assert_int_eq(last_event.visitor.id, player.id);
}

static void take_coin(const HkSensorEvent *event, void *score)
{
    if (event->entered && hk_body_free(event->sensor))
        ++*(int *)score;
}

START_TEST(a_coin_that_two_players_reach_at_once_is_taken_once)
{
    add_sensor(hk_sphere(0.3f), VECTOR(0, 0, 0));
    int score = 0;
    hk_world_on_sensor(world, take_coin, &score);
    for (int side = -1; side <= 1; side += 2)
        hk_body_set_velocity(add_ball(1, VECTOR(2 * side, 0, 0)), VECTOR(-5 * side, 0, 0));
    run_steps(60);
    ck_assert_int_eq(score, 1);
}

Suite *sensor_suite(void)
{
    Suite *suite = suite_create("sensors");
    TCase *tests = world_case(suite);
    tcase_add_loop_test(tests, a_body_enters_and_leaves_in_the_right_steps_and_is_not_slowed, 0, 4);
    tcase_add_loop_test(tests, a_bullet_that_crosses_within_one_step_is_noticed_and_one_that_misses_is_not, 0,
                        8);
    tcase_add_test(tests, a_body_that_sleeps_inside_stays_inside_and_the_floor_is_not_a_visitor);
    tcase_add_test(tests, a_body_leaves_when_it_is_teleported_filtered_out_or_freed);
    tcase_add_test(tests, a_fixed_body_that_is_slewed_is_a_visitor_but_another_sensor_is_not);
    tcase_add_test(tests, a_coin_that_two_players_reach_at_once_is_taken_once);
    return suite;
}
