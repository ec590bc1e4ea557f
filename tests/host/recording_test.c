/* Keys and references are recorded again when the framework code that makes them changes, and only then. */
#include "fixture.h"

#include "host/recording/stamps.h"

/* If this fails, a folder has moved. Until the list in stamps.c is updated, changes in it record nothing. */
START_TEST(every_folder_that_recordings_depend_on_exists)
{
    for (const RecordingDependency *each = recording_dependencies; each->folder != NULL; each++) {
        Strings files = {0};
        ck_assert_msg(folder_list_deep(each->folder, &files, NULL) && files.count > 0,
                      "%s is missing or empty", each->folder);
        strings_free(&files);
    }
}
END_TEST

static const struct {
    const char *file;
    bool records_keys;
    bool records_references;
} CHANGES[] = {
    {"framework/checker/key/new.c", true, false},   {"framework/physics/solver/new.c", false, true},
    {"framework/host/recording/new.c", true, true}, {"framework/base/new.c", true, true},
    {"framework/viewer/new.c", false, false},
};

START_TEST(a_change_to_the_framework_records_what_it_can_affect)
{
    const Path root = small_course();
    ASSERT_STATUS(RUN_IN(root.text, hooke_program(), "record"), 0);
    for (size_t i = 0; i < COUNT_OF(CHANGES); i++) {
        write_file(path_of("%s/%s", root.text, CHANGES[i].file).text, "/* changed */\n");
        const Run run = RUN_IN(root.text, hooke_program(), "record");
        ASSERT_STATUS(run, 0);
        ck_assert_msg((strstr(run.errors, "1.3.key") != NULL) == CHANGES[i].records_keys &&
                          (strstr(run.errors, "02.run") != NULL) == CHANGES[i].records_references,
                      "after a change to %s:\n%.1500s", CHANGES[i].file, run.errors);
    }
}
END_TEST

Suite *recording_suite(void)
{
    Suite *suite = suite_create("recording");
    TCase *tests = tcase_create("recording");
    tcase_add_test(tests, every_folder_that_recordings_depend_on_exists);
    tcase_add_test(tests, a_change_to_the_framework_records_what_it_can_affect);
    suite_add_tcase(suite, tests);
    return suite;
}
