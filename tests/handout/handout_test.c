/* Handouts: what a student's copy holds, and a sheet's whole journey as it is handed out, built, solved,
 * submitted and graded. */
#include "course/mistakes.h"
#include "handout/leaks.h"
#include "support/support.h"

static Path in(const Path *folder, const char *name)
{
    return path_of("%s/%s", folder->text, name);
}

static Path hand_out(const char *sheet)
{
    const Path copy = path_of("%s/Übung für Zoë", scratch_folder().text);
    ASSERT_STATUS(HOOKE("handout", sheet, copy.text), 0);
    return copy;
}

static void assert_no_leaks(const Path *copy, int sheet)
{
    Text leaks = {0};
    find_leaks(copy->text, sheet, &leaks);
    ck_assert_msg(leaks.length == 0, "%.1500s", leaks.chars);
}

/* Writes the sheet's first known mistake into a folder of assignments, and returns the mistake's id. */
static Path make_a_mistake(const Path *assignments, int sheet)
{
    Course course;
    ck_assert(course_open(&course, ".", NULL));
    const Task *task = course_sheet(&course, sheet, NULL)->tasks.items;
    Mistakes mistakes = {0};
    Problem problem;
    ck_assert_msg(mistakes_read(&mistakes, &course, task, &problem), "%s", problem.message);
    write_file(in(assignments, task->file).text, mistakes.items[0].source.chars);
    const Path id = path_of("%s", mistakes.items[0].id);
    mistakes_free(&mistakes);
    course_free(&course);
    return id;
}

/* In grades.csv, the column after "total" holds the maximum. */
static bool has_full_marks(const char *grades, const char *student)
{
    const char *row = strstr(grades, path_of("\n%s,", student).text);
    ck_assert_ptr_nonnull(row);
    Strings cells = {0};
    Strings titles = {0};
    strings_split(&cells, row, ',');
    strings_split(&titles, grades, ',');
    size_t total = 0;
    while (!string_is(titles.items[total], "total"))
        total++;
    const bool full = string_is(cells.items[total], cells.items[total + 1]);
    strings_free(&cells);
    strings_free(&titles);
    return full;
}

static void solve_sheet(const Path *assignments, int sheet)
{
    copy_folder(path_of("solutions/sheet%d", sheet).text,
                path_of("%s/sheet%d", assignments->text, sheet).text);
}

/* Builds the copy and works through the sheet as a student would. Submits a right and a wrong attempt to
 * `class`, and returns the id of the mistake in the wrong one. */
static Path submit_as_a_student(const Path *copy, int number, const Path *class)
{
    const Path number_as_text = path_of("%d", number);
    const char *sheet = number_as_text.text;
    use_compiler_cache();
    ASSERT_STATUS(RUN_IN(copy->text, "make", "-j2", "OPENGL=0"), 0);
    const Run untouched = RUN_IN(copy->text, "./hooke", "check", sheet, "--json");
    ASSERT_STATUS(untouched, 1);
    ASSERT_HAS(untouched.output, "\"todo\"");
    ASSERT_LACKS(untouched.output, "\"error\"");
    ASSERT_STATUS(RUN_IN(copy->text, "./hooke", "hint", path_of("%s.1", sheet).text), 0);

    /* The scene that `make run` opens must be one of this sheet's. */
    const char *first_scene =
        strstr(read_file(in(copy, "make/set-up.mk").text), "SCENE ?= ") + strlen("SCENE ?= ");
    ASSERT_HAS(untouched.output, path_of("\"number\": %ld,", strtol(first_scene, NULL, 10)).text);

    const Path assignments = in(copy, "assignments");
    solve_sheet(&assignments, number);
    const Run solved = RUN_IN(copy->text, "./hooke", "check", sheet, "--json");
    ASSERT_STATUS(solved, 0);
    ASSERT_HAS(solved.output, "\"match\"");
    ASSERT_LACKS(solved.output, "\"differs\"");
    ASSERT_STATUS(RUN_IN(copy->text, "./hooke", "submit", sheet, "-o", in(class, "right.zip").text), 0);

    const Path mistake = make_a_mistake(&assignments, number);
    ASSERT_HAS(RUN_IN(copy->text, "./hooke", "check", path_of("%s.1", sheet).text, "--json").output,
               mistake.text);
    ASSERT_HAS(RUN_IN(copy->text, "./hooke", "submit", sheet, "-o", in(class, "wrong.zip").text).output,
               "known mistake");
    return mistake;
}

/* Puts the same two attempts into `class` directly, as folders. */
static Path submit_directly(int sheet, const Path *class)
{
    const Path right = in(class, "right");
    const Path wrong = in(class, "wrong");
    solve_sheet(&right, sheet);
    solve_sheet(&wrong, sheet);
    return make_a_mistake(&wrong, sheet);
}

START_TEST(a_sheet_goes_from_handout_to_marks)
{
    const Path sheet = path_of("%d", _i);
    const Path copy = hand_out(sheet.text);
    assert_no_leaks(&copy, _i);

    /* A student's build has no sanitizers, so the sanitized tests would only repeat that part. */
    const Path class = scratch_folder();
    const Path mistake =
        SANITIZED_BUILD ? submit_directly(_i, &class) : submit_as_a_student(&copy, _i, &class);

    const Path marks = scratch_folder();
    ASSERT_STATUS(HOOKE("grade", sheet.text, class.text, "--out", marks.text, "--no-pictures"), 0);
    const char *grades = read_file(in(&marks, "grades.csv").text);
    ck_assert_msg(has_full_marks(grades, "right") && !has_full_marks(grades, "wrong"), "%s", grades);
    ASSERT_HAS(read_file(in(&marks, "index.html").text), mistake.text);
}

START_TEST(the_search_finds_a_reformatted_answer)
{
    const Path copy = hand_out("3");
    const Path notes = in(&copy, "docs/notes.md");
    write_file(notes.text, read_file("solutions/sheet7/friction.c"));
    replace_in_file(notes.text, "BEGIN ANSWER", "");
    Text leaks = {0};
    find_leaks(copy.text, 3, &leaks);
    ASSERT_HAS(text_string(&leaks), "docs/notes.md holds");
    text_free(&leaks);
}

START_TEST(the_instructors_own_files_are_not_handed_out)
{
    const Path course = scratch_folder();
    ASSERT_STATUS(HOOKE("new", course.text), 0);
    const char *answer = read_file("solutions/sheet3/spring.c");
    static const char *const strays[] = {"assignments/sheet3/spring.c", "worksheets/sheet3/answers.md",
                                         "worksheets/sheet3/checks/spring.c~",
                                         "framework/host/spring.c.orig"};
    for (size_t i = 0; i < COUNT_OF(strays); i++)
        write_file(in(&course, strays[i]).text, answer);
    const Path copy = scratch_folder();
    ASSERT_STATUS(RUN_IN(course.text, hooke_program(), "handout", "3", copy.text, "--no-answers"), 0);
    assert_no_leaks(&copy, 1);
}

START_TEST(the_next_sheet_keeps_every_edited_file)
{
    const Path copy = hand_out("2");
    static const char *const edited[] = {"assignments/sheet2/sphere_sphere.c", "assignments/sheet3/rope.c",
                                         "README.md", "notes.txt"};
    for (size_t i = 0; i < COUNT_OF(edited); i++)
        write_file(in(&copy, edited[i]).text, "mine");
    for (int again = 0; again < 2; again++) {
        const Run run = HOOKE("handout", "3", copy.text);
        ASSERT_STATUS(run, 0);
        ASSERT_HAS(run.errors, "  README.md\n");
        ASSERT_LACKS(run.errors, "sphere_sphere.c");
        for (size_t i = 0; i < COUNT_OF(edited); i++)
            ck_assert_str_eq(read_file(in(&copy, edited[i]).text), "mine");
    }
    ASSERT_HAS(read_file(in(&copy, "assignments/sheet3/spring.c").text), "HK_TODO");
    ASSERT_HAS(read_file(in(&copy, ".gitlab-ci.yml").text), "hooke check 3");
    ck_assert(file_exists(in(&copy, "solutions/sheet2/sphere_sphere.c").text));

    ASSERT_STATUS(HOOKE("handout", "3", copy.text, "--no-answers"), 0);
    assert_no_leaks(&copy, 1);
    ASSERT_HAS(HOOKE("handout", "2", copy.text).errors, "holds sheet 3 already");
}

START_TEST(answers_left_in_a_copy_are_reported)
{
    const Path copy = hand_out("3");
    ASSERT_LACKS(HOOKE("handout", "3", copy.text).errors, "may hold answers");
    write_file(in(&copy, "assignments/sheet3/rope.c").text, read_file("solutions/sheet3/rope.c"));
    replace_in_file(in(&copy, "solutions/sheet1/force.c").text, "\n", "\n\n");
    ASSERT_HAS(HOOKE("handout", "3", copy.text).errors, "again.\n  assignments/sheet3/rope.c\n");
    ASSERT_HAS(HOOKE("handout", "3", copy.text, "--no-answers").errors,
               "rope.c\n  solutions/sheet1/force.c\n");
}

START_TEST(an_earlier_answer_brings_its_headers)
{
    const Path course = scratch_folder();
    ASSERT_STATUS(HOOKE("new", course.text), 0);
    write_file(in(&course, "solutions/sheet8/helper.h").text, "/* Part of an answer. */\n");
    write_file(in(&course, "solutions/sheet7/helper.h").text, "/* Part of an answer. */\n");
    const Path copy = scratch_folder();
    ASSERT_STATUS(RUN_IN(course.text, hooke_program(), "handout", "8", copy.text), 0);
    ck_assert(file_exists(in(&copy, "solutions/sheet7/helper.h").text));
    ck_assert(!folder_exists(in(&copy, "solutions/sheet8").text));
}

START_TEST(an_excluded_task_does_not_make_scenes_differ)
{
    const Path copy = hand_out("3");
    copy_folder("solutions/sheet3", in(&copy, "assignments/sheet3").text);
    write_file(in(&copy, "assignments/sheet3/quaternion.c").text,
               read_file("recorded/stubs/sheet3/quaternion.c"));
    ASSERT_HAS(RUN_IN(copy.text, hooke_program(), "check", "3", "--json").output, "\"differs\"");

    replace_in_file(in(&copy, "worksheets/sheet3/tasks.txt").text, "scenes = 1\npoints = 5\nincluded = yes",
                    "scenes = 1\npoints = 5\nincluded = no");
    const Run run = RUN_IN(copy.text, hooke_program(), "check", "3", "--json");
    ASSERT_STATUS(run, 0);
    ASSERT_HAS(run.output, "{\"number\": 7, \"status\": \"match\"");
    ASSERT_LACKS(run.output, "\"differs\"");
}

START_TEST(a_clone_made_on_windows_has_the_same_bytes)
{
    const Path copy = hand_out("3");
    const Path clone = scratch_folder();
    ASSERT_STATUS(RUN_IN(copy.text, "git", "init", "-q"), 0);
    ASSERT_STATUS(RUN_IN(copy.text, "git", "add", "."), 0);
    ASSERT_STATUS(RUN_IN(copy.text, "git", "-c", "core.autocrlf=true", "checkout-index", "--all", "--prefix",
                         in(&clone, "").text),
                  0);
    ASSERT_STATUS(RUN("diff", "-rq", "-x", ".git", copy.text, clone.text), 0);
}

START_TEST(a_helper_outside_the_sheets_folder_is_submitted)
{
    const Path course = scratch_folder();
    ASSERT_STATUS(HOOKE("new", course.text), 0);
    write_file(in(&course, "assignments/sheet1/force.c").text, "#include \"../mine.h\"\n");
    write_file(in(&course, "assignments/mine.h").text, "#include \"more/force.inc\"\n");
    write_file(in(&course, "assignments/more/force.inc").text, read_file("solutions/sheet1/force.c"));
    const Path class = scratch_folder();
    ASSERT_STATUS(RUN_IN(course.text, hooke_program(), "submit", "1", "-o", in(&class, "ada.zip").text), 0);
    const Path marks = scratch_folder();
    ASSERT_STATUS(HOOKE("grade", "1", class.text, "--out", marks.text, "--no-pictures"), 0);
    ASSERT_HAS(read_file(in(&marks, "grades.csv").text), "\nada,ada,0,0,5,");
}

START_TEST(a_key_is_recorded_again_after_its_hooks_change_until_make_has_run)
{
    const Path course = scratch_folder();
    ASSERT_STATUS(HOOKE("new", course.text), 0);
    replace_in_file(in(&course, "worksheets/sheet6/tasks.txt").text, "sphere_inertia box_inertia",
                    "box_inertia sphere_inertia");
    ASSERT_HAS(RUN_IN(course.text, hooke_program(), "handout", "6", scratch_folder().text).errors, "6.1.key");
    ASSERT_HAS(RUN_IN(course.text, hooke_program(), "record").errors, "6.1.key");
    ASSERT_LACKS(RUN_IN(course.text, hooke_program(), "record").errors, "6.1.key");
    ASSERT_STATUS(RUN_IN(course.text, hooke_program(), "check", "6.1", "--solution"), 0);
}

START_TEST(no_page_links_to_a_file_that_was_not_handed_out)
{
    const Path copy = hand_out("3");
    const char *opening = read_file(in(&copy, "worksheets/README.md").text);
    ASSERT_HAS(opening, "](sheet3/README.md)");
    ASSERT_LACKS(opening, "](sheet4/README.md)");
    ASSERT_HAS(read_file(in(&copy, "docs/students.md").text), "](../worksheets/README.md)");
    ASSERT_HAS(read_file(in(&copy, "worksheets/sheet3/README.md").text), "](../../scenes/reference/07.png)");
}

START_TEST(a_folder_in_use_is_refused)
{
    const Path folder = scratch_folder();
    write_file(in(&folder, "Makefile").text, "mine");
    ASSERT_STATUS(HOOKE("handout", "3", folder.text), 2);
    ASSERT_STATUS(HOOKE("new", folder.text), 2);
    ASSERT_STATUS(HOOKE("submit", "3", "-o", in(&folder, "Makefile").text), 2);
    ck_assert_str_eq(read_file(in(&folder, "Makefile").text), "mine");
}

/* Returns a folder that is laid out as Gradescope's /autograder is, with the zip file unpacked in source/. */
static Path unpack_autograder(void)
{
    const Path root = scratch_folder();
    ASSERT_STATUS(HOOKE("autograder", "3", "-o", in(&root, "autograder.zip").text), 0);
    ASSERT_STATUS(RUN_IN(root.text, "unzip", "-q", "autograder.zip", "-d", "source"), 0);
    return root;
}

START_TEST(the_autograder_has_the_scripts_that_gradescope_starts)
{
    const Path root = unpack_autograder();
    ASSERT_STATUS(RUN_IN(root.text, "test", "-x", "source/setup.sh", "-a", "-x", "source/run_autograder"), 0);
}

START_TEST(the_autograder_runs_in_gradescopes_layout)
{
    const Path root = unpack_autograder();
    const Path variable = path_of("AUTOGRADER_ROOT=%s", root.text);
    use_compiler_cache();
    /* Packing the zip again on Windows loses the run bits. */
    ASSERT_STATUS(RUN_IN(root.text, "find", "source", "-type", "f", "-exec", "chmod", "a-x", "{}", "+"), 0);
    ASSERT_STATUS(RUN_IN(root.text, "env", variable.text, "MAKEFLAGS=-j2", "sh", "source/setup.sh"), 0);
    const Path results = in(&root, "results/results.json");

    ASSERT_STATUS(RUN_IN(root.text, "env", variable.text, "source/run_autograder"), 2);
    ASSERT_HAS(read_file(results.text), "did not finish");
    ASSERT_LACKS(read_file(results.text), "score");

    copy_folder("solutions/sheet3", in(&root, "submission").text);
    write_file(in(&root, "submission/rope.c").text, "not C");
    for (int i = 1; i <= 5; i++) /* these names look like those in a download from Canvas */
        write_file(path_of("%s/submission/try_3_%d_old.c", root.text, i).text, "int unused;");
    const Run graded = RUN_IN(root.text, "env", variable.text, "source/run_autograder");
    ASSERT_STATUS(graded, 0);
    ASSERT_LACKS(graded.errors, "one student's work");
    ASSERT_HAS(read_file(results.text), "\"score\": 15");
    ASSERT_HAS(read_file(results.text), "\"failed\"");
}

Suite *handout_suite(void)
{
    Suite *suite = suite_create("handout");
    TCase *sheets = tcase_create("sheets");
    tcase_add_loop_test(sheets, a_sheet_goes_from_handout_to_marks, 1, LAST_SHEET + 1);
    suite_add_tcase(suite, sheets);
    TCase *copies = tcase_create("copies");
    tcase_add_test(copies, the_search_finds_a_reformatted_answer);
    tcase_add_test(copies, the_instructors_own_files_are_not_handed_out);
    tcase_add_test(copies, the_next_sheet_keeps_every_edited_file);
    tcase_add_test(copies, answers_left_in_a_copy_are_reported);
    tcase_add_test(copies, an_earlier_answer_brings_its_headers);
    tcase_add_test(copies, an_excluded_task_does_not_make_scenes_differ);
    tcase_add_test(copies, a_clone_made_on_windows_has_the_same_bytes);
    tcase_add_test(copies, a_helper_outside_the_sheets_folder_is_submitted);
    tcase_add_test(copies, a_key_is_recorded_again_after_its_hooks_change_until_make_has_run);
    tcase_add_test(copies, no_page_links_to_a_file_that_was_not_handed_out);
    tcase_add_test(copies, a_folder_in_use_is_refused);
    tcase_add_test(copies, the_autograder_has_the_scripts_that_gradescope_starts);
    suite_add_tcase(suite, copies);
    TCase *autograder = tcase_create("autograder");
    tcase_set_tags(autograder, NO_SANITIZED_CODE); /* the test above writes the same zip file */
    tcase_add_test(autograder, the_autograder_runs_in_gradescopes_layout);
    suite_add_tcase(suite, autograder);
    return suite;
}
