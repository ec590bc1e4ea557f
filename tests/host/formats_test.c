/* Reading the course's formats: tasks.txt, the answer markers, the hooks' signatures and run files. */
#include "fixture.h"

#include "course/sections.h"
#include "course/stub.h"
#include "host/scenes/run_files.h"

static const char TASKS[] =
    "format = 1\ntitle = Motion\n"
    "[1.1]\ntitle = One\nfile = one.c\nhooks = integrate_position integrate_velocity\n"
    "[1.2]\ntitle = Two\nfile = two.c\nhooks = apply_force\nscenes = 2 3\npoints = 2.5\n";

static bool open_with_tasks(Course *own, const char *old, const char *replacement, Problem *problem)
{
    const Path root = scratch_folder();
    const Path file = path_of("%s/worksheets/sheet1/tasks.txt", root.text);
    write_file(file.text, TASKS);
    replace_in_file(file.text, old, replacement);
    return course_open(own, root.text, problem);
}

static const char *const HARMLESS[][2] = {
    {"format", "\xEF\xBB\xBF# mine\r\n\r\nformat"},
    {"2.5\n", "2,5\r\n"},
    {"points = 2.5\n", " \tPoints=2.5  # was 5"},
    {"[1.2]", "  [1.2]  "},
    {"2 3", "2,\n    3"},
    {"= 2.5", "=\xC2\xA0"
              "2.50"},
};

START_TEST(tasks_may_be_typed_loosely)
{
    Course own;
    Problem problem;
    ck_assert_msg(open_with_tasks(&own, HARMLESS[_i][0], HARMLESS[_i][1], &problem), "%s", problem.message);
    const Task *first = course_task(&own, "1.1", NULL);
    const Task *second = course_task(&own, "1.2", NULL);
    ck_assert(first->points == 5 && first->included && first->hooks.count == 2);
    ck_assert(second->points == 2.5 && second->scenes.count == 2 && second->scenes.items[1] == 3);
    ck_assert_str_eq(second->file, "sheet1/two.c");
    course_free(&own);
}
END_TEST

static const char *const WRONG[][3] = {
    {"format = 1", "format = 2\nnovelty = 1", "tasks.txt:1: this is format 2"},
    {"format = 1\n", "", "tasks.txt:1: the file must start with"},
    {"2.5", "five", "tasks.txt:12: \"five\" is not a number of points"},
    {"Two", "\033[32mTwo", "tasks.txt:8: this line holds the control character 27"},
    {"2.5", "-1", "tasks.txt:12:"},
    {"2.5", "1,000", "tasks.txt:12:"},
    {"points", "pionts", "tasks.txt:12: cannot read \"pionts"},
    {"points", "  pionts", "tasks.txt:11:"},
    {"2.5", "2\npoints = 3", "tasks.txt:13: `points` is already on line 12"},
    {"2.5", "2\nincluded = maybe", "tasks.txt:13: write `included = yes`"},
    {"[1.2]", "[1.1]", "tasks.txt:7: [1.1] is already on line 3"},
    {"[1.2]", "[2.1]", "tasks.txt:7: [2.1] is not a task of this sheet"},
    {"two.c", "../two.c", "tasks.txt:9:"},
    {"two.c", "one.c", "tasks.txt:9: one.c belongs to task 1.1"},
    {"apply_force", "slew_to", "tasks.txt:10: sheet 1 has no hook"},
    {" integrate_velocity", "", "no task has the hook integrate_velocity"},
    {"title = Two\n", "", "tasks.txt:7: task 1.2 needs a line `title"},
};

START_TEST(an_error_in_the_tasks_names_its_line)
{
    Course own;
    Problem problem;
    ck_assert(!open_with_tasks(&own, WRONG[_i][0], WRONG[_i][1], &problem));
    ASSERT_HAS(problem.message, WRONG[_i][2]);
    course_free(&own);
}
END_TEST

START_TEST(continued_lines_keep_their_shape)
{
    const Path path = path_of("%s/notes.txt", scratch_folder().text);
    write_file(
        path.text,
        "format = 1\n[a]\ncode =\n  #include <x.h>\n  if (a)\n      j = 1;\n\n  [1, 0]\n\n# no\ncode = 2\n");
    SectionFile file;
    ck_assert(sections_read(&file, path.text, 1, (const char *[]){"code", NULL}, NULL));
    ck_assert_uint_eq(file.sections.items[0].entries.count, 2);
    ck_assert_str_eq(section_entry(&file.sections.items[0], "code")->value,
                     "#include <x.h>\nif (a)\n    j = 1;\n\n[1, 0]");
    sections_free(&file);
}
END_TEST

static const char *const MARKED[][2] = {
    {"a\n  /* BEGIN ANSWER */\nsecret\n  /* STUB\n  todo\n  END ANSWER */\nb\n", "a\n  todo\nb\n"},
    {"a\n\n/* BEGIN ANSWER */\r\nsecret\r\n/* END ANSWER */\r\n\r\nb\n", "a\n\nb\n"},
    {"secret\n", "x.c:1: no answer is marked"},
    {"a\n/* BEGIN ANSWER */\nsecret\n", "x.c:2: this marker is never closed"},
    {"a\n// begin answer\nsecret\n", "x.c:2: bad marker"},
    {"/* BEGIN ANSWR */\nsecret\n/* END ANSWER */\n", "x.c:3: bad marker"},
    {"/* BEGIN ANSWER */\n/* BEGIN ANSWER */\n", "x.c:2: bad marker"},
};

START_TEST(markers_cut_the_answer_or_are_refused)
{
    const Path path = path_of("%s/x.c", scratch_folder().text);
    write_file(path.text, MARKED[_i][0]);
    Text stub = {0};
    Problem problem;
    if (stub_from_solution(path.text, &stub, &problem))
        ck_assert_str_eq(text_string(&stub), MARKED[_i][1]);
    else
        ASSERT_HAS(problem.message, MARKED[_i][1]);
    text_free(&stub);
}
END_TEST

START_TEST(fields_describe_the_calls)
{
    const Signature *hook = SIGNATURE(collide_plane_box);
    CollidePlaneBoxCall call = {.margin = NAN, .manifold.contacts[7].normal = {{1, -0.0F, 2.5F}}};
    ck_assert_uint_eq(hook->size, sizeof call);
    ck_assert_int_eq(signature_field(hook, "plane.normal")->role, FIELD_INPUT);
    ck_assert_int_eq(signature_field(hook, "manifold.count")->role, FIELD_CHANGEABLE);
    ck_assert_int_eq(signature_field(SIGNATURE(quat_multiply), "result")->type, FIELD_QUAT);
    field_set(signature_field(hook, "manifold.count"), &call, 0, 8);
    ck_assert_int_eq(call.manifold.count, 8);
    Text text = {0};
    call_print_arguments(&text, hook, &call, " ");
    ck_assert_str_eq(text.chars,
                     " margin NaN\n manifold.count 8\n manifold.contacts[7].normal (1, 0, 2.5)\n");
    text_free(&text);
}
END_TEST

START_TEST(a_damaged_or_newer_run_is_refused)
{
    Scene scene = scene_numbered(7);
    const Path path = path_of("%s/07.run", scratch_folder().text);
    Text bytes = {0};
    ck_assert(file_read(run_file_path(&course, 7).text, &bytes, NULL));
    const char *const expected[] = {"is damaged", "is damaged", "newer Hooke", "was edited"};
    if (_i == 0)
        bytes.chars[bytes.length / 2] ^= 1;
    if (_i == 1)
        text_cut(&bytes, bytes.length - 1);
    if (_i == 2)
        bytes.chars[strlen("hooke run ")] = '9';
    scene.source_hash += _i == 3;
    ck_assert(file_write_text(path.text, &bytes, NULL));
    text_free(&bytes);
    Reference reference = {0};
    Problem problem;
    ck_assert(!run_file_read(path.text, &scene, &reference, &problem));
    ASSERT_HAS(problem.message, expected[_i]);
}
END_TEST

Suite *formats_suite(void)
{
    TCase *tests = NULL;
    Suite *suite = suite_with_host("formats", &tests);
    tcase_add_loop_test(tests, tasks_may_be_typed_loosely, 0, COUNT_OF(HARMLESS));
    tcase_add_loop_test(tests, an_error_in_the_tasks_names_its_line, 0, COUNT_OF(WRONG));
    tcase_add_test(tests, continued_lines_keep_their_shape);
    tcase_add_loop_test(tests, markers_cut_the_answer_or_are_refused, 0, COUNT_OF(MARKED));
    tcase_add_test(tests, fields_describe_the_calls);
    tcase_add_loop_test(tests, a_damaged_or_newer_run_is_refused, 0, 4);
    return suite;
}
