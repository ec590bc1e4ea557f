/* tools/tidy leaves out a file only if the very same code has passed with the very same settings. */
#include "support/support.h"

static Path project;

static Path in_project(const char *file)
{
    return path_of("%s/%s", project.text, file);
}

/* Runs tools/tidy in the project. The arguments are what follows `tools/tidy`. */
#define TIDY(...) RUN_IN(project.text, path_absolute("tools/tidy").text, __VA_ARGS__)
#define TIDY_BOTH_FILES() TIDY("passed.txt", "a.c", "b.c", "--", "-std=c11")

static void assert_passes(Run run, const char *count)
{
    ASSERT_STATUS(run, 0);
    ASSERT_HAS(run.output, path_of("analysed %s files", count).text);
}

/* Makes a project of two files that have passed. Returns false if this machine has no clang-tidy. */
static bool start_project(void)
{
    if (path_of_program("clang-tidy").text[0] == '\0')
        return false;
    project = scratch_folder();
    write_file(in_project(".clang-tidy").text, "Checks: '-*,clang-analyzer-core.*'\nWarningsAsErrors: '*'\n");
    write_file(in_project("inner.h").text, "#define DIVISOR 2\n");
    write_file(in_project("outer.h").text, "#include \"inner.h\"\n");
    write_file(in_project("a.c").text,
               "#include \"outer.h\"\nint a(int x) { int d = DIVISOR; return x / d; }\n");
    write_file(in_project("b.c").text, "int b(void) { return 1; }\n");
    assert_passes(TIDY_BOTH_FILES(), "2 of 2");
    return true;
}

START_TEST(files_that_have_passed_are_left_out_in_any_folder)
{
    if (!start_project())
        SKIP_TEST("clang-tidy is not installed");
    const Path clone = scratch_folder();
    copy_folder(project.text, clone.text);
    project = clone;
    const Run run = TIDY_BOTH_FILES();
    assert_passes(run, "0 of 2");
    ASSERT_LACKS(run.output, "has changed");
    assert_passes(TIDY("--all", "passed.txt", "a.c", "b.c", "--", "-std=c11"), "2 of 2");
}

START_TEST(a_finding_that_a_header_causes_is_reported_until_it_is_fixed)
{
    if (!start_project())
        SKIP_TEST("clang-tidy is not installed");
    write_file(in_project("inner.h").text, "#define DIVISOR 0\n");
    for (int round = 0; round < 2; round++) {
        const Run run = TIDY_BOTH_FILES();
        ASSERT_STATUS(run, 1);
        ASSERT_HAS(run.output, "Division by zero");
        ASSERT_HAS(run.output, "analysed 1 of 2 files");
    }
    folder_remove(in_project("inner.h").text);
    ASSERT_STATUS(TIDY_BOTH_FILES(), 1);
    write_file(in_project("inner.h").text, "#define DIVISOR 3\n");
    assert_passes(TIDY_BOTH_FILES(), "1 of 2");
}

START_TEST(a_change_to_the_source_the_checks_the_flags_or_the_version_counts)
{
    if (!start_project())
        SKIP_TEST("clang-tidy is not installed");
    replace_in_file(in_project("b.c").text, "\n", " /* even a comment can switch a check off */\n");
    assert_passes(TIDY_BOTH_FILES(), "1 of 2");
    replace_in_file(in_project(".clang-tidy").text, "core.*", "*");
    assert_passes(TIDY_BOTH_FILES(), "2 of 2");
    assert_passes(TIDY("passed.txt", "a.c", "--", "-std=c99"), "1 of 1");

    write_file(in_project("bin/clang-tidy").text, "#!/bin/sh\necho LLVM version 99\n");
    ASSERT_STATUS(RUN("chmod", "+x", in_project("bin/clang-tidy").text), 0);
    setenv("PATH", path_of("%s:%s", in_project("bin").text, getenv("PATH")).text, 1);
    assert_passes(TIDY("passed.txt", "b.c", "--", "-std=c11"), "1 of 1");
}

START_TEST(the_list_keeps_other_files_until_they_are_deleted)
{
    if (!start_project())
        SKIP_TEST("clang-tidy is not installed");
    assert_passes(TIDY("passed.txt", "a.c", "--", "-std=c11"), "0 of 1");
    ASSERT_HAS(read_file(in_project("passed.txt").text), "b.c ");
    folder_remove(in_project("b.c").text);
    assert_passes(TIDY("passed.txt", "a.c", "--", "-std=c11"), "0 of 1");
    ASSERT_LACKS(read_file(in_project("passed.txt").text), "b.c ");
}

Suite *tidy_suite(void)
{
    Suite *suite = suite_create("tidy");
    TCase *tests = tcase_create("tidy");
    tcase_set_tags(tests, NO_SANITIZED_CODE);
    tcase_add_test(tests, files_that_have_passed_are_left_out_in_any_folder);
    tcase_add_test(tests, a_finding_that_a_header_causes_is_reported_until_it_is_fixed);
    tcase_add_test(tests, a_change_to_the_source_the_checks_the_flags_or_the_version_counts);
    tcase_add_test(tests, the_list_keeps_other_files_until_they_are_deleted);
    suite_add_tcase(suite, tests);
    return suite;
}
