/* Text, paths, files and child processes. */
#include "support/support.h"

#include <signal.h>
#include <sys/stat.h>
#include <unistd.h>

START_TEST(untrusted_bytes_become_valid_utf8)
{
    static const char bytes[] = "Zo\xC3\xAB\r\n\x1B[0m\xE9\0\xED\xA0\x80\xE2\x82";
    Text text = {0};
    text_add_printable(&text, bytes, sizeof bytes - 1);
    ck_assert_str_eq(text.chars, "Zoë\n\uFFFD[0m\uFFFD\uFFFD\uFFFD\uFFFD\uFFFD\uFFFD\uFFFD");
    text_free(&text);
}

START_TEST(a_copy_is_cut_between_characters)
{
    char copy[4];
    copy_printable(copy, sizeof copy, "Zoë");
    ck_assert_str_eq(copy, "Zo");
    ck_assert_uint_eq(utf8_fitting("Zoë", 3), 2);
    ck_assert_uint_eq(utf8_fitting("Zoë", 4), 4);
}

START_TEST(a_cell_stays_one_cell_of_text)
{
    Text row = {0};
    text_add_cell(&row, " =1,\"2\"");
    ck_assert_str_eq(row.chars, "\"' =1,\"\"2\"\"\"");
    text_free(&row);
}

START_TEST(only_whole_finite_numbers_are_read)
{
    double number = 0;
    int whole = 0;
    ck_assert(string_to_double("-2.5e1", &number) && number == -25);
    ck_assert(!string_to_double("2,5", &number) && !string_to_double("nan", &number));
    ck_assert(!string_to_int("", &whole) && !string_to_int("3.1", &whole));
    ck_assert(!string_to_int("99999999999", &whole));
}

START_TEST(a_path_that_does_not_exist_is_still_placed)
{
    const Path folder = scratch_folder();
    ck_assert(path_is_inside(path_of("%s/new/./deeper/", folder.text).text, folder.text));
    ck_assert(!path_is_inside(path_of("%s/new/../..", folder.text).text, folder.text));
    ck_assert(!path_is_inside(path_of("%s2", folder.text).text, folder.text));
}

START_TEST(links_are_neither_listed_nor_followed_by_removal)
{
    const Path folder = scratch_folder();
    const Path outside = scratch_folder();
    write_file(path_of("%s/a/b.txt", folder.text).text, "b");
    write_file(path_of("%s/keep.txt", outside.text).text, "keep");
    ck_assert_int_eq(symlink(outside.text, path_of("%s/link", folder.text).text), 0);
    Strings files = {0};
    ck_assert(folder_list_deep(folder.text, &files, NULL));
    ck_assert_uint_eq(files.count, 1);
    ck_assert_str_eq(files.items[0], "a/b.txt");
    strings_free(&files);
    folder_remove(folder.text);
    ck_assert(!folder_exists(folder.text));
    ck_assert_str_eq(read_file(path_of("%s/keep.txt", outside.text).text), "keep");
}

START_TEST(a_failed_write_names_the_path_and_the_reason)
{
    Problem problem;
    ck_assert(!file_write(path_of("%s/missing/out.png", scratch_folder().text).text, "x", 1, &problem));
    ASSERT_HAS(problem.message, "missing/out.png: No such file or directory");
}

START_TEST(a_private_file_stays_private_when_it_is_rewritten)
{
    const Path path = path_of("%s/grades.csv", scratch_folder().text);
    write_file(path.text, "old");
    ck_assert_int_eq(chmod(path.text, 0600), 0);
    ck_assert(file_write(path.text, "new", 3, NULL));
    struct stat status;
    ck_assert_int_eq(stat(path.text, &status), 0);
    ck_assert_uint_eq(status.st_mode & 0777, 0600);
    ck_assert_str_eq(read_file(path.text), "new");
}

START_TEST(a_child_gets_its_environment_and_no_input)
{
    const ProcessOptions options = {.environment = (const char *[]){"WORD=a b", "HOME", NULL}};
    const Run run = run_words(&options, (const char *[]){"sh", "-c", "cat; echo $WORD$HOME; exit 3", NULL});
    ck_assert_int_eq(run.status, 3);
    ck_assert_str_eq(run.output, "a b\n");
}

START_TEST(a_flood_is_cut_and_stopped)
{
    Process process;
    const ProcessOptions options = {.seconds = 1, .output_limit = 10};
    ck_assert(process_run(&process, (char *[]){"yes", NULL}, &options, NULL));
    ck_assert(process.timed_out && process.output_was_cut);
    ck_assert_int_eq(process.signal, SIGKILL);
    ck_assert_str_eq(process.output.chars, "y\ny\ny\ny\ny\n");
    process_free(&process);
}

Suite *base_suite(void)
{
    Suite *suite = suite_create("base");
    TCase *tests = tcase_create("base");
    tcase_add_test(tests, untrusted_bytes_become_valid_utf8);
    tcase_add_test(tests, a_copy_is_cut_between_characters);
    tcase_add_test(tests, a_cell_stays_one_cell_of_text);
    tcase_add_test(tests, only_whole_finite_numbers_are_read);
    tcase_add_test(tests, a_path_that_does_not_exist_is_still_placed);
    tcase_add_test(tests, links_are_neither_listed_nor_followed_by_removal);
    tcase_add_test(tests, a_failed_write_names_the_path_and_the_reason);
    tcase_add_test(tests, a_private_file_stays_private_when_it_is_rewritten);
    tcase_add_test(tests, a_child_gets_its_environment_and_no_input);
    tcase_add_test(tests, a_flood_is_cut_and_stopped);
    suite_add_tcase(suite, tests);
    return suite;
}
