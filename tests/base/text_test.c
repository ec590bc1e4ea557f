/* Text and the helpers for strings. */
#include "support/support.h"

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

START_TEST(a_csv_cell_is_quoted_and_is_never_a_formula)
{
    Text row = {0};
    text_add_cell(&row, " =1,\"2\"");
    ck_assert_str_eq(row.chars, "\"' =1,\"\"2\"\"\"");
    text_free(&row);
}

START_TEST(a_search_for_bytes_looks_past_zeros_and_up_to_the_end)
{
    const Text text = {.chars = "ab\0aab", .length = 6};
    ck_assert(text_contains_bytes(&text, "ab", 3));
    ck_assert(text_contains_bytes(&text, "aab", 3));
    ck_assert(!text_contains_bytes(&text, "aab", 4));
    ck_assert(!text_contains_bytes(&text, "ba", 2));
    ck_assert(!text_contains_bytes(&(Text){0}, "a", 1));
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

Suite *text_suite(void)
{
    Suite *suite = suite_create("text");
    TCase *tests = tcase_create("text");
    tcase_add_test(tests, untrusted_bytes_become_valid_utf8);
    tcase_add_test(tests, a_copy_is_cut_between_characters);
    tcase_add_test(tests, a_csv_cell_is_quoted_and_is_never_a_formula);
    tcase_add_test(tests, a_search_for_bytes_looks_past_zeros_and_up_to_the_end);
    tcase_add_test(tests, only_whole_finite_numbers_are_read);
    suite_add_tcase(suite, tests);
    return suite;
}
