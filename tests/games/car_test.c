/* Scene 102, the rally car: that a lap can be driven with the keys, and its brakes, steering and rules. */
#include "playing.h"

#include "../../scenes/sheet11_car_course.h"

#include <stdlib.h>

enum {
    CAR = 102
};

static const float RIDE_HEIGHT = 0.52f; /* m, from the ground to the car's centre of mass */

/* Lifts the chassis, which is body 1, by a point below it until it hangs upside down, and drops it. */
#define TIP_OVER "drag = 30 1 0.5 -1.5 0 -46.5 5.5 -21\nrelease = 300\n"

static vec3s position_at(Run run, double time)
{
    return extent_of(run, "car", time - 0.02, time).last;
}

/* m, how far the car moves between two moments. */
static float distance_moved(Run run, double from, double to)
{
    return glms_vec3_distance(position_at(run, from), position_at(run, to));
}

/* 1 if the car is upright, and -1 if it is upside down. Its trim is nearly straight above its centre. */
static float uprightness(Run run, double time)
{
    const vec3s trim = extent_of(run, "trim", time - 0.02, time).last;
    return glms_vec3_normalize(glms_vec3_sub(trim, position_at(run, time))).y;
}

/* The autopilot presses only the player's keys. Unlike a list of key presses, it makes up for whatever the
 * crates and the barrels happen to do to the car. */
START_TEST(the_autopilot_completes_a_lap)
{
    const char *printed = printed_during(CAR, "car_lap");
    ck_assert_msg(string_starts_with(printed, "Lap 1: "), "it printed: %.500s", printed);
    ck_assert_double_eq_tol(strtod(printed + strlen("Lap 1: "), NULL), 24, 6);
    ck_assert_str_eq(strchr(printed, '\n'), "\n");
}

START_TEST(the_car_waits_on_its_slope_and_the_crates_stay_stacked)
{
    const Run run = play(CAR, 3, "[inputs]\n");
    const vec3s car = position_at(run, 3);
    ck_assert_float_lt(distance_moved(run, 1.5, 3), 0.01f);
    ck_assert_float_eq_tol(car.y - ground_height(car.x, car.z), RIDE_HEIGHT, 0.05f);
    ck_assert_float_eq_tol(extent_of(run, "crate", 2.9, 3).highest.y, extent_of(run, "crate", 0, 0).highest.y,
                           0.1f);
    ck_assert_str_eq(run.errors, "");
}

/* The car starts along +z, and downhill. */
START_TEST(down_stops_the_car_within_what_its_grip_allows_and_then_reverses)
{
    const Run run = play(CAR, 4, "[inputs]\nkey = 0 up down\nkey = 180 up up\nkey = 180 down down\n");
    const float speed = distance_moved(run, 1.4, 1.5) / 0.1f, shortest = speed * speed / (2 * 1.5f * 9.81f);
    const float furthest = extent_of(run, "car", 0, 4).highest.z;
    ck_assert_float_gt(speed, 8);
    ck_assert_float_gt(furthest - position_at(run, 1.5).z, shortest);
    ck_assert_float_lt(furthest - position_at(run, 1.5).z, 2.2f * shortest);
    ck_assert_float_lt(position_at(run, 4).z, furthest - 2);
}

/* The car's left is +x at the start. */
START_TEST(a_held_key_turns_the_car_that_way_and_leaves_it_on_its_wheels)
{
    for (int side = -1; side <= 1; side += 2) {
        const Run run =
            play(CAR, 4, path_of("[inputs]\nkey = 0 w down\nkey = 180 %s down\n", side > 0 ? "a" : "d").text);
        ck_assert_float_gt((float)side * (position_at(run, 3.5).x - position_at(run, 1.5).x), 6);
        for (int tenth = 15; tenth <= 35; tenth += 5)
            ck_assert_float_gt(uprightness(run, tenth / 10.0), 0.7f);
    }
}

START_TEST(space_puts_an_overturned_car_back_on_its_wheels)
{
    const Run run = play(CAR, 7, "[inputs]\n" TIP_OVER "key = 540 space down\nkey = 640 w down\n");
    ck_assert_float_lt(uprightness(run, 4.4), -0.3f);
    ck_assert_float_gt(uprightness(run, 5.3), 0.85f);
    ck_assert_float_gt(position_at(run, 7).z, position_at(run, 5.3).z + 4);
    ck_assert_str_eq(run.errors, "");
}

/* The marker hangs over the gate that counts next. */
START_TEST(a_gate_counts_only_between_its_posts)
{
    const Run through = play(CAR, 3, "[inputs]\nkey = 0 w down\n");
    ck_assert_float_eq(extent_of(through, "marker", 3, 3).last.z, gates[1].z);
    const Run beside = play(CAR, 3, "[inputs]\nkey = 0 w down\nkey = 0 a down\nkey = 170 a up\n");
    ck_assert_float_gt(position_at(beside, 3).z, gates[0].z + 2);
    ck_assert_float_eq(extent_of(beside, "marker", 3, 3).last.z, gates[0].z);
}

START_TEST(r_puts_back_the_car_and_the_crates)
{
    const Run run = play(CAR, 4, "[inputs]\nkey = 0 p down\nkey = 420 r down\n");
    const float crates = extent_of(run, "crate", 0, 0.1).highest.z;
    ck_assert_float_gt(extent_of(run, "crate", 3.3, 3.4).highest.z, crates + 3);
    ck_assert_float_eq_tol(extent_of(run, "crate", 3.9, 4).highest.z, crates, 0.1f);
    ck_assert_float_eq_tol(position_at(run, 4).z, position_at(run, 0).z, 0.2f);
}

Suite *car_suite(void)
{
    Suite *suite = suite_create("car");
    TCase *cases = tcase_create("car");
    tcase_add_test(cases, the_autopilot_completes_a_lap);
    tcase_add_test(cases, the_car_waits_on_its_slope_and_the_crates_stay_stacked);
    tcase_add_test(cases, down_stops_the_car_within_what_its_grip_allows_and_then_reverses);
    tcase_add_test(cases, a_held_key_turns_the_car_that_way_and_leaves_it_on_its_wheels);
    tcase_add_test(cases, space_puts_an_overturned_car_back_on_its_wheels);
    tcase_add_test(cases, a_gate_counts_only_between_its_posts);
    tcase_add_test(cases, r_puts_back_the_car_and_the_crates);
    suite_add_tcase(suite, cases);
    return suite;
}
