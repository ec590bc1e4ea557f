/* Sliders, plots and the inside of a step, in the real window. */
#include "viewer/bridge.h"

/* Where things are for scene 7, in a window of 1280 by 720 pixels. */
static const Point STIFFNESS_USUAL = {1101, 608}, STIFFNESS_HIGHEST = {1270, 608};
static const Point STEP_LOWEST = {1058, 656};
static const Point HEIGHT_BUTTON = {686, 483};
static const Point PLOT_MIDDLE = {257, 600};
static const Point NOWHERE = {1100, 500};

static uint64_t picture(void)
{
    point_at(NOWHERE);
    return take_screenshot().hash;
}

START_TEST(a_slider_changes_the_run_and_one_key_brings_the_reference_back)
{
    open_bridge();
    press("m");
    await_title("Matches so far | paused at 2.000 s");
    const uint64_t usual = picture();
    drag(1, STIFFNESS_USUAL, STIFFNESS_HIGHEST);
    await_title("Reference hidden | paused at 2.000 s | stiffness 5000\n");

    /* What the slider did is what --set does: the run can be saved, and gives the same numbers. */
    press("y");
    await_message("Saved hooke-07-1.replay");
    const Path replay = path_of("%s/hooke-07-1.replay", viewer_folder());
    const char *slid = HOOKE("trace", "7", "--solution", "--replay", replay.text).output;
    ck_assert(
        string_is(slid, HOOKE("trace", "7", "--solution", "--seconds=2", "--set=stiffness=5000").output));
    ck_assert(!string_is(slid, HOOKE("trace", "7", "--solution", "--seconds=2").output));

    const uint64_t stiff = picture();
    ck_assert_uint_ne(stiff, usual);
    point_at(STEP_LOWEST);
    xdo("click 1");
    await_title("paused at 2.000 s | step 0.001 s | stiffness 5000\n");
    press("d");
    await_title("Matches so far | paused at 2.000 s\n");
    ck_assert_uint_eq(picture(), usual);

    press("j");
    drag(1, STIFFNESS_USUAL, STIFFNESS_HIGHEST);
    await_title("paused at 2.000 s | stiffness 5000\n");
    ck_assert_uint_ne(picture(), stiff);
    press("j");
    ck_assert_uint_eq(picture(), stiff);
    quit_viewer();
}

START_TEST(a_body_is_plotted_and_its_plot_leads_to_any_moment)
{
    open_bridge();
    point_at(ball_on_screen());
    xdo("click 1");
    const uint64_t chosen = picture();
    point_at(HEIGHT_BUTTON);
    xdo("click 1");
    const uint64_t plotted = picture();
    ck_assert_uint_ne(plotted, chosen);
    point_at(PLOT_MIDDLE);
    ck_assert_uint_ne(take_screenshot().hash, plotted);
    /* Only in the wider plot of a measurement is that point halfway through the run. */
    xdo("click 1");
    await_title("Matches so far | paused at 5.0");
    quit_viewer();
}

START_TEST(the_arrows_go_through_the_phases_and_on_into_the_next_step)
{
    static const char *const phases[] = {"Forces",     "Velocities", "Contacts",  "Impacts",
                                         "Warm start", "Pass 1",     "Positions", "Overlaps"};
    open_bridge();
    press("i");
    await_title("inside step 1: Start");
    for (size_t i = 0; i < COUNT_OF(phases); i++) {
        press("Right");
        await_title(path_of("paused at 0.000 s | inside step 1: %s\n", phases[i]).text);
    }
    press("Right");
    await_title("paused at 0.008 s | inside step 2: Start");
    press("Right");
    await_title("inside step 2: Forces");

    /* Three springs pull on the ball, and Down shows the next call. */
    point_at(ball_on_screen());
    xdo("click 1");
    const uint64_t first_call = (await_title("Forces, 3 calls"), picture());
    press("Down");
    ck_assert_uint_ne(picture(), first_call);
    press("Up");
    ck_assert_uint_eq(picture(), first_call);
    press("Escape");
    await_title("Matches so far | paused at 0.008 s\n");
    quit_viewer();
}

Suite *study_suite(void)
{
    Suite *suite = suite_create("studying a run");
    TCase *tests = tcase_create("study");
    tcase_add_unchecked_fixture(tests, desktop_start, desktop_stop);
    tcase_add_test(tests, a_slider_changes_the_run_and_one_key_brings_the_reference_back);
    tcase_add_test(tests, a_body_is_plotted_and_its_plot_leads_to_any_moment);
    tcase_add_test(tests, the_arrows_go_through_the_phases_and_on_into_the_next_step);
    suite_add_tcase(suite, tests);
    return suite;
}
