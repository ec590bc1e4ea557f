/* Operating the real window with the keyboard and the mouse. */
#include "viewer/bridge.h"

/* Where things are in a window of 1280 by 720 pixels. */
static const Point SKY = {40, 60};
static const Point TIME_LINE_MIDDLE = {590, 698};
static const Point SCENES_BUTTON = {1185, 698};
static const Point SIDE_PANEL_CROSS = {1254, 26};

START_TEST(keys_move_time_and_change_settings)
{
    open_bridge();
    press("Right Right Right");
    await_title("paused at 0.025 s");
    press("Left");
    await_title("paused at 0.017 s");
    press("m");
    await_title("Matches so far | paused at 2.000 s");
    press("BackSpace");
    await_title("paused at 1.000 s");
    press("g w minus s");
    await_title("Reference hidden | paused at 1.000 s | slow motion 1/4 | gravity off | warm starting off | "
                "4 passes");
    press("s s r");
    await_title("Matches so far | paused at 0.000 s\n");

    point_at(TIME_LINE_MIDDLE);
    xdo("click 1");
    await_title("paused at 5.");
    drag(1, TIME_LINE_MIDDLE, (Point){1270, TIME_LINE_MIDDLE.y});
    await_title("Matches the reference | paused at 10.000 s");
    await_message("Scene 7: Matches the reference");
    press("space");
    await_title("running");
    quit_viewer();
}

START_TEST(scenes_are_chosen_by_number_and_from_the_list)
{
    open_bridge();
    press("8");
    await_title("Hooke 8:");
    press("Escape 1 5");
    await_title("Hooke 15:");
    press("Next");
    await_title("Hooke 16:");
    point_at(SCENES_BUTTON);
    xdo("click 1");
    take_screenshot();
    point_at((Point){250, 119});
    xdo("click 1");
    await_title("Hooke 3:");
    quit_viewer();
}

START_TEST(each_view_changes_the_picture_and_changes_it_back)
{
    static const char *const keys[] = {"b", "v", "f", "c", "n", "a", "t", "o", "e", "h", "l", "Tab"};
    open_bridge();
    write_file(path_of("%s/hooke-07-1.png", viewer_folder()).text, "a student's own");
    const Screenshot plain = take_screenshot();
    ck_assert(plain.width == 1280 && plain.height == 720);
    ck_assert_str_eq(read_file(path_of("%s/hooke-07-1.png", viewer_folder()).text), "a student's own");
    for (size_t i = 0; i < COUNT_OF(keys); i++) {
        press(keys[i]);
        ck_assert_msg(take_screenshot().hash != plain.hash, "%s changes nothing", keys[i]);
        press(keys[i]);
    }
    ck_assert_uint_eq(take_screenshot().hash, plain.hash);
    point_at(SIDE_PANEL_CROSS);
    xdo("click 1");
    point_at(SKY);
    press("Tab");
    ck_assert_uint_eq(take_screenshot().hash, plain.hash);

    xdo("windowsize WINDOW 400 300");
    while (take_screenshot().width != 400)
        continue;
    press("Tab h b");
    ck_assert_int_eq(take_screenshot().height, 300);
    quit_viewer();
}

START_TEST(the_mouse_moves_the_camera_and_the_bodies)
{
    const Point ball = ball_on_screen();
    open_bridge();
    const uint64_t plain = take_screenshot().hash;
    drag(1, SKY, (Point){SKY.x + 90, SKY.y});
    const uint64_t orbited = take_screenshot().hash;
    press("z");
    drag(3, SKY, (Point){SKY.x + 90, SKY.y});
    const uint64_t panned = take_screenshot().hash;
    press("z");
    xdo("click 4");
    const uint64_t zoomed = take_screenshot().hash;
    ck_assert(orbited != plain && panned != plain && zoomed != plain && orbited != panned);
    press("z");
    ck_assert_uint_eq(take_screenshot().hash, plain);

    point_at(ball);
    ck_assert_uint_ne(take_screenshot().hash, plain);
    await_title("Matches so far | paused at 0.000 s");
    xdo("click 3");
    await_title("Reference hidden | running");
    press("Home r");
    await_title("Matches so far | paused at 0.000 s");
    drag(1, ball, (Point){ball.x, ball.y - 100});
    await_title("Reference hidden | running");
    quit_viewer();
}

START_TEST(without_a_display_it_suggests_a_picture)
{
    const ProcessOptions no_display = {.environment = (const char *[]){"DISPLAY", "WAYLAND_DISPLAY", NULL}};
    const Run run = run_words(&no_display, (const char *[]){hooke_program(), "run", "8", NULL});
    ASSERT_STATUS(run, 2);
    ASSERT_HAS(run.errors, "no display");
    ASSERT_HAS(run.errors, "hooke shot 8 -o hooke-8.png --compare");
    ASSERT_STATUS(HOOKE("run", "99"), 2);
}

Suite *controls_suite(void)
{
    Suite *suite = suite_create("controls");
    TCase *tests = tcase_create("controls");
    tcase_add_unchecked_fixture(tests, desktop_start, desktop_stop);
    tcase_add_test(tests, keys_move_time_and_change_settings);
    tcase_add_test(tests, scenes_are_chosen_by_number_and_from_the_list);
    tcase_add_test(tests, each_view_changes_the_picture_and_changes_it_back);
    tcase_add_test(tests, the_mouse_moves_the_camera_and_the_bodies);
    tcase_add_test(tests, without_a_display_it_suggests_a_picture);
    suite_add_tcase(suite, tests);
    return suite;
}
