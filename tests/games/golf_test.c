/* Scene 100, mini golf: that every hole can be played within par, and the rules, on the first hole. */
#include "playing.h"

#include "../../scenes/golf_holes.h"

#include <stdlib.h>

enum {
    GOLF = 100
};

static const float TEE_Z = 2.5f, CUP_Z = -2.5f; /* m */
static const float GOOD_POWER = 0.35f;

/* A drag straight back from the cup, seen from above. Full power takes 0.4 of the camera's height. */
static Path putt(int step, float power)
{
    const vec3s ray = glms_vec3_normalize((vec3s){{0, -1, 0.4f * power}});
    return path_of("mouse = %d 0 10 0 0 -1 0 down\nmouse = %d 0 10 0 0 %f %f up\n", step, step + 5,
                   (double)ray.y, (double)ray.z);
}

static Run play_inputs(int seconds, const char *first, const char *second)
{
    return play(GOLF, seconds, path_of("[inputs]\n%s%s", first, second).text);
}

START_TEST(every_hole_can_be_played_within_par)
{
    const char *line = printed_during(GOLF, "golf_round");
    for (int i = 0; i < HOLES; i++) {
        const Path start = path_of("Hole %d: ", i + 1);
        ck_assert_msg(string_starts_with(line, start.text), "hole %d did not finish: %.500s", i + 1, line);
        ck_assert_int_le(strtol(line + strlen(start.text), NULL, 10), holes[i].par);
        line = strchr(line, '\n') + 1;
    }
    ck_assert_str_eq(line, "");
}

START_TEST(the_first_hole_forgives_the_power_and_the_moment)
{
    const float powers[] = {0.24f, 0.3f, 0.36f, 0.42f, 0.48f};
    for (int i = 0; i < (int)COUNT_OF(powers); i++)
        ck_assert_str_eq(play_inputs(4, putt(41 * i, powers[i]).text, "").errors, "Hole 1: 1 stroke\n");
}

START_TEST(a_putt_that_is_too_hard_skips_the_cup)
{
    const Extent ball = extent_of(play_inputs(2, putt(0, 0.6f).text, ""), "ball", 0, 2);
    ck_assert_float_lt(ball.lowest.z, CUP_Z - 0.7f);
    ck_assert_float_gt(ball.lowest.y, 0);
}

START_TEST(twice_the_power_rolls_twice_as_far)
{
    const float near = TEE_Z - extent_of(play_inputs(3, putt(0, 0.08f).text, ""), "ball", 0, 3).last.z;
    const float far = TEE_Z - extent_of(play_inputs(3, putt(0, 0.16f).text, ""), "ball", 0, 3).last.z;
    ck_assert_float_eq_tol(far / near, 2, 0.05f);
}

/* At nearly full power, the far rim of the cup throws the ball over the rail. */
START_TEST(leaving_the_course_costs_a_stroke_and_brings_the_ball_back)
{
    const Run run = play_inputs(7, putt(0, 0.89f).text, putt(540, GOOD_POWER).text);
    ck_assert_float_eq_tol(extent_of(run, "ball", 0, 4.4).last.z, TEE_Z, 0.01f);
    ck_assert_str_eq(run.errors, "Hole 1: 3 strokes\n");
}

START_TEST(a_click_or_an_interrupted_drag_is_no_stroke)
{
    const char *const harmless =
        "mouse = 0 0 10 0 0 -1 0 down\nmouse = 5 0 10 0 0 -1 0 up\n"
        "mouse = 10 0 10 0 0 -1 0 down\nmouse = 15 0 10 0 0 -0.8 0.6 down\nrelease = 20\n";
    ck_assert_str_eq(play_inputs(3, harmless, putt(60, GOOD_POWER).text).errors, "Hole 1: 1 stroke\n");
}

START_TEST(the_ball_is_picked_up_after_eight_strokes)
{
    Text taps = {0};
    text_add(&taps, "[inputs]\n");
    for (int i = 0; i < 8; i++)
        text_add(&taps, putt(150 * i, 0.022f).text);
    ck_assert_str_eq(play(GOLF, 11, text_string(&taps)).errors, "Hole 1: 8 strokes\n");
    text_free(&taps);
}

START_TEST(r_goes_back_to_the_first_hole_with_no_strokes)
{
    const Path again = path_of("key = 480 r down\nkey = 490 r up\n%s", putt(500, GOOD_POWER).text);
    ck_assert_str_eq(play_inputs(7, putt(0, GOOD_POWER).text, again.text).errors,
                     "Hole 1: 1 stroke\nHole 1: 1 stroke\n");
}

Suite *golf_suite(void)
{
    Suite *suite = suite_create("golf");
    TCase *cases = tcase_create("golf");
    tcase_add_test(cases, every_hole_can_be_played_within_par);
    tcase_add_test(cases, the_first_hole_forgives_the_power_and_the_moment);
    tcase_add_test(cases, a_putt_that_is_too_hard_skips_the_cup);
    tcase_add_test(cases, twice_the_power_rolls_twice_as_far);
    tcase_add_test(cases, leaving_the_course_costs_a_stroke_and_brings_the_ball_back);
    tcase_add_test(cases, a_click_or_an_interrupted_drag_is_no_stroke);
    tcase_add_test(cases, the_ball_is_picked_up_after_eight_strokes);
    tcase_add_test(cases, r_goes_back_to_the_first_hole_with_no_strokes);
    suite_add_tcase(suite, cases);
    return suite;
}
