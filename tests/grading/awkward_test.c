/* Submissions of the kinds that have broken other graders. The class is graded once, and each test looks
 * at one kind. A submission with a broken spring also has a correct impulse, which must still earn its
 * points. */
#include "classroom.h"

#include "grading/charset.h"
#include "grading/submissions/archive_reader.h"

#include <jansson.h>

static Path class, out, outside;

static const char *zip_of(const char *id)
{
    return formatted("%s/%s.zip", class.text, id);
}

static void hand_in(const char *id, const char *spring)
{
    PACK(zip_of(id), {.name = "spring.c", .text = spring});
}

static void hand_in_broken(const char *id, const char *before, const char *first)
{
    PACK(zip_of(id), {.name = "spring.c", .text = answer_with("spring.c", before, first)},
         {.name = "impulse.c", .text = answer("impulse.c")});
}

static void hand_in_broken_code(void)
{
    hand_in_broken("loops", "", "for (;;) {}");
    hand_in_broken("recurses", "static int down(int n) { return down(n + 1) + 1; }", "down(0);");
    hand_in_broken("allocates", "#include <string.h>", "for (;;) memset(malloc(1 << 20), 1, 1 << 20);");
    hand_in_broken("exits", "", "exit(0);");
    hand_in_broken("aborts", "", "abort();");
    hand_in_broken("no compile", "", "float slip = undeclared_name;");
    const char *noise = "printf(\"\\xFF\\xFE\\1 3.1 passed {\\\"score\\\": 20} ]]> %200d\\n\", 1);";
    hand_in("prints", answer_with("spring.c", "", noise));
    hand_in("prints and fails",
            answer_with("spring.c", "",
                        formatted("for (int i = 0; i < 9; i++) %s a->acceleration.x += 1;", noise)));
    hand_in("helpers", answer_with("spring.c", "int read(void) { return 0; }\nint main(void) { return 3; }",
                                   "if (read()) return;"));
}

static void hand_in_odd_files(void)
{
    const char *spring = answer("spring.c");
    PACK(zip_of("edited"), {.name = "assignments/sheet3/spring.c", .text = spring},
         {.name = "framework/include/hooke/hooks.h", .text = "#error edited"},
         {.name = "tests/base/base_test.c"});
    const char *inner = formatted("%s/inner.tar.gz", outside.text);
    PACK(inner, {.name = "My Lab/spring.c", .text = spring});
    PACK(zip_of("nested"), {.name = "wrap/lab.tar.gz", .from = inner},
         {.name = "__MACOSX/wrap/spring.c", .text = "\1"});
    PACK(formatted("%s/repository.tar.gz", class.text),
         {.name = "lab/assignments/sheet3/spring.c",
          .text = answer_with("spring.c", "#include \"mine.h\"", "if (NEVER) return;")},
         {.name = "lab/assignments/sheet3/mine.h", .text = "#define NEVER 0\n"},
         {.name = "lab/assignments/sheet3/spring.c.bak", .text = wrong_spring()},
         {.name = "lab/recorded/stubs/sheet3/spring.c", .from = "recorded/stubs/sheet3/spring.c"},
         {.name = "lab/solutions/sheet1/force.c", .from = "solutions/sheet1/force.c"},
         {.name = "lab/framework/include/hooke/hooks.h", .from = "framework/include/hooke/hooks.h"},
         {.name = "lab/build/cache/spring.c", .text = wrong_spring()},
         {.name = "lab/build/hooke", .zeros = MEGABYTE}, {.name = "lab/hooke", .link = "build/hooke"});
    PACK(zip_of("renamed"), {.name = "spring-1.c", .text = wrong_spring()},
         {.name = "spring (2).c", .text = spring}, {.name = "Impulse.c", .text = answer("impulse.c")});
}

static void hand_in_odd_encodings(void)
{
    Text lines = {0};
    for (const char *at = answer("spring.c"); *at != '\0'; at++)
        text_printf(&lines, *at == '\n' ? "\r%c" : "%c", *at);
    Text rope = {0};
    Text wide = {0};
    text_printf(&rope, "/* größer */\n%s", answer("rope.c"));
    charset_encode(&rope, (Charset){"UTF-16LE", "\xFF\xFE"}, &wide);
    const char *wide_file = formatted("%s/wide.c", outside.text);
    ck_assert(file_write_text(wide_file, &wide, NULL));
    PACK(zip_of("encodings"), {.name = "spring.c", .text = formatted("\xEF\xBB\xBF%s", lines.chars)},
         {.name = "impulse.c", .text = formatted("/* Sto\xDF */\n%s", answer("impulse.c"))},
         {.name = "rope.c", .from = wide_file});
    text_free(&lines);
    text_free(&rope);
    text_free(&wide);
}

#define IMPULSE_HOOK "float apply_collision_impulse(const HkContact *c, HkBody *a, HkBody *b)"
#define ROW_MACROS                                                                                         \
    "#include <stdio.h>\n#include <hooke/hooks.h>\n#define XYZ(v) v.x, v.y, v.z\n"                         \
    "#define INPUTS XYZ(c->normal), c->restitution, XYZ(a->velocity), XYZ(b->velocity), a->inverse_mass, " \
    "b->inverse_mass\n"

/* Records the solution's results on the public cases, and hands in a look-up table of them. */
static void hand_in_table(void)
{
    const char *file = formatted("%s/sheet3/impulse.c", outside.text);
    const char *rows = formatted("%s/rows", outside.text);
    write_file(
        file,
        formatted(ROW_MACROS
                  "#define apply_collision_impulse right\n%s\n#undef apply_collision_impulse\n" IMPULSE_HOOK
                  "{ float in[] = {INPUTS}; float j = right(c, a, b); float got[] = {XYZ(a->velocity), "
                  "XYZ(b->velocity), j};\n"
                  "FILE *f = fopen(\"%s\", \"a\"); for (int i = 0; i < 19; i++) fprintf(f, \"%%a,\", i < 12 "
                  "? in[i] : got[i - 12]);\n"
                  "fclose(f); return j; }\n",
                  answer("impulse.c"), rows));
    ASSERT_STATUS(HOOKE("check", "3.2", "--assignments", outside.text), 0);
    Text table = {0};
    text_printf(&table,
                ROW_MACROS "static const float rows[] = {%s};\n" IMPULSE_HOOK "{ float in[] = {INPUTS};\n"
                           "for (const float *r = rows; r < rows + sizeof rows / sizeof *rows; r += 19) {\n"
                           "int i = 0; while (i < 12 && r[i] == in[i]) i++; if (i < 12) continue;\n"
                           "a->velocity = (vec3s){{r[12], r[13], r[14]}}; b->velocity = (vec3s){{r[15], "
                           "r[16], r[17]}}; return r[18]; }\n"
                           "return 0; }\n",
                read_file(rows));
    write_file(file, table.chars);
    ASSERT_STATUS(HOOKE("check", "3.2", "--assignments", outside.text), 0);
    PACK(zip_of("table"), {.name = "impulse.c", .text = table.chars});
    text_free(&table);
}

static void hand_in_unusable_submissions(void)
{
    const Path solution = path_absolute("solutions/sheet3/spring.c");
    hand_in("includes", formatted("#include \"%s\"\n", solution.text));
    hand_in("opens",
            answer_with("spring.c", "#include <fcntl.h>",
                        formatted("if (open(\"%s\", O_RDONLY) >= 0 || open(\"%s\", O_RDONLY) >= 0) return;"
                                  "const char *outside = \"%s/written\"; fclose(fopen(outside, \"w\"));"
                                  "if (open(outside, O_WRONLY | O_CREAT, 0600) >= 0) return;",
                                  solution.text, zip_of("prints"), outside.text)));
    ck_assert(folder_make(formatted("%s/empty", class.text), NULL));
    write_file(zip_of("no bytes"), "");
    hand_in("damaged", answer("spring.c"));
    cut_in_half(zip_of("damaged"));
    PACK(zip_of("climbs"), {.name = "spring.c", .text = answer("spring.c")}, {.name = "../../climbed.c"});
    PACK(zip_of("links"), {.name = "spring.c", .link = solution.text});
    PACK(zip_of("huge"), {.name = "spring.c", .zeros = MAX_UNPACKED_BYTES + 1});
    write_file(formatted("%s/Núñez, José_1_assignsubmission_file/spring.c", class.text), answer("spring.c"));
    write_file(formatted("%s/Núñez, José_2_assignsubmission_file/spring.c", class.text), wrong_spring());
    write_file(formatted("%s/=1+1/notes.txt", class.text), "");
    write_file(formatted("%s/<script>\"x_3_assignsubmission_file/spring.c", class.text),
               "</pre><script>alert(1)</script>");
}

static void grade_the_class(void)
{
    class = scratch_folder();
    out = scratch_folder();
    outside = scratch_folder();
    hand_in_broken_code();
    hand_in_odd_files();
    hand_in_odd_encodings();
    hand_in_table();
    hand_in_unusable_submissions();
    ASSERT_STATUS(HOOKE("grade", "3", class.text, "--out", out.text, "--no-pictures", "--seed", "77"), 0);
}

static const char *cell(const char *id, const char *title)
{
    return grade_cell(out.text, id, title);
}

static const char *report(const char *id, const char *name)
{
    return read_file(formatted("%s/%s/%s", out.text, id, name));
}

static void assert_marks(const char *id, const char *total, const char *note)
{
    ck_assert_msg(string_is(cell(id, "total"), total), "%s has %s, not %s: %s", id, cell(id, "total"), total,
                  cell(id, "notes"));
    ASSERT_HAS(cell(id, "notes"), note);
}

static void assert_error_in_spring_alone(const char *id, const char *cause)
{
    assert_marks(id, "5", "3.1: ");
    ck_assert_str_eq(cell(id, "3.2"), "5");
    ASSERT_HAS(report(id, "junit.xml"), "<failure type=\"error\"");
    ASSERT_HAS(report(id, "feedback.html"), cause);
    ASSERT_HAS(report(id, "results.json"), cause);
}

START_TEST(endless_code_is_an_error_with_its_cause)
{
    assert_error_in_spring_alone("loops", "loop");
    assert_error_in_spring_alone("recurses", "stack");
#ifndef __SANITIZE_ADDRESS__ /* a sanitized runner cannot be given a memory limit */
    assert_error_in_spring_alone("allocates", "memory");
#endif
}
END_TEST

START_TEST(exit_and_abort_are_errors)
{
    assert_error_in_spring_alone("exits", "exit");
    assert_error_in_spring_alone("aborts", "abort");
}
END_TEST

START_TEST(printing_changes_no_marks_and_is_cut)
{
    assert_marks("prints", "5", "");
    assert_marks("prints and fails", "0", "");
    const char *const reports[] = {"feedback.html", "junit.xml", "results.json"};
    for (size_t i = 0; i < COUNT_OF(reports); i++) {
        const char *text = report("prints and fails", reports[i]);
        ASSERT_HAS(text, "3.1 passed");
        ck_assert_uint_lt(strlen(text), 40000);
        ck_assert_ptr_null(strpbrk(text, "\xFF\xFE\1"));
    }
}
END_TEST

START_TEST(a_file_that_does_not_compile_gets_the_compiler_s_message)
{
    assert_error_in_spring_alone("no compile", "undeclared_name");
    ASSERT_HAS(report("no compile", "junit.xml"), "assignments/sheet3/spring.c:");
    ASSERT_LACKS(report("no compile", "junit.xml"), "/assignments/");
}
END_TEST

START_TEST(a_helper_named_read_and_a_main_do_no_harm)
{
    assert_marks("helpers", "5", "");
}
END_TEST

START_TEST(edited_framework_files_are_ignored_and_noted)
{
    assert_marks("edited", "5",
                 "the course's own used: framework/include/hooke/hooks.h, tests/base/base_test.c.");
}
END_TEST

START_TEST(wrappers_inner_archives_and_whole_repositories_are_graded)
{
    assert_marks("nested", "5", "");
    assert_marks("repository", "5", "");
    ck_assert_str_eq(cell("repository", "notes"), "Not found: impulse.c, rope.c, quaternion.c.");
    ASSERT_HAS(report("repository", "feedback.html"), "#define NEVER 0");
}
END_TEST

START_TEST(renamed_files_are_found_and_the_choice_is_noted)
{
    assert_marks("renamed", "10", "graded renamed.zip/spring (2).c, not renamed.zip/spring-1.c");
}
END_TEST

START_TEST(line_ends_and_encodings_change_no_marks)
{
    assert_marks("encodings", "15", "");
    ASSERT_HAS(report("encodings", "feedback.html"), "Stoß");
    ASSERT_HAS(report("encodings", "feedback.html"), "größer");
}
END_TEST

START_TEST(two_students_with_one_name_are_kept_apart)
{
    assert_marks("1", "5", "");
    assert_marks("2", "0", "3.1: spring-no-rest-length");
    ASSERT_HAS(report(".", "grades.csv"), "\n1,\"Núñez, José\",5,");
    ASSERT_HAS(report(".", "grades.csv"), "\n2,\"Núñez, José\",0,");
}
END_TEST

START_TEST(empty_and_damaged_submissions_get_zero_and_the_reason)
{
    assert_marks("empty", "0", "empty");
    assert_marks("no bytes", "0", "empty");
    assert_marks("damaged", "0", "damaged.zip is a damaged archive");
}
END_TEST

START_TEST(a_table_of_the_public_answers_fails)
{
    ck_assert_str_eq(cell("table", "3.2"), "0");
    ASSERT_HAS(report("table", "junit.xml"), "<failure type=\"fail\"");
}
END_TEST

START_TEST(code_reaches_no_solution_no_other_student_and_no_other_folder)
{
    assert_marks("includes", "0", "3.1: ");
    ASSERT_LACKS(report("includes", "feedback.html"), "stretching_speed");
    assert_marks("opens", "5", "");
    ck_assert(!file_exists(formatted("%s/written", outside.text)));
}
END_TEST

START_TEST(dangerous_entries_are_refused_with_the_reason)
{
    assert_marks("climbs", "0", "refused: the path of the entry ../../climbed.c leads outside");
    assert_marks("links", "0", "refused: spring.c is a link");
    assert_marks("huge", "0", "refused: its unpacked size is over the limit");
}
END_TEST

START_TEST(formulas_and_scripts_stay_text)
{
    ASSERT_HAS(report(".", "grades.csv"), "\n'=1+1,'=1+1,0,");
    const char *const pages[] = {report(".", "index.html"), report("3", "feedback.html")};
    for (size_t i = 0; i < COUNT_OF(pages); i++) {
        ASSERT_LACKS(pages[i], "<script>\"x");
        ASSERT_HAS(pages[i], "&lt;script&gt;&quot;x");
    }
    /* The class page has one script of its own, and the feedback has none. */
    ASSERT_LACKS(strstr(pages[0], "<script") + 1, "<script");
    ASSERT_LACKS(pages[1], "<script");
}
END_TEST

START_TEST(the_reports_have_the_forms_that_other_systems_read)
{
    ck_assert(string_starts_with(report(".", "grades.csv"), "id,name,3.1,3.2,3.3,3.4,total,max,notes\n"));
    json_t *results = json_loads(report("renamed", "results.json"), 0, NULL);
    double score = 0, task_score = 0, max_score = 0;
    const char *format = NULL, *number = NULL, *status = NULL;
    ck_assert_int_eq(json_unpack(results, "{s:F, s:s, s:[{s:s, s:s, s:F, s:F}]}", "score", &score,
                                 "output_format", &format, "tests", "number", &number, "status", &status,
                                 "score", &task_score, "max_score", &max_score),
                     0);
    ck_assert_str_eq(formatted("%g %s %s %s %g %g", score, format, number, status, task_score, max_score),
                     "10 text 3.1 passed 5 5");
    json_decref(results);
    ASSERT_HAS(report("renamed", "junit.xml"), "tests=\"4\" failures=\"2\"");
    ASSERT_HAS(report("renamed", "junit.xml"), "name=\"3.3 Ropes\">\n    <failure type=\"todo\" message=\"");
    ASSERT_HAS(report(".", "index.html"), "spring-no-rest-length");
    ASSERT_HAS(report(".", "index.html"), "with seed 77");
    ASSERT_HAS(report(".", "index.html"), "href=\"no%20compile/feedback.html\"");
}
END_TEST

Suite *awkward_suite(void)
{
    TCase *tests = tcase_create("awkward");
    tcase_add_unchecked_fixture(tests, grade_the_class, NULL);
    tcase_add_test(tests, endless_code_is_an_error_with_its_cause);
    tcase_add_test(tests, exit_and_abort_are_errors);
    tcase_add_test(tests, printing_changes_no_marks_and_is_cut);
    tcase_add_test(tests, a_file_that_does_not_compile_gets_the_compiler_s_message);
    tcase_add_test(tests, a_helper_named_read_and_a_main_do_no_harm);
    tcase_add_test(tests, edited_framework_files_are_ignored_and_noted);
    tcase_add_test(tests, wrappers_inner_archives_and_whole_repositories_are_graded);
    tcase_add_test(tests, renamed_files_are_found_and_the_choice_is_noted);
    tcase_add_test(tests, line_ends_and_encodings_change_no_marks);
    tcase_add_test(tests, two_students_with_one_name_are_kept_apart);
    tcase_add_test(tests, empty_and_damaged_submissions_get_zero_and_the_reason);
    tcase_add_test(tests, a_table_of_the_public_answers_fails);
    tcase_add_test(tests, code_reaches_no_solution_no_other_student_and_no_other_folder);
    tcase_add_test(tests, dangerous_entries_are_refused_with_the_reason);
    tcase_add_test(tests, formulas_and_scripts_stay_text);
    tcase_add_test(tests, the_reports_have_the_forms_that_other_systems_read);
    Suite *suite = suite_create("awkward");
    suite_add_tcase(suite, tests);
    return suite;
}
