/* tools/run-suites: how it counts tests, when it fails, and how it runs test files side by side. */
#include "support/support.h"

static Path sample_program(void)
{
    return path_of("%s/tests/ci/test-sample", path_folder(hooke_program()).text);
}

/* Makes the sample program run only this suite of sample/outcomes.c, or all of them for NULL. */
static void choose_sample_suite(const char *name)
{
    unsetenv("CK_RUN_CASE");
    if (name == NULL)
        unsetenv("CK_RUN_SUITE");
    else
        setenv("CK_RUN_SUITE", name, 1);
}

/* Writes a shell script that acts as a test program with these test files. `body` finds the file in $1. */
static Path fake_program(const char *name, const char *files, const char *body)
{
    const Path path = path_of("%s/%s", scratch_folder().text, name);
    write_file(path.text, path_of("#!/bin/sh\n[ \"$1\" != --list ] || exec echo %s\n%s\n"
                                  "echo '100%%: Checks: 1, Failures: 0, Errors: 0'\nexit ${status:-0}\n",
                                  files, body)
                              .text);
    ASSERT_STATUS(RUN("chmod", "+x", path.text), 0);
    return path;
}

static void assert_last_line(const Run *run, const char *line)
{
    ck_assert_msg(string_ends_with(run->output, path_of("\n%s\n", line).text), "%.1500s", run->output);
}

START_TEST(skipped_tests_are_listed_and_do_not_count_as_passed)
{
    choose_sample_suite("skipping");
    const Run run = RUN("tools/run-suites", sample_program().text);
    ASSERT_STATUS(run, 0);
    ASSERT_HAS(run.output, "\nSkipped always_skips: this machine has no flux capacitor\n");
    assert_last_line(&run, "1 passed, 0 failed, 2 skipped");
}

START_TEST(a_failed_test_is_shown_and_fails_the_run)
{
    choose_sample_suite(NULL);
    const Run run = RUN("tools/run-suites", sample_program().text);
    ASSERT_STATUS(run, 1);
    ASSERT_HAS(run.output, "failed on purpose");
    assert_last_line(&run, "4 passed, 1 failed, 2 skipped");
}

START_TEST(a_required_test_must_really_pass_once)
{
    choose_sample_suite("skipping");
    const Path program = sample_program();
    ASSERT_STATUS(RUN("tools/run-suites", "--must-pass", "skips_only_the_first_time", program.text), 0);
    ASSERT_STATUS(RUN("tools/run-suites", "--must-pass", "no_such_test", program.text), 1);
    const Run run = RUN("tools/run-suites", "--must-pass", "always_skips", program.text);
    ASSERT_STATUS(run, 1);
    ASSERT_HAS(run.output, "always_skips must pass at least once");
}

START_TEST(a_run_without_any_test_fails)
{
    choose_sample_suite("no such suite");
    ASSERT_STATUS(RUN("tools/run-suites", sample_program().text), 1);
    choose_sample_suite("passing");
    ASSERT_STATUS(RUN("tools/run-suites", sample_program().text, "build/test-no-such-program"), 1);
    ASSERT_STATUS(RUN(sample_program().text, "no_such_file"), 2);
}

START_TEST(a_program_that_fails_outside_its_tests_fails_the_run)
{
    const Path program = fake_program("test-fake", "good leaks crashes",
                                      "case $1 in leaks) status=23 ;; crashes) kill -KILL $$ ;; esac");
    const Run run = RUN("tools/run-suites", program.text);
    ASSERT_STATUS(run, 1);
    ASSERT_HAS(run.output, "leaks ended with status 23");
    assert_last_line(&run, "2 passed, 2 failed, 0 skipped");
}

/* Each file waits for the other to begin, so this passes only if the two run at the same time. */
START_TEST(files_run_side_by_side_and_their_output_stays_apart)
{
    const Path program =
        fake_program("test-fake", "a b",
                     "echo $1 begins; touch $0.$1\n"
                     "timeout 120 sh -c \"until [ -e $0.a -a -e $0.b ]; do sleep 0.01; done\" &&\n"
                     "echo $1 ends");
    setenv("HOOKE_TEST_JOBS", "2", 1);
    const Run run = RUN("tools/run-suites", program.text);
    ASSERT_HAS(run.output, "\na begins\na ends\n");
    ASSERT_HAS(run.output, "\nb begins\nb ends\n");
}

START_TEST(slow_files_start_first)
{
    const Path program = fake_program("test-handout", "a_quick_one handout", "echo $1 >> $0.order");
    setenv("HOOKE_TEST_JOBS", "1", 1);
    ASSERT_STATUS(RUN("tools/run-suites", program.text), 0);
    ck_assert_str_eq(read_file(path_of("%s.order", program.text).text), "handout\na_quick_one\n");
}

Suite *run_suites_suite(void)
{
    Suite *suite = suite_create("run_suites");
    TCase *tests = tcase_create("run_suites");
    tcase_add_test(tests, skipped_tests_are_listed_and_do_not_count_as_passed);
    tcase_add_test(tests, a_failed_test_is_shown_and_fails_the_run);
    tcase_add_test(tests, a_required_test_must_really_pass_once);
    tcase_add_test(tests, a_run_without_any_test_fails);
    tcase_add_test(tests, a_program_that_fails_outside_its_tests_fails_the_run);
    tcase_add_test(tests, files_run_side_by_side_and_their_output_stays_apart);
    tcase_add_test(tests, slow_files_start_first);
    suite_add_tcase(suite, tests);
    return suite;
}
