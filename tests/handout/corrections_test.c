/* A stub is corrected after students have cloned the handout and begun to work. */
#include "handout/own_course.h"

#define GIT_IN(folder, ...)                                                                                \
    ASSERT_STATUS(RUN_IN(folder, "git", "-c", "user.name=Test", "-c", "user.email=test@example.org", "-c", \
                         "commit.gpgsign=false", __VA_ARGS__),                                             \
                  0)

static const char STUB[] = "assignments/sheet1/force.c";
static const char INCLUDE[] = "#include <hooke/hooks.h>";

static const char *publish(void)
{
    const char *said = HAND_OUT("1", NULL);
    GIT_IN(own_copy.text, "add", "--all");
    GIT_IN(own_copy.text, "commit", "-q", "-m", "Hand out");
    return said;
}

/* Only sheet 1 stays, so that there is little to record after a correction. */
static void start_term(void)
{
    start_own_course();
    ASSERT_STATUS(RUN_IN(own_course.text, "sh", "-c",
                         "rm -r worksheets/sheet[2-9] worksheets/sheet1? scenes/0[13-9]_* scenes/[12]*.c"),
                  0);
    replace_in_file(in_course("solutions/sheet1/force.c"), INCLUDE,
                    "#include <hooke/hooks.h> /* in pounds */");
}

static Path clone_of_first_handout(void)
{
    GIT_IN(own_copy.text, "init", "-q", "-b", "main");
    publish();
    const Path clone = scratch_folder();
    GIT_IN(clone.text, "clone", "-q", own_copy.text, ".");
    return clone;
}

static void correct(const char *old, const char *replacement)
{
    replace_in_file(in_course("solutions/sheet1/force.c"), old, replacement);
}

static const char *check_in(const Path *folder)
{
    return RUN_IN(folder->text, hooke_program(), "check", "1.3").output;
}

START_TEST(a_correction_reaches_a_student_without_a_conflict)
{
    const Path edited = clone_of_first_handout();
    const Path committed = scratch_folder();
    GIT_IN(committed.text, "clone", "-q", own_copy.text, ".");
    const Path *const clones[] = {&edited, &committed};
    for (size_t i = 0; i < COUNT_OF(clones); i++)
        replace_in_file(path_of("%s/%s", clones[i]->text, STUB).text, "pounds */\n",
                        "pounds */\n/* Mine. */\n");
    GIT_IN(committed.text, "commit", "-q", "-a", "-m", "Start");
    const char *mine = read_file(path_of("%s/%s", edited.text, STUB).text);

    correct("pounds", "kilos");
    ASSERT_HAS(publish(), "run this again.\n  assignments/sheet1/force.c\n");
    correct("kilos", "newtons");
    ASSERT_LACKS(publish(), "may hold answers");
    for (size_t i = 0; i < COUNT_OF(clones); i++) {
        GIT_IN(clones[i]->text, "pull", "-q", "--no-rebase", "--no-edit");
        const Path file = path_of("%s/%s", clones[i]->text, STUB);
        ck_assert_str_eq(read_file(file.text), mine);
        ASSERT_HAS(read_file(path_of("%s/README.md", clones[i]->text).text),
                   "stub of task 1.3 has been corrected");
        ASSERT_HAS(check_in(clones[i]), "was  #include <hooke/hooks.h> /* in pounds */\n"
                                        "      now  #include <hooke/hooks.h> /* in newtons */\n"
                                        "    Make the same change");
        replace_in_file(file.text, "pounds", "newtons");
        ASSERT_LACKS(check_in(clones[i]), "corrected");
    }
}

START_TEST(a_student_who_has_not_started_resets_the_file)
{
    const Path clone = clone_of_first_handout();
    correct("pounds", "newtons");
    publish();
    GIT_IN(clone.text, "pull", "-q");
    ASSERT_HAS(check_in(&clone), "take the new one: ./hooke reset 1.3");
    ASSERT_LACKS(check_in(&clone), "The file has changed");
    ASSERT_STATUS(RUN_IN(clone.text, hooke_program(), "reset", "1.3"), 0);
    ASSERT_HAS(read_file(path_of("%s/%s", clone.text, STUB).text), "newtons");
    ASSERT_LACKS(check_in(&clone), "corrected");

    folder_remove(in_copy(STUB));
    ASSERT_LACKS(publish(), "corrected");
    ASSERT_HAS(read_file(in_copy(STUB)), "newtons");
}

START_TEST(leaving_a_task_out_later_takes_nobodys_file_away)
{
    const Path clone = clone_of_first_handout();
    const Path file = path_of("%s/%s", clone.text, STUB);
    write_file(file.text, "Mine.");
    leave_out_task("1.3");
    publish();
    GIT_IN(clone.text, "pull", "-q");
    ck_assert_str_eq(read_file(file.text), "Mine.");
}

START_TEST(without_git_the_stub_is_replaced_and_the_correction_is_still_shown)
{
    HAND_OUT("1", NULL);
    const char *first = read_file(in_copy(STUB));
    correct("pounds", "newtons");
    HAND_OUT("1", NULL);
    ASSERT_HAS(read_file(in_copy(STUB)), "newtons");
    write_file(in_copy(STUB), first);
    ASSERT_HAS(check_in(&own_copy), "now  #include <hooke/hooks.h> /* in newtons */");
}

Suite *corrections_suite(void)
{
    TCase *tests = tcase_create("corrections");
    tcase_add_checked_fixture(tests, start_term, NULL);
    tcase_add_test(tests, a_correction_reaches_a_student_without_a_conflict);
    tcase_add_test(tests, a_student_who_has_not_started_resets_the_file);
    tcase_add_test(tests, leaving_a_task_out_later_takes_nobodys_file_away);
    tcase_add_test(tests, without_git_the_stub_is_replaced_and_the_correction_is_still_shown);
    Suite *suite = suite_create("corrections");
    suite_add_tcase(suite, tests);
    return suite;
}
