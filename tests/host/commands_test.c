/* The commands `trace`, `scenes` and `record`, run as a user would run them. */
#include "fixture.h"

static const char OWN_SCENE[] =
    "#include <hooke/scene.h>\n"
    "static void build(HkWorld *world)\n"
    "{ hk_body_new(world, &(HkBodyDef){.name = \"=1,\\\"a\\\"\", .shape = hk_sphere(1), .mass = 1});\n"
    "  hk_body_new(world, &(HkBodyDef){.shape = hk_sphere(-1)}); }\n"
    "const HkScene hk_scene = {.number = 40, .title = \"Mine\", .sheet = 1, .camera.eye.z = 9, .duration = "
    "1, .build = build};\n";

static size_t count_of(const char *text, const char *part)
{
    size_t count = 0;
    for (; (text = strstr(text, part)) != NULL; text++)
        count++;
    return count;
}

START_TEST(a_trace_has_a_row_for_each_body_and_step_and_repeats_exactly)
{
    const Run run = HOOKE("trace", "7", "--solution", "--seconds", "2");
    ASSERT_STATUS(run, 0);
    ck_assert_str_eq(run.errors, "");
    ck_assert(string_starts_with(run.output, "time,body,x,y,z,qx,qy,qz,qw,vx,vy,vz,wx,wy,wz\n"));
    ASSERT_HAS(run.output, "\n0,ball0,-6,2,-2,0,0,0,1,0,0,0,0,0,0\n");
    ASSERT_HAS(run.output, "\n2,ball7,");
    ck_assert_uint_eq(count_of(run.output, ",ball3,"), 241);
    ck_assert(string_is(run.output,
                        RUN_IN("scenes", hooke_program(), "trace", "7", "--seconds=2", "--solution").output));
    const char *const experiments[] = {"--explicit-euler", "--dt=1/240", "--passes=1", "--no-warm-start"};
    const char *plain = HOOKE("trace", "8", "--solution", "--seconds=1").output;
    for (size_t i = 0; i < COUNT_OF(experiments); i++) {
        const Run changed = HOOKE("trace", "8", "--solution", "--seconds=1", experiments[i]);
        ASSERT_STATUS(changed, 0);
        ck_assert_msg(!string_is(changed.output, plain), "%s changes nothing", experiments[i]);
    }
}
END_TEST

START_TEST(a_wrong_command_line_is_explained)
{
    const char *const calls[][3] = {
        {"42", "--all-mine", "hooke: there is no scene 42. `./hooke scenes` lists them.\n"},
        {"bridge", "--all-mine", "there is no scene bridge"},
        {"7", "--dt=0", "--dt"},
        {"7", "--seconds=nan", "--seconds"},
        {"7", "--assignments=nowhere", "there is no folder nowhere"},
    };
    for (size_t i = 0; i < COUNT_OF(calls); i++) {
        const Run run = HOOKE("trace", calls[i][0], calls[i][1]);
        ASSERT_STATUS(run, 2);
        ASSERT_HAS(run.errors, calls[i][2]);
        ck_assert_str_eq(run.output, "");
    }
}
END_TEST

START_TEST(a_trace_reports_on_the_students_code)
{
    write_apply_force("", "puts(\"1,fake,2\");");
    Run run = HOOKE("trace", "2", "--assignments", host.sources.assignments.text);
    ASSERT_STATUS(run, 0);
    ASSERT_HAS(run.errors, "1,fake,2");
    ASSERT_LACKS(run.output, "fake");
    ASSERT_HAS(run.errors, "Not written yet: integrate_position (task 1.1, ");

    write_apply_force("", "oops");
    run = HOOKE("trace", "2", "--assignments", host.sources.assignments.text);
    ASSERT_STATUS(run, 1);
    ASSERT_HAS(run.errors, "force.c:8:");

    write_apply_force("", "float list[2] = {0}; body->torque.x = list[body->id + 1];");
    run = HOOKE("trace", "2", "--assignments", host.sources.assignments.text, "--sanitize");
    ASSERT_STATUS(run, 1);
    ASSERT_HAS(run.errors, "apply_force was stopped by the sanitizer at ");
}
END_TEST

START_TEST(gdb_stops_in_the_students_file)
{
    copy_solution("1.1");
    copy_solution("1.2");
    copy_solution("1.3");
    const Run run =
        RUN("sh", "-c", "printf 'print body->inverse_mass > 0\\ndelete\\ncontinue\\nquit\\n' | \"$@\"", "sh",
            hooke_program(), "trace", "2", "--gdb", "--seconds", "0.1", "--assignments",
            host.sources.assignments.text);
    ASSERT_STATUS(run, 0);
    ASSERT_HAS(run.output, "/sheet1/");
    ASSERT_HAS(run.output, "$1 = 1");
}
END_TEST

START_TEST(record_redoes_only_what_changed)
{
    const Path root = small_course();
    const Path answer = path_of("%s/solutions/sheet1/force.c", root.text);
    Run run = RUN_IN(root.text, hooke_program(), "record");
    ASSERT_STATUS(run, 0);
    ASSERT_HAS(run.errors, "recorded/keys/1.3.key");
    ASSERT_HAS(run.errors, "recorded/scenes/02.run");
    ck_assert_str_eq(RUN_IN(root.text, hooke_program(), "record").errors, "");

    replace_in_file(path_of("%s/scenes/02_parabolas.c", root.text).text, "#include", "\n#include");
    ck_assert_str_eq(RUN_IN(root.text, hooke_program(), "record").errors,
                     "  record   recorded/scenes/02.run\n");
    replace_in_file(path_of("%s/solutions/mistakes/force.txt", root.text).text, "format", "\nformat");
    ck_assert_str_eq(RUN_IN(root.text, hooke_program(), "record").errors,
                     "  record   recorded/keys/1.3.key\n");
    replace_in_file(answer.text, "/* BEGIN ANSWER */", "/* BEGIN ANSWER */\n");
    ASSERT_HAS(RUN_IN(root.text, hooke_program(), "record").errors, "02.run");

    const Path mine = path_of("%s/assignments/sheet1/force.c", root.text);
    write_file(mine.text, "mine");
    ASSERT_STATUS(RUN_IN(root.text, hooke_program(), "record", "--stubs"), 0);
    ck_assert_str_eq(read_file(mine.text), "mine");
    ASSERT_HAS(read_file(path_of("%s/assignments/sheet1/position.c", root.text).text), "HK_TODO();");

    replace_in_file(answer.text, "BEGIN ANSWER", "BEGIN  ANSWER");
    run = RUN_IN(root.text, hooke_program(), "record");
    ASSERT_STATUS(run, 2);
    ASSERT_HAS(run.errors, "solutions/sheet1/force.c:");

    /* A student's copy has no solutions, and must keep using what was recorded. */
    folder_remove(path_of("%s/solutions", root.text).text);
    ASSERT_STATUS(RUN_IN(root.text, hooke_program(), "record"), 0);
    ck_assert(file_exists(path_of("%s/recorded/scenes/02.run", root.text).text));
    ASSERT_HAS(RUN_IN(root.text, hooke_program(), "trace", "2", "--solution").errors, "no solutions");
}
END_TEST

START_TEST(adding_a_file_adds_a_scene_and_never_breaks_the_build)
{
    const Path root = small_course();
    const Path file = path_of("%s/scenes/40_mine.c", root.text);
    write_file(file.text, OWN_SCENE);
    ASSERT_HAS(RUN_IN(root.text, hooke_program(), "scenes").output, "Mine");
    const Run run = RUN_IN(root.text, hooke_program(), "trace", "scenes/40_mine.c", "--solution");
    ASSERT_HAS(run.output, "\n0,\"'=1,\"\"a\"\"\",0,");
    ASSERT_HAS(run.errors, "radius");

    replace_in_file(file.text, ".number = 40", ".number = 2");
    ASSERT_HAS(RUN_IN(root.text, hooke_program(), "trace", "40").errors, "its .number must be");
    replace_in_file(file.text, "static void", "static viod");
    ASSERT_HAS(RUN_IN(root.text, hooke_program(), "scenes").output, "40_mine.c is broken");
    const Run recorded = RUN_IN(root.text, hooke_program(), "record");
    ASSERT_STATUS(recorded, 0);
    ASSERT_HAS(recorded.errors, "scenes/40_mine.c:2:");
}
END_TEST

Suite *commands_suite(void)
{
    TCase *tests = NULL;
    Suite *suite = suite_with_host("commands", &tests);
    tcase_add_test(tests, a_trace_has_a_row_for_each_body_and_step_and_repeats_exactly);
    tcase_add_test(tests, a_wrong_command_line_is_explained);
    tcase_add_test(tests, a_trace_reports_on_the_students_code);
    tcase_add_test(tests, gdb_stops_in_the_students_file);
    tcase_add_test(tests, record_redoes_only_what_changed);
    tcase_add_test(tests, adding_a_file_adds_a_scene_and_never_breaks_the_build);
    return suite;
}
