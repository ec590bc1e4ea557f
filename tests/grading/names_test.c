/* The names that course systems, browsers and students give to files. */
#include "classroom.h"

#include "grading/charset.h"
#include "grading/out_folder.h"
#include "grading/submissions/names.h"

static const struct {
    bool (*read)(const char *name, Label *label);
    const char *given;
    const char *id, *name, *file;
    bool late;
} labels[] = {
    {label_from_moodle, "Ada Lovelace_12_assignsubmission_file", "12", "Ada Lovelace", "", false},
    {label_from_moodle, "Ada Lovelace_12_assignsubmission_file_", "12", "Ada Lovelace", "", false},
    {label_from_moodle, "Núñez, José_7_assignsubmission_file_my_rope.c", "7", "Núñez, José", "my_rope.c",
     false},
    {label_from_moodle, "Team_2_B_31_assignsubmission_onlinetext", "31", "Team_2_B", "", false},
    {label_from_canvas, "lovelaceada_12_345_spring.c", "12", "lovelaceada", "spring.c", false},
    {label_from_canvas, "lovelaceada_LATE_12_345_3_1_spring.c", "12", "lovelaceada", "3_1_spring.c", true},
    {label_from_canvas, "de_morgan_8_9_lab.tar-1.gz", "8", "de_morgan", "lab.tar-1.gz", false},
    {label_from_canvas, "anon_x7Kq2_345_rope.c", "x7Kq2", "anonymous", "rope.c", false},
    {label_from_canvas, "LATE_anon_44_345_rope.c", "44", "anonymous", "rope.c", true},
    {label_from_canvas, "lovelaceada_12_link.html", "12", "lovelaceada", "link.html", false},
};

START_TEST(labels_give_id_name_and_file)
{
    Label label;
    ck_assert(labels[_i].read(labels[_i].given, &label));
    ck_assert_str_eq(label.id, labels[_i].id);
    ck_assert_str_eq(label.name, labels[_i].name);
    ck_assert_str_eq(label.file, labels[_i].file);
    ck_assert(label.late == labels[_i].late);
}
END_TEST

START_TEST(plain_names_are_no_labels)
{
    const char *const names[] = {
        "ada", "ada_12.zip", "ada_12_final.zip", "submission_12", "_assignsubmission_file", ""};
    Label label;
    for (size_t i = 0; i < COUNT_OF(names); i++)
        ck_assert_msg(!label_from_moodle(names[i], &label) && !label_from_canvas(names[i], &label), "%s",
                      names[i]);
}
END_TEST

static const struct {
    const char *name;
    Likeness likeness;
    long copy;
} likenesses[] = {
    {"spring.c", NAME_EXACT, 0},
    {"Spring.C", NAME_COPIED, 0},
    {"spring-1.c", NAME_COPIED, 1},
    {"spring (12).c", NAME_COPIED, 12},
    {"spring - Copy.c", NAME_COPIED, 0},
    {"spring.c.txt", NAME_COPIED, 0},
    {"spring.c.c", NAME_COPIED, 0},
    {"ada_spring.c", NAME_WITHIN, 0},
    {"spring2.c", NAME_WITHIN, 0},
    {"spring_old.c", NAME_WITHIN, 0},
    {"spring.h", UNLIKE, 0},
    {"spring.c.bak", UNLIKE, 0},
    {"spring.c~", UNLIKE, 0},
    {"rope.c", UNLIKE, 0},
};

START_TEST(copies_of_a_name_are_known)
{
    long copy = -1;
    ck_assert_int_eq(name_likeness(likenesses[_i].name, "spring.c", &copy), likenesses[_i].likeness);
    ck_assert_int_eq(copy, likenesses[_i].copy);
}
END_TEST

static void check_any_name(const char *name)
{
    Label label;
    bool (*const readers[])(const char *, Label *) = {label_from_moodle, label_from_canvas};
    for (size_t i = 0; i < COUNT_OF(readers); i++)
        if (readers[i](name, &label) &&
            !(label.id[0] != '\0' && strstr(name, label.id) != NULL && string_ends_with(name, label.file)))
            ck_abort_msg("a wrong label for %s", name);
    long copy = 0;
    if (name_likeness(name, "spring.c", &copy) != UNLIKE && !is_source_name(name))
        ck_abort_msg("%s would be graded but not read", name);
    char *id =
        decode_name(name, is_archive_name(name) || is_clutter(name) ? WINDOWS_ZIP_NAMES : WINDOWS_TEXT);
    Text again = {0};
    text_add_printable(&again, id, strlen(id));
    const Path folder = student_folder_name(id);
    if (!string_is(text_string(&again), id) || strchr(id, '\n') != NULL || folder.text[0] == '.' ||
        folder.text[0] == '\0' || strchr(folder.text, '/') != NULL || strlen(folder.text) > LONGEST_NAME)
        ck_abort_msg("an unsafe id or folder for %s", name);
    text_free(&again);
    free(id);
}

START_TEST(fuzzed_names_give_sound_labels_and_safe_folders)
{
    for (int round = 0, rounds = fuzz_rounds(10000); round < rounds; round++) {
        const size_t pick = (size_t)round / 2;
        Text name = {0};
        text_add(&name, round % 2 == 0 ? labels[pick % COUNT_OF(labels)].given
                                       : likenesses[pick % COUNT_OF(likenesses)].name);
        mutate(&name, (uint64_t)round);
        check_any_name(text_string(&name));
        text_free(&name);
    }
}
END_TEST

START_TEST(no_id_takes_a_report_s_place_or_another_s_folder)
{
    ck_assert_str_eq(student_folder_name("Núñez, José").text, "Núñez, José");
    ck_assert_str_ne(student_folder_name("index.html").text, "index.html");
    ck_assert_str_ne(student_folder_name("a/b").text, student_folder_name("a:b").text);
}
END_TEST

Suite *names_suite(void)
{
    TCase *tests = tcase_create("names");
    tcase_add_loop_test(tests, labels_give_id_name_and_file, 0, COUNT_OF(labels));
    tcase_add_test(tests, plain_names_are_no_labels);
    tcase_add_loop_test(tests, copies_of_a_name_are_known, 0, COUNT_OF(likenesses));
    tcase_add_test(tests, fuzzed_names_give_sound_labels_and_safe_folders);
    tcase_add_test(tests, no_id_takes_a_report_s_place_or_another_s_folder);
    Suite *suite = suite_create("names");
    suite_add_tcase(suite, tests);
    return suite;
}
