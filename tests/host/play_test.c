/* Knobs, plots, a game's inputs and replays, from the command line. */
#include "fixture.h"

#include "course/play/replay.h"

static Path root;

/* Writes a scene of sheet 1 with one weightless ball. The two texts go into its build and step functions. */
static void write_scene(const char *file, const char *build, const char *step)
{
    Text source = {0};
    text_printf(&source,
                "#include <hooke/scene_tools.h>\nstatic HkBodyId ball;\n"
                "static void build(HkWorld *world) { hk_world_set_gravity(world, glms_vec3_zero());\n"
                "  ball = HK_BODY(world, .name = \"ball\", .shape = hk_sphere(1), .mass = 1); %s }\n"
                "static void step(HkWorld *world, float time) { %s }\n"
                "const HkScene hk_scene = {.number = %ld, .title = \"%s\", .sheet = 1, .camera.eye.z = 9,\n"
                "  .duration = 1, .build = build, .step = step, .is_game = true};\n",
                build, step, strtol(file, NULL, 10), file);
    write_file(path_of("%s/scenes/%s", root.text, file).text, source.chars);
    text_free(&source);
}

#define TRACE(...) RUN_IN(root.text, hooke_program(), "trace", "--solution", __VA_ARGS__)

static double last_value(Run run)
{
    ASSERT_STATUS(run, 0);
    return strtod(strrchr(run.output, ',') + 1, NULL);
}

/* Plays scene 40 with these lines below [inputs]. */
static Run replay(const char *inputs)
{
    Text text = {0};
    text_printf(&text, "format = 1\nscene = 40\nseconds = 0.5\n[inputs]\n%s", inputs);
    write_file(path_of("%s/a.replay", root.text).text, text.chars);
    text_free(&text);
    return TRACE("40", "--replay", "a.replay", "--plots", "x:ball");
}

static void open_course(void)
{
    root = small_course();
}

START_TEST(a_knob_reaches_the_scene)
{
    write_scene("40_mine.c", "hk_body_set_velocity(ball, (vec3s){{hk_knob(\"speed\", \"m/s\", 2, -5, 5)}});",
                "");
    const Run usual = TRACE("40", "--plots", "x:ball");
    ck_assert(string_starts_with(usual.output, "time,x:ball\n0,0\n"));
    ck_assert_double_eq_tol(last_value(usual), 2, 1e-4);
    ck_assert_str_eq(TRACE("40", "--plots", "x:ball", "--set", "speed=2").output, usual.output);
    ck_assert_double_eq_tol(last_value(TRACE("40", "--plots=X:Ball", "--set", "Speed = -3")), -3, 1e-4);
    const Run both = TRACE("40", "--plots=speed:ball", "--set=speed=1/4", "--set=dt=0.5");
    ck_assert_str_eq(both.output, "time,speed:ball\n0,0.25\n0.5,0.25\n1,0.25\n");
}

START_TEST(a_bad_option_names_what_exists)
{
    static const char *const cases[][2] = {
        {"--set=stifness=3", "no knob \"stifness\". This scene's knobs are:\n  stiffness: from 5 to 5000, "
                             "usually 50 N/m\n  damping: from 0 to 5, usually 0.5 N s/m\n  dt: from"},
        {"--set=stiffness", "takes NAME=VALUE, not \"stiffness\". This scene's knobs are:"},
        {"--set=stiffness=1", "stiffness cannot be 1. This scene's knobs are:"},
        {"--set=damping=0,5", "with a decimal point"},
        {"--set=damping=nan", "takes a number"},
        {"--set=dt=0", "--set dt takes a number from"},
        {"--plots=height:nobody", "no body \"nobody\". It has floor, anchor0,"},
        {"--plots=tension:ball0-ball7", "no link \"ball0-ball7\". It has anchor0-ball0,"},
        {"--plots=weight:ball0", "height:NAME"},
        {"--plots=distance", "a trace is not compared with the reference"},
        {"--plots=x:ball0,x:ball1,x:ball2,x:ball3,x:ball4", "at most 4"},
        {"--replay=nowhere.replay", "nowhere.replay"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        const Run run = HOOKE("trace", "7", "--solution", cases[i][0]);
        ASSERT_STATUS(run, 2);
        ASSERT_HAS(run.errors, cases[i][1]);
    }
}

/* Without damping, the force that the plot shows must be Hooke's law. */
START_TEST(a_plot_of_tension_follows_the_stiffness)
{
    const Run run = HOOKE("trace", "7", "--solution", "--seconds=0", "--plots=tension:light-heavy");
    ck_assert_double_eq_tol(last_value(run), 8 * (sqrt(2 * 2 + 0.2 * 0.2 + 0.8 * 0.8) - 3.5), 1e-4);
}

START_TEST(a_faulty_knob_keeps_its_usual_value_and_is_explained)
{
    write_scene(
        "40_mine.c",
        "hk_body_set_velocity(ball, (vec3s){{hk_knob(\"backward\", NULL, 1, 3, 0)}});"
        "hk_knob(\"two words\", \"\", 1, 0, 2); hk_knob(\"dt\", \"\", 1, 0, 2); hk_knob(NULL, 0, 0, 0, 0);"
        "for (int i = 0; i < 9; i++) hk_knob(hk_format(\"k%d\", i).text, \"\", 1, 0, 2);",
        "hk_knob(\"late\", \"\", 1, 0, 2);");
    const Run run = TRACE("40", "--plots", "x:ball");
    ck_assert_double_eq_tol(last_value(run), 1, 1e-4);
    ASSERT_HAS(run.errors, "\"backward\" gets no slider: it needs a name");
    ASSERT_HAS(run.errors, "\"two words\" gets no slider");
    ASSERT_HAS(run.errors, "\"dt\" gets no slider: every scene has");
    ASSERT_HAS(run.errors, "\"k8\" gets no slider: a scene may have only 8");
    ASSERT_HAS(run.errors, "\"late\" gets no slider: it must be declared in the scene's build");
}

START_TEST(a_game_sees_every_tap_and_click_however_quick)
{
    write_scene(
        "40_mine.c", "",
        "hk_body_set_velocity(ball, (vec3s){{hk_key_is_down(HK_KEY_RIGHT) ? 12 : 0}});"
        "if (hk_key_was_pressed('A')) printf(\"a at %.0f\\n\", time * 120);"
        "vec3s at; if (hk_mouse().released && hk_mouse_on_plane((HkPlane){.normal.y = 1}, &at))"
        "  printf(\"released at %g %g\\n\", at.x, at.z);"
        "if (hk_key_is_down(-1) || hk_key_was_pressed(0) || hk_key_is_down(1000)) puts(\"ghost key\");");
    const Run run = replay("key = 5 right down\nkey = 15 right up\n"
                           "key = 20 a down\nkey = 20 a up\nkey = 20 a down\nkey = 30 a up\n"
                           "mouse = 40 0 4 0 0.6 -0.8 0 down\nmouse = 40 0 4 0 0 -0.8 0.6 up\n"
                           "mouse = 40 0 4 0 0 -1 0 up\n"
                           "mouse = 50 0 4 0 0 -1 0 down\nrelease = 55\n");
    ck_assert_double_eq_tol(last_value(run), 1, 1e-5);
    ck_assert_str_eq(run.errors, "a at 20\na at 22\nreleased at 0 3\n");
}

START_TEST(a_restart_builds_a_new_world_while_the_run_goes_on)
{
    write_scene("40_mine.c", "static int builds; hk_body_set_velocity(ball, (vec3s){{++builds}});",
                "if (hk_key_was_pressed('r')) hk_restart(); if (time == 0) puts(\"start\");");
    const Run run = replay("key = 29 r down\n");
    ASSERT_HAS(run.output, "\n0.25,0\n");
    ck_assert_double_eq_tol(last_value(run), 2 * 0.25, 1e-5);
    ck_assert_str_eq(run.errors, "start\nstart\n");
}

START_TEST(a_plot_stays_with_its_body_when_the_ids_change)
{
    write_scene("40_mine.c",
                "static int builds; if (builds++ > 0) { hk_body_free(ball);"
                "  HK_BODY(world, .shape = hk_sphere(1)); }"
                "if (builds > 2) HK_BODY(world, .name = \"ball\", .shape = hk_sphere(1), .position.x = 7);",
                "if (hk_key_is_down('r')) hk_restart();");
    ck_assert(isnan(last_value(replay("key = 5 r down\nkey = 6 r up\n"))));
    ck_assert_double_eq(last_value(replay("key = 5 r down\nkey = 7 r up\n")), 7);
}

START_TEST(the_game_in_the_manual_can_be_played)
{
    const char *start = strstr(read_file("docs/games.md"), "#include");
    copy_folder("worksheets", path_of("%s/worksheets", root.text).text);
    copy_folder("solutions", path_of("%s/solutions", root.text).text);
    ck_assert(file_write(path_of("%s/scenes/26_bounce.c", root.text).text, start, strcspn(start, "`"), NULL));
    write_file(path_of("%s/a.replay", root.text).text,
               "format = 1\nscene = 26\nseconds = 1.3\n[inputs]\nkey = 70 space down\n");
    const Run kicked = TRACE("26", "--replay=a.replay", "--plots=height:ball");
    ck_assert_str_eq(kicked.errors, "");
    ck_assert_double_gt(last_value(kicked), 3);
    ck_assert_double_lt(last_value(TRACE("26", "--seconds=1.3", "--plots=height:ball")), 2);
}

START_TEST(a_replay_comes_back_bit_for_bit)
{
    const vec3s odd = {{0.1f, -1e-30f, 3.4e38f}}, other = {{1 / 3.0f, 2, -7.7f}};
    Replay written = {.experiment = {.dt = 1 / 240.0f, .passes = 3, .no_gravity = true}, .seconds = 2.5};
    ck_assert(experiment_add_setting(&written.experiment, "bounce", 0.7f));
    const Input inputs[] = {
        {.kind = INPUT_EXPERIMENT, .step = 1, .experiment = {.dt = 1 / 240.0f, .explicit_euler = true}},
        {.kind = INPUT_DRAG, .step = 2, .grip = {3, odd}, .vector = other},
        {.kind = INPUT_RELEASE, .step = 2},
        {.kind = INPUT_PUSH, .step = 9, .grip = {1, other}, .vector = odd},
        {.kind = INPUT_KEY, .step = 9, .key = HK_KEY_DOWN},
        {.kind = INPUT_KEY, .step = 9, .key = ' ', .down = true},
        {.kind = INPUT_MOUSE, .step = 70, .origin = odd, .vector = other, .down = true},
    };
    LIST_ASSIGN(&written.inputs, inputs, COUNT_OF(inputs));
    Text text = {0}, again = {0};
    replay_print(&text, &written, 40);
    const Path file = path_of("%s/a.replay", root.text);
    write_file(file.text, text.chars);
    Replay read;
    ck_assert(replay_read(&read, file.text, 40, NULL));
    ck_assert(read.experiment.dt == written.experiment.dt && read.experiment.knobs[0].value == 0.7f);
    ck_assert(glms_vec3_eqv(read.inputs.items[1].grip.point, odd) &&
              read.inputs.items[4].key == HK_KEY_DOWN && glms_vec3_eqv(read.inputs.items[6].vector, other));
    replay_print(&again, &read, 40);
    ck_assert_str_eq(again.chars, text.chars);
    text_free(&text);
    text_free(&again);
    replay_free(&read);
    replay_free(&written);
}

START_TEST(a_damaged_replay_names_its_line)
{
    static const char *const cases[][2] = {
        {"key = 5 enter down\n", "a.replay:5: write `key = STEP KEY down"},
        {"key = 5 a\n", "a.replay:5: write `key"},
        {"key = 5.5 a up\n", "a.replay:5: write `key"},
        {"release = 1\nmouse = 5 0 0 0 1 1 nan up\n", "a.replay:6: write `mouse"},
        {"release = 1 2\n", "a.replay:5: write `release = STEP`"},
        {"release = 9\nrelease = 3\n", "a.replay:6: step 3 comes after step 9"},
        {"seconds = 3\n", "`seconds` belongs above [inputs]"},
        {"[more]\n", "only [inputs]"},
    };
    write_scene("40_mine.c", "", "");
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        const Run run = replay(cases[i][0]);
        ASSERT_STATUS(run, 2);
        ASSERT_HAS(run.errors, cases[i][1]);
    }
    ASSERT_STATUS(replay("\r\nKEY = 5\tLEFT  Down\r\n"), 0);
    ASSERT_HAS(TRACE("2", "--replay", "a.replay").errors, "a replay of scene 40, and not of scene 2");
    ASSERT_HAS(TRACE("40", "--replay", "a.replay", "--dt", "0.1").errors, "their length cannot change");
}

START_TEST(a_users_scene_keeps_its_number_and_the_courses_is_found_by_name)
{
    write_scene("100_golf.c", "puts(\"golf\");", "");
    write_scene("100_mine.c", "puts(\"mine\");", "");
    ck_assert_str_eq(TRACE("100").errors, "mine\n");
    ck_assert_str_eq(TRACE("golf").errors, "golf\n");
    ck_assert_str_eq(TRACE("scenes/100_golf.c").errors, "golf\n");
    write_scene("100_other.c", "", "");
    ASSERT_HAS(TRACE("100").errors, "100_mine.c and scenes/100_other.c are both scene 100");
}

START_TEST(a_slider_reaches_its_ends_and_its_usual_value_and_never_goes_back)
{
    const Knob knobs[] = {{"wide", "", 50, 5, 5000}, {"unit", "", 0.3125f, 0, 1}, {"signed", "", 0, -3, 7}};
    const Knob *knob = &knobs[_i];
    ck_assert(knob_value_at(knob, -1) == knob->lowest && knob_value_at(knob, 1) == knob->highest);
    ck_assert_float_eq(knob_value_at(knob, knob_position(knob, knob->usual) + 0.005f), knob->usual);
    float last = knob->lowest;
    for (int percent = 0; percent <= 100; percent++) {
        const float value = knob_value_at(knob, (float)percent / 100);
        ck_assert_float_ge(value, last);
        ck_assert_float_eq_tol(knob_position(knob, value), (float)percent / 100, 0.013f);
        last = value;
    }
}

Suite *play_suite(void)
{
    TCase *tests = NULL;
    Suite *suite = suite_with_host("knobs and games", &tests);
    tcase_add_checked_fixture(tests, open_course, NULL);
    tcase_add_test(tests, a_knob_reaches_the_scene);
    tcase_add_test(tests, a_bad_option_names_what_exists);
    tcase_add_test(tests, a_plot_of_tension_follows_the_stiffness);
    tcase_add_test(tests, a_faulty_knob_keeps_its_usual_value_and_is_explained);
    tcase_add_test(tests, a_game_sees_every_tap_and_click_however_quick);
    tcase_add_test(tests, a_restart_builds_a_new_world_while_the_run_goes_on);
    tcase_add_test(tests, a_plot_stays_with_its_body_when_the_ids_change);
    tcase_add_test(tests, the_game_in_the_manual_can_be_played);
    tcase_add_test(tests, a_replay_comes_back_bit_for_bit);
    tcase_add_test(tests, a_damaged_replay_names_its_line);
    tcase_add_test(tests, a_users_scene_keeps_its_number_and_the_courses_is_found_by_name);
    tcase_add_loop_test(tests, a_slider_reaches_its_ends_and_its_usual_value_and_never_goes_back, 0, 3);
    return suite;
}
