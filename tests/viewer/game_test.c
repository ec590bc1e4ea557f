/* Playing the example games in the real window, and replaying what was played. */
#include "viewer/desktop.h"

/* In a window of 1280 by 720 pixels. Dragging back this far sinks the first hole. */
static const Point MIDDLE = {480, 338}, DRAWN_BACK = {480, 412};

static Path pause_and_save(int scene)
{
    press("Escape");
    await_title("paused at");
    press("y");
    await_message("Saved ");
    return path_of("%s/hooke-%d-1.replay", viewer_folder(), scene);
}

START_TEST(a_putt_is_sunk_by_mouse_and_replays_to_the_same_result)
{
    START_VIEWER("golf", "--solution");
    await_title("A game | running");
    drag(1, MIDDLE, DRAWN_BACK);
    await_message("Hole 1: 1 stroke");
    const Path replay = pause_and_save(100);
    quit_viewer();

    const Run trace = HOOKE("trace", "100", "--solution", "--replay", replay.text, "--plots", "height:ball");
    ck_assert_str_eq(trace.errors, "Hole 1: 1 stroke\n");
    const Path picture = path_of("%s/putt.png", viewer_folder());
    const Run shot =
        HOOKE("shot", "100", "--solution", "--replay", replay.text, "-o", picture.text, "--size=320x180");
    ASSERT_STATUS(shot, 0);
    ASSERT_HAS(shot.errors, "Hole 1: 1 stroke");

    /* Moving the mouse must not take over from the replay. */
    START_VIEWER("100", "--solution", "--replay", replay.text);
    await_title("A game | running");
    point_at(MIDDLE);
    point_at(DRAWN_BACK);
    await_message("Hole 1: 1 stroke");
    press("Escape");
    await_title("paused at");
    quit_viewer();
}

START_TEST(a_game_has_the_keys_until_it_is_paused)
{
    START_VIEWER("--solution");
    await_title("Hooke 7:");
    press("1 0 1");
    await_title("Hooke 101: ");
    await_title("A game | running");
    /* For the viewer, these would switch gravity off, choose a scene, pause and quit. */
    press("g 7 space q");
    xdo("keydown Right");
    const char *inputs = strstr(read_file(pause_and_save(101).text), "[inputs]");
    xdo("keyup Right");
    ASSERT_LACKS(await_title("Hooke 101"), "gravity");
    for (const char *const *input =
             (const char *[]){"g down", "7 up", "space down", "q up", "right down", "release =", NULL};
         *input != NULL; input++) {
        ASSERT_HAS(inputs, *input);
        inputs = strstr(inputs, *input);
    }
    press("g");
    await_title("gravity off");
    quit_viewer();
}

Suite *game_suite(void)
{
    Suite *suite = suite_create("games in the window");
    TCase *tests = tcase_create("games");
    tcase_add_unchecked_fixture(tests, desktop_start, desktop_stop);
    tcase_add_test(tests, a_putt_is_sunk_by_mouse_and_replays_to_the_same_result);
    tcase_add_test(tests, a_game_has_the_keys_until_it_is_paused);
    suite_add_tcase(suite, tests);
    return suite;
}
