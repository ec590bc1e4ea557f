/* Scene 101, the platformer: that it can be finished with every coin, and the rules of running and jumping.
 */
#include "playing.h"

enum {
    PLATFORMER = 101
};

static const float STANDING = 0.48f;  /* m, from the ground to the player's centre */
static const float GRAVITY = 28;      /* m/s^2 */
static const float STEP = 1.0f / 120; /* s */

/* Runs and jumps onto the first step, which is 1.2 m high, and runs off its far edge in about step 236. */
#define OFF_THE_STEP "[inputs]\nkey = 0 right down\nkey = 90 space down\nkey = 170 space up\n"

/* How far the player's feet rise above y = 0 after the time `from`, in m. */
static float height_reached(const char *lines, double from)
{
    return extent_of(play(PLATFORMER, 3, lines), "player", from, 3).highest.y - STANDING;
}

START_TEST(the_level_can_be_finished_with_every_coin)
{
    const char *printed = printed_during(PLATFORMER, "every_coin");
    ck_assert_msg(string_starts_with(printed, "Goal: 20 of 20 coins in "), "it printed: %.500s", printed);
    ck_assert_str_eq(strchr(printed, '\n'), "\n");
}

/* Semi-implicit Euler falls short of the parabola's top by half a step at the starting speed. */
START_TEST(a_held_jump_reaches_the_height_of_its_knob)
{
    const char *const keys[] = {"space", "w", "up"};
    for (int i = 0; i < (int)COUNT_OF(keys); i++) {
        const float height = 1.5f + (float)i;
        const Path lines =
            path_of("knob = jump_height %g\n[inputs]\nkey = 10 %s down\n", (double)height, keys[i]);
        ck_assert_float_eq_tol(height_reached(lines.text, 0), height - sqrtf(2 * GRAVITY * height) * STEP / 2,
                               0.005f);
    }
}

START_TEST(a_tap_jumps_lower_than_a_long_press)
{
    const float tap = height_reached("[inputs]\nkey = 10 space down\nkey = 16 space up\n", 0);
    ck_assert_float_gt(tap, 0.5f);
    ck_assert_float_lt(tap, height_reached("[inputs]\nkey = 10 space down\n", 0) / 2);
}

/* The first jump lands in about step 95. */
START_TEST(a_press_counts_only_if_it_comes_just_before_landing)
{
    ck_assert_float_gt(height_reached("[inputs]\nkey = 0 w down\nkey = 87 space down\n", 0.85), 2);
    ck_assert_float_lt(height_reached("[inputs]\nkey = 0 w down\nkey = 65 space down\n", 0.85), 0.01f);
}

START_TEST(a_jump_works_only_just_after_leaving_an_edge)
{
    ck_assert_float_gt(height_reached(OFF_THE_STEP "key = 242 space down\n", 2), 3);
    ck_assert_float_lt(height_reached(OFF_THE_STEP "key = 256 space down\n", 2), 1.21f);
}

START_TEST(pressing_against_a_wall_does_not_slow_a_jump)
{
    const Run run = play(PLATFORMER, 2, "[inputs]\nkey = 0 a down\nkey = 120 space down\n");
    const Extent player = extent_of(run, "player", 1, 1.85);
    ck_assert_float_eq_tol(player.highest.x, -3.62f, 0.01f);
    ck_assert_float_gt(player.highest.y - STANDING, 2.1f);
    ck_assert_float_eq_tol(player.last.y, STANDING, 0.01f);
}

START_TEST(lava_sends_the_player_back_but_the_coins_stay_taken)
{
    const Run run = play(PLATFORMER, 4, OFF_THE_STEP "key = 245 right up\n");
    ck_assert_float_lt(extent_of(run, "player", 0, 4).lowest.y, -1);
    ck_assert_float_eq_tol(extent_of(run, "player", 0, 4).last.x, 0, 0.01f);
    ck_assert_float_gt(extent_of(run, "coin", 3.9, 4).lowest.x, 4);
    ck_assert_str_eq(run.errors, "");
}

/* The first coin is at x = 3. */
START_TEST(r_puts_back_the_player_and_the_coins)
{
    const Run run = play(PLATFORMER, 2, "[inputs]\nkey = 0 d down\nkey = 70 d up\nkey = 120 r down\n");
    ck_assert_float_gt(extent_of(run, "coin", 0.8, 0.9).lowest.x, 4);
    ck_assert_float_eq_tol(extent_of(run, "coin", 1.1, 2).lowest.x, 3, 0.01f);
    ck_assert_float_eq_tol(extent_of(run, "player", 1.1, 2).highest.x, 0, 0.01f);
}

Suite *platformer_suite(void)
{
    Suite *suite = suite_create("platformer");
    TCase *cases = tcase_create("platformer");
    tcase_add_test(cases, the_level_can_be_finished_with_every_coin);
    tcase_add_test(cases, a_held_jump_reaches_the_height_of_its_knob);
    tcase_add_test(cases, a_tap_jumps_lower_than_a_long_press);
    tcase_add_test(cases, a_press_counts_only_if_it_comes_just_before_landing);
    tcase_add_test(cases, a_jump_works_only_just_after_leaving_an_edge);
    tcase_add_test(cases, pressing_against_a_wall_does_not_slow_a_jump);
    tcase_add_test(cases, lava_sends_the_player_back_but_the_coins_stay_taken);
    tcase_add_test(cases, r_puts_back_the_player_and_the_coins);
    suite_add_tcase(suite, cases);
    return suite;
}
