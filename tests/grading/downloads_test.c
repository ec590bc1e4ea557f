/* Every layout of a class's submissions, both zipped and unpacked, and the limits on one student's
 * submission. */
#include "classroom.h"

#include "grading/submissions/archive_reader.h"
#include "grading/submissions/read_uploads.h"

#include <unistd.h>

/* Returns a line "id|name|files|notes" for each student, followed by the warnings, and by the reason if
 * the whole download was refused. */
static const char *results(const char *path)
{
    const Path scratch = scratch_folder();
    Students students;
    Problem problem = {""};
    Text lines = {0};
    const bool found = students_find(&students, path, scratch.text, UNPACK_CODE, &problem);
    FOR_EACH (Student, student, &students.all) {
        SubmittedFiles files = {0};
        Problem failure;
        if (read_uploads(student, scratch.text, &files, &student->notes, &failure) == INTAKE_FAILED)
            NOTE(&student->notes, "No mark: %s", failure.message);
        text_printf(&lines, "%s|%s|", student->id, student->name);
        FOR_EACH (const SubmittedFile, file, &files)
            text_printf(&lines, "%s%s", file == files.items ? "" : " ", file->path);
        text_add(&lines, "|");
        FOR_EACH (char *const, note, &student->notes.lines)
            text_add(&lines, *note);
        text_add(&lines, "\n");
        submitted_files_free(&files);
    }
    FOR_EACH (char *const, warning, &students.warnings)
        text_printf(&lines, "%s\n", *warning);
    const char *result = formatted("%.30000s%s", text_string(&lines), found ? "" : problem.message);
    text_free(&lines);
    students_free(&students);
    folder_remove(scratch.text);
    return result;
}

static const char *in_scratch(const char *name)
{
    return formatted("%s/%s", scratch_folder().text, name);
}

static void assert_read_in_each_form(const TestEntry entries[], const char *expected)
{
    const char *const archives[] = {"download.zip", "download.tar.gz", "download.7z"};
    for (size_t i = 0; i < COUNT_OF(archives); i++) {
        const char *archive = in_scratch(archives[i]);
        pack_archive(archive, entries);
        ck_assert_str_eq(results(archive), expected);
    }
    const Path folder = scratch_folder();
    for (const TestEntry *entry = entries; entry->name != NULL; entry++) {
        const char *path = formatted("%s/%s", folder.text, entry->name);
        if (entry->from != NULL)
            ck_assert(file_copy(entry->from, path, NULL));
        else if (!string_ends_with(path, "/"))
            write_file(path, entry->text != NULL ? entry->text : "");
    }
    ck_assert_str_eq(results(folder.text), expected);
}

#define ASSERT_READ(expected, ...) \
    assert_read_in_each_form((const TestEntry[]){__VA_ARGS__, {.name = NULL}}, expected)

static const char *small_archive(const char *name)
{
    const char *path = in_scratch(name);
    PACK(path, {.name = "./lab/rope.c", .text = "int rope;"});
    return path;
}

START_TEST(a_plain_folder_has_folders_clones_and_archives)
{
    ASSERT_READ("ada|ada|spring.c|\nbo b|bo b|bo b.tar.gz/lab/rope.c|\nclone|clone|src/rope.c|\n"
                "list.pdf is neither a folder nor an archive, and was left out.\n",
                {.name = "ada/spring.c"}, {.name = "bo b.tar.gz", .from = small_archive("a.tar.gz")},
                {.name = "clone/.git/rope.c"}, {.name = "clone/src/rope.c"}, {.name = "list.pdf"},
                {.name = ".DS_Store"}, {.name = "__MACOSX/ada/._spring.c"});
}
END_TEST

START_TEST(moodle_downloads_in_old_new_and_flat_form)
{
    ASSERT_READ(
        "3|Li Wei|rope.c|\n4|Li Wei|lab.zip/lab/rope.c spring.c|\n5|Müller, Zoë 李|spring.c|\n6|Only "
        "Text||\n",
        {.name = "Course-Sheet 3/"}, {.name = "Course-Sheet 3/Li Wei_3_assignsubmission_file_/rope.c"},
        {.name = "Course-Sheet 3/Li Wei_3_assignsubmission_onlinetext_/onlinetext.html"},
        {.name = "Course-Sheet 3/Li Wei_4_assignsubmission_file_lab.zip", .from = small_archive("a.zip")},
        {.name = "Course-Sheet 3/Li Wei_4_assignsubmission_file_spring.c"},
        {.name = "Course-Sheet 3/Müller, Zoë 李_5_assignsubmission_file/spring.c"},
        {.name = "Course-Sheet 3/Only Text_6_assignsubmission_onlinetext/onlinetext.html"});
    ASSERT_READ("3|. Alone|rope.c|\n", {.name = ". Alone_3_assignsubmission_file/rope.c"});
    ASSERT_READ("3|.NET|rope.c|\n", {.name = ".NET_3_assignsubmission_file/rope.c"},
                {.name = "._Bo_4_assignsubmission_file_rope.c"});
}
END_TEST

START_TEST(a_canvas_download_is_sorted_by_user_id)
{
    ASSERT_READ("x7K|anonymous|rope.c|\n11|doejane|spring-1.c lab.tar-1.gz/lab/rope.c|Handed in "
                "late.\n12|roerick||\n",
                {.name = "doejane_LATE_11_901_spring-1.c"},
                {.name = "doejane_LATE_11_902_lab.tar-1.gz", .from = small_archive("a.tar.gz")},
                {.name = "anon_x7K_903_rope.c"}, {.name = "roerick_12_904_essay.pdf"});
}
END_TEST

START_TEST(a_course_s_own_way_of_naming_is_not_taken_for_canvas_s)
{
    const char *archive = small_archive("a.zip");
    ASSERT_READ("Lab_3_41_Ada|Lab_3_41_Ada|Lab_3_41_Ada.zip/lab/rope.c|\n"
                "Lab_3_42_Bo|Lab_3_42_Bo|Lab_3_42_Bo.zip/lab/rope.c|\n",
                {.name = "Lab_3_41_Ada.zip", .from = archive}, {.name = "Lab_3_42_Bo.zip", .from = archive});
    const char *one_deviates = in_scratch("class.zip");
    PACK(one_deviates, {.name = "Lab_3_41_Ada.zip", .from = archive},
         {.name = "Lab_3_42_Bo.zip", .from = archive}, {.name = "Lab_3_43_Cy.zip", .from = archive},
         {.name = "Lab_03_44_Di.zip", .from = archive});
    ASSERT_HAS(results(one_deviates), "\nLab_3_42_Bo|Lab_3_42_Bo|Lab_3_42_Bo.zip/lab/rope.c|\n");
}
END_TEST

START_TEST(two_names_under_one_canvas_id_are_kept_apart)
{
    ASSERT_READ("1|lab|rope.c|\n1-team|team|rope.c spring.c|Another submission has the same id.\n",
                {.name = "lab_1_11_rope.c"}, {.name = "team_1_12_rope.c"}, {.name = "team_1_13_spring.c"});
}
END_TEST

START_TEST(a_canvas_group_s_name_may_end_in_a_number)
{
    ASSERT_READ("11|lab_1|rope.c|\n12|team_1|rope.c spring.c|\n", {.name = "lab_1_11_90_rope.c"},
                {.name = "team_1_12_91_rope.c"}, {.name = "team_1_12_92_spring.c"});
}
END_TEST

/* This is the layout in which the autograder passes on each submission. */
START_TEST(a_dated_picture_is_not_taken_for_a_canvas_download)
{
    const char *const works[] = {"rope.c", "assignments/sheet3/rope.c"};
    for (size_t i = 0; i < COUNT_OF(works); i++) {
        const Path folder = scratch_folder();
        write_file(formatted("%s/ada/%s", folder.text, works[i]), "");
        write_file(formatted("%s/ada/Screenshot_2027_05_03.png", folder.text), "");
        ck_assert_str_eq(results(folder.text), formatted("ada|ada|%s|\n", works[i]));
    }
}
END_TEST

static const char gradescope_list[] =
    "---\nsubmission_1:\n  :submitters:\n  - :name: José Núñez\n    :sid: '0042'\n"
    "    :email: jose@example.org\n  - :name: Ada\n    :sid:\n"
    "    :email: ada@example.org\n  :score: 0.0\n...\n  :history:\n"
    "  - :submitters:\n    - :name: Earlier Partner\n      :sid: '9'\n"
    "submission_2:\n  :results: {tests: [{name: x}]}\n  :submitters:\n"
    "  - :name: Bo\n    :sid: 7\n...\n";

START_TEST(a_gradescope_export_gives_each_submitter_a_row)
{
    ASSERT_READ("0042|José Núñez|rope.c|Handed in by a team of 2.\nada@example.org|Ada|rope.c|Handed in by a "
                "team of 2.\n"
                "7|Bo|spring.c|\nsubmission_3|submission_3|rope.c|\n",
                {.name = "assignment_5_export/submission_1/rope.c"},
                {.name = "assignment_5_export/submission_2/spring.c"},
                {.name = "assignment_5_export/submission_3/rope.c"},
                {.name = "assignment_5_export/submission_metadata.yml", .text = gradescope_list});
}
END_TEST

START_TEST(a_submitter_without_a_folder_is_named)
{
    ASSERT_READ("7|Bo|spring.c|\nListed in submission_metadata.yml, but without a folder, and so left out: "
                "José Núñez, Ada.\n",
                {.name = "submission_2/spring.c"},
                {.name = "submission_metadata.yml", .text = gradescope_list});
}
END_TEST

START_TEST(one_student_s_work_is_a_class_of_one)
{
    const char *archive = in_scratch("ada.zip");
    PACK(archive, {.name = "assignments/sheet3/rope.c"});
    ck_assert_str_eq(results(archive), "ada|ada|ada.zip/assignments/sheet3/rope.c|\n");
}
END_TEST

START_TEST(a_zip_from_windows_keeps_its_names)
{
    const char *archive = in_scratch("class.zip");
    PACK(archive, {.name = "M#ller\\src\\rope.c"}, {.name = "Ada\\rope.c"});
    Text bytes = {0};
    ck_assert(file_read(archive, &bytes, NULL));
    for (size_t i = 0; i + 4 < bytes.length; i++)
        if (memcmp(bytes.chars + i, "M#ll", 4) == 0)
            bytes.chars[i + 1] = '\x81';
    ck_assert(file_write_text(archive, &bytes, NULL));
    text_free(&bytes);
    ck_assert_str_eq(results(archive), "Ada|Ada|rope.c|\nMüller|Müller|src/rope.c|\n");
}
END_TEST

START_TEST(a_bad_entry_in_a_download_costs_its_owner_alone)
{
    const char *archive = in_scratch("class.zip");
    PACK(archive, {.name = "a/../../out.c"}, {.name = "a/rope.c"},
         {.name = "b/rope.c", .link = "../d/rope.c"}, {.name = "c/film.mov", .zeros = MAX_UNPACKED_BYTES + 1},
         {.name = "d/rope.c"}, {.name = "d/hooke", .link = "build/hooke"}, {.name = "../e.c"});
    const char *found = results(archive);
    ASSERT_HAS(found, "a|a||The submission was refused: the path of the entry a/../../out.c leads outside");
    ASSERT_HAS(found, "b|b||The submission was refused: b/rope.c is a link");
    ASSERT_HAS(found, "c|c||The submission was refused: its unpacked size is over the limit of 256 MB");
    ASSERT_HAS(found, "d|d|rope.c|\n");
    ASSERT_HAS(found, "entry ../e.c was refused");
}
END_TEST

START_TEST(a_damaged_entry_in_a_download_costs_its_owner_alone)
{
    const char *archive = in_scratch("class.zip");
    PACK(archive, {.name = "a/rope.c", .text = answer("rope.c")},
         {.name = "b/rope.c", .text = answer("rope.c")});
    Text bytes = {0};
    ck_assert(file_read(archive, &bytes, NULL));
    memset(bytes.chars + 100, 0xFF, 50);
    ck_assert(file_write_text(archive, &bytes, NULL));
    text_free(&bytes);
    ASSERT_HAS(results(archive), "a|a||The submission was refused: a/rope.c is damaged");
    ASSERT_HAS(results(archive), "b|b|rope.c|\n");
}
END_TEST

START_TEST(unusable_downloads_say_why)
{
    ASSERT_HAS(results(in_scratch("missing")), "there is no folder or archive");
    ASSERT_HAS(results(scratch_folder().text), "holds no submissions");
    const char *page = in_scratch("login.zip");
    write_file(page, "<html>Please log in</html>");
    ASSERT_HAS(results(page), "as an archive");
    const char *list = in_scratch("submission_metadata.yml");
    write_file(list, "submission_1:\n  :submitters: [\n");
    ASSERT_HAS(results(path_folder(list).text), "submission_metadata.yml is damaged");
}
END_TEST

START_TEST(nesting_is_allowed_up_to_its_limit)
{
    const char *inner = small_archive("1.zip");
    for (int depth = 2; depth <= MAX_NESTED_ARCHIVES + 1; depth++) {
        const char *outer = in_scratch("ada.zip");
        PACK(outer, {.name = "in.zip", .from = inner});
        ASSERT_HAS(results(path_folder(outer).text),
                   depth <= MAX_NESTED_ARCHIVES ? "/lab/rope.c|\n" : "nested deeper");
        inner = outer;
    }
}
END_TEST

START_TEST(entries_are_allowed_up_to_their_limit)
{
    TestEntry *entries = NEW_ARRAY(TestEntry, MAX_ENTRIES + 2);
    const char *archive = in_scratch("ada.tar");
    for (size_t count = MAX_ENTRIES; count <= MAX_ENTRIES + 1; count++) {
        for (size_t i = 0; i < count; i++)
            entries[i].name = i == 0 ? "rope.c" : "data";
        pack_archive(archive, entries);
        ASSERT_HAS(results(path_folder(archive).text),
                   count == MAX_ENTRIES ? "rope.c|\n" : "limit of 20000 entries");
    }
    free(entries);
}
END_TEST

START_TEST(oversized_sources_long_paths_and_links_in_folders_are_named)
{
    const Path folder = scratch_folder();
    PACK(formatted("%s/big.zip", folder.text), {.name = "spring.c", .zeros = MAX_SOURCE_FILE_BYTES + 1},
         {.name = "rope.c"});
    PACK(formatted("%s/long.zip", folder.text), {.name = formatted("%05000d/rope.c", 1)});
    write_file(formatted("%s/linked/rope.c", folder.text), "");
    ck_assert_int_eq(symlink("../big.zip", formatted("%s/linked/spring.c", folder.text)), 0);
    const char *found = results(folder.text);
    ASSERT_HAS(found, "big|big|big.zip/rope.c|big.zip/spring.c is over the limit of 1 MB");
    ASSERT_HAS(found, "long|long||The submission was refused: it holds a path longer");
    ASSERT_HAS(found, "linked|linked||The submission was refused: spring.c is a link");
}
END_TEST

/* Whatever the bytes are, the result must be either students or a reason. */
START_TEST(fuzzed_downloads_and_lists_do_no_harm)
{
    const char *archive = in_scratch("class.zip");
    PACK(archive, {.name = "w/A_1_assignsubmission_file/rope.c", .text = "int rope;"},
         {.name = "w/B_2_assignsubmission_file_lab.zip", .from = small_archive("a.zip")});
    const char *list = in_scratch("submission_metadata.yml");
    write_file(formatted("%s/submission_1/rope.c", path_folder(list).text), "");
    Text originals[2] = {{0}};
    ck_assert(file_read(archive, &originals[0], NULL));
    text_add(&originals[1], gradescope_list);
    for (int round = 0, rounds = fuzz_rounds(600); round < rounds; round++) {
        Text bytes = {0};
        text_add_bytes(&bytes, originals[round % 2].chars, originals[round % 2].length);
        mutate(&bytes, (uint64_t)round);
        ck_assert(file_write_text(round % 2 == 0 ? archive : list, &bytes, NULL));
        text_free(&bytes);
        ck_assert_str_ne(results(round % 2 == 0 ? archive : path_folder(list).text), "");
    }
    text_free(&originals[0]);
    text_free(&originals[1]);
}
END_TEST

Suite *downloads_suite(void)
{
    TCase *tests = tcase_create("downloads");
    tcase_add_test(tests, a_plain_folder_has_folders_clones_and_archives);
    tcase_add_test(tests, moodle_downloads_in_old_new_and_flat_form);
    tcase_add_test(tests, a_canvas_download_is_sorted_by_user_id);
    tcase_add_test(tests, a_course_s_own_way_of_naming_is_not_taken_for_canvas_s);
    tcase_add_test(tests, two_names_under_one_canvas_id_are_kept_apart);
    tcase_add_test(tests, a_canvas_group_s_name_may_end_in_a_number);
    tcase_add_test(tests, a_dated_picture_is_not_taken_for_a_canvas_download);
    tcase_add_test(tests, a_gradescope_export_gives_each_submitter_a_row);
    tcase_add_test(tests, a_submitter_without_a_folder_is_named);
    tcase_add_test(tests, one_student_s_work_is_a_class_of_one);
    tcase_add_test(tests, a_zip_from_windows_keeps_its_names);
    tcase_add_test(tests, a_bad_entry_in_a_download_costs_its_owner_alone);
    tcase_add_test(tests, a_damaged_entry_in_a_download_costs_its_owner_alone);
    tcase_add_test(tests, unusable_downloads_say_why);
    tcase_add_test(tests, nesting_is_allowed_up_to_its_limit);
    tcase_add_test(tests, entries_are_allowed_up_to_their_limit);
    tcase_add_test(tests, oversized_sources_long_paths_and_links_in_folders_are_named);
    tcase_add_test(tests, fuzzed_downloads_and_lists_do_no_harm);
    Suite *suite = suite_create("downloads");
    suite_add_tcase(suite, tests);
    return suite;
}
