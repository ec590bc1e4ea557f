/* The sheets after the eighth can be handed out in any order. */
#include "course/course.h"
#include "handout/leaks.h"
#include "handout/own_course.h"

static const SheetSet CORE = 0x1FE;

static void name_a_copy(void)
{
    own_copy = scratch_folder();
}

#define HAND_OUT_HERE(sheet, ...) HOOKE("handout", sheet, own_copy.text, __VA_ARGS__)

static void hand_out(const char *sheet)
{
    ASSERT_STATUS(HOOKE("handout", sheet, own_copy.text), 0);
}

/* Whether the file is one of the sheet's, going by its name. Its scenes are numbered from 20 + 10 * sheet. */
static bool belongs_to(const char *file, int sheet)
{
    const bool is_scene = string_starts_with(file, "scenes/") || string_starts_with(file, "recorded/scenes/");
    const long tens = strtol(path_name(file), NULL, 10) / 10;
    return strstr(file, path_of("sheet%d", sheet).text) != NULL ||
           string_starts_with(file, path_of("recorded/keys/%d.", sheet).text) ||
           (is_scene && tens == sheet + 2);
}

static int count_files_of(int sheet)
{
    Strings files = {0};
    ck_assert(folder_list_deep(own_copy.text, &files, NULL));
    int count = 0;
    FOR_EACH (char *const, file, &files)
        count += belongs_to(*file, sheet);
    strings_free(&files);
    return count;
}

static void assert_copy_has(SheetSet electives, SheetSet answers)
{
    for (int sheet = HK_LAST_SHEET + 1; sheet <= LAST_SHEET; sheet++) {
        ck_assert_msg((count_files_of(sheet) > 0) == has_sheet(electives, sheet), "the files of sheet %d",
                      sheet);
        ck_assert_msg(folder_exists(in_copy(path_of("solutions/sheet%d", sheet).text)) ==
                          has_sheet(answers, sheet),
                      "the answers to sheet %d", sheet);
    }
    Text leaks = {0};
    find_leaks_except(own_copy.text, CORE | answers, &leaks);
    ck_assert_msg(leaks.length == 0, "%.1500s", leaks.chars);
}

static int latest_sheet_of_copy(void)
{
    Course course;
    ck_assert(course_open(&course, own_copy.text, NULL));
    const int latest = course.sheets.items[course.sheets.count - 1].number;
    course_free(&course);
    return latest;
}

START_TEST(a_term_can_take_them_in_any_order)
{
    hand_out("8");
    assert_copy_has(0, 0);
    SheetSet so_far = 0;
    const int order[] = {12, 9, 11, 10};
    for (size_t i = 0; i < COUNT_OF(order); i++) {
        const Run run = HOOKE("handout", path_of("%d", order[i]).text, own_copy.text);
        ASSERT_STATUS(run, 0);
        ASSERT_LACKS(run.errors, "will not work");
        assert_copy_has(so_far | only_sheet(order[i]), so_far);
        ck_assert_int_eq(latest_sheet_of_copy(), order[i]);
        /* The car needs both joints and meshes. */
        ck_assert(file_exists(in_copy("scenes/102_car.c")) == (order[i] == 10));
        so_far |= only_sheet(order[i]);
    }
}

START_TEST(a_new_copy_can_be_told_what_came_before)
{
    const Run run = HAND_OUT_HERE("10", "--after", "12");
    ASSERT_STATUS(run, 0);
    ASSERT_HAS(run.errors, "holds sheets 1 to 8, 10 and 12, with the answers to the earlier sheets");
    assert_copy_has(only_sheet(10) | only_sheet(12), only_sheet(12));
    ASSERT_HAS(IN_OWN_COPY("check", "11").errors,
               "there is no sheet 11. This copy has sheets 1 to 8, 10 and 12.");

    hand_out("10"); /* as for an erratum */
    assert_copy_has(only_sheet(10) | only_sheet(12), only_sheet(12));
}

START_TEST(the_answers_to_an_earlier_one_can_be_held_back)
{
    hand_out("11");
    ASSERT_STATUS(HAND_OUT_HERE("9", "--hold-back", "11"), 0);
    assert_copy_has(only_sheet(9) | only_sheet(11), 0);
    ASSERT_HAS(read_file(in_copy("README.md")), "sheet 11");
}

START_TEST(going_back_would_give_answers_away_and_is_refused)
{
    hand_out("11");
    hand_out("9");
    const Run again = HOOKE("handout", "11", own_copy.text);
    ASSERT_STATUS(again, 2);
    ASSERT_HAS(again.errors, "would give away the answers to sheet 9. To update the folder, name sheet 9.");
    ASSERT_STATUS(HOOKE("handout", "8", own_copy.text), 2);
    assert_copy_has(only_sheet(9) | only_sheet(11), only_sheet(11));
}

START_TEST(a_bad_list_of_earlier_sheets_is_refused)
{
    ASSERT_HAS(HAND_OUT_HERE("10", "--after", "9,19").errors, "there is no sheet 19");
    ASSERT_HAS(HAND_OUT_HERE("7", "--after", "9").errors, "--after is for the sheets after 8");
    ck_assert(!file_exists(in_copy(".handout")));

    hand_out("9");
    replace_in_file(in_copy(".electives"), "sheet = 9", "sheet = nine");
    ASSERT_HAS(HOOKE("handout", "10", own_copy.text).errors,
               ".electives:3: \"nine\" is not the number of a sheet");
}

START_TEST(the_page_of_projects_has_only_those_that_the_copy_allows)
{
    hand_out("10");
    const char *page = read_file(in_copy("worksheets/projects.md"));
    ASSERT_HAS(page, "sheet10/README.md");
    for (int sheet = HK_LAST_SHEET + 1; sheet <= LAST_SHEET; sheet++)
        if (sheet != 10)
            ASSERT_LACKS(page, path_of("<!-- sheet %d -->", sheet).text);
}

START_TEST(the_students_own_scene_has_every_sheet_of_the_copy)
{
    ASSERT_STATUS(HAND_OUT_HERE("9", "--after", "11"), 0);
    replace_in_file(
        in_copy("scenes/26_your_own.c"), "HK_BODY(world, .name = \"floor\"",
        "HK_BODY(world, .name = \"pill\", .shape = hk_capsule(0.5f, 1), .mass = 1, .position.y = 3);\n"
        "HK_BODY(world, .name = \"floor\"");
    const Run run = IN_OWN_COPY("trace", "26", "--seconds", "0");
    ASSERT_STATUS(run, 0);
    ASSERT_HAS(run.output, ",pill,");
}

START_TEST(a_scene_that_needs_a_missing_sheet_says_which)
{
    hand_out("12");
    replace_in_file(in_copy("scenes/26_your_own.c"), "{EARLIER_ELECTIVES}", "{10}");
    ASSERT_HAS(IN_OWN_COPY("trace", "26").errors,
               "scene 26 needs sheet 10, which this copy does not have yet");
}

Suite *electives_suite(void)
{
    TCase *tests = tcase_create("electives");
    tcase_add_checked_fixture(tests, name_a_copy, NULL);
    tcase_add_test(tests, a_term_can_take_them_in_any_order);
    tcase_add_test(tests, a_new_copy_can_be_told_what_came_before);
    tcase_add_test(tests, the_answers_to_an_earlier_one_can_be_held_back);
    tcase_add_test(tests, going_back_would_give_answers_away_and_is_refused);
    tcase_add_test(tests, a_bad_list_of_earlier_sheets_is_refused);
    tcase_add_test(tests, the_page_of_projects_has_only_those_that_the_copy_allows);
    tcase_add_test(tests, the_students_own_scene_has_every_sheet_of_the_copy);
    tcase_add_test(tests, a_scene_that_needs_a_missing_sheet_says_which);
    Suite *suite = suite_create("electives");
    suite_add_tcase(suite, tests);
    return suite;
}
