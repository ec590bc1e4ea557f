/* The example game, played from a script; and the page that documents the API. */
#include "support/support.h"

#include <ctype.h>

static Run play(const char *shots)
{
    const Path script = path_of("%s/shots.txt", scratch_folder().text);
    const Path game = path_of("%s/tests/api/topple", path_folder(path_of_self()).text);
    write_file(script.text, shots);
    return RUN("sh", "-c", "exec \"$0\" < \"$1\"", game.text, script.text);
}

START_TEST(the_game_can_be_won)
{
    const Run run = play(read_file("examples/topple-win.txt"));
    ASSERT_STATUS(run, 0);
    ASSERT_HAS(run.output, "Vases left: 2");
    ASSERT_HAS(run.output, "You win");
    ASSERT_HAS(run.output, "####");
    ASSERT_LACKS(run.output, "\033");
    ck_assert_str_eq(run.errors, "");
}

START_TEST(misses_lose_it_and_nonsense_costs_no_shot)
{
    const Run run = play("10 1\nfire!\n45 nan\n45 900\n10 1\n10 1\n10 1\n10 1\n10 1\n");
    ASSERT_STATUS(run, 1);
    ASSERT_HAS(run.output, "Give an angle from 0 to 90");
    ASSERT_HAS(run.output, "Shot 5 of 5");
    ASSERT_LACKS(run.output, "Vases left: 2");
    ASSERT_HAS(run.output, "The vases win.");
}

/* Writes the page's block of C that starts with this #include, which is a whole file. */
static void write_example(const char *path, const char *header)
{
    const char *start = strstr(read_file("docs/api.md"), path_of("```c\n#include <%s>", header).text);
    ck_assert_ptr_nonnull(start);
    start = strchr(start, '#');
    ck_assert(file_write(path, start, (size_t)(strstr(start, "```") - start), NULL));
}

START_TEST(the_manuals_first_program_prints_what_it_says)
{
    const Path source = path_of("%s/drop.c", scratch_folder().text);
    const Path program = path_of("%s.out", source.text), build = path_folder(path_of_self());
    write_example(source.text, "hooke/hooke.h");
    /* The archives beside this test may have been built with the sanitizers. */
    ASSERT_STATUS(RUN("gcc", "-Wall", "-Werror", "-fsanitize=address,undefined", "-Iframework/include",
                      source.text, path_of("%s/libhooke-answers.a", build.text).text,
                      path_of("%s/libhooke.a", build.text).text, "-lm", "-o", program.text),
                  0);
    ck_assert_str_eq(RUN(program.text).output, "0.5 m\n");
}

/* Returns how many names of functions the header has. */
static int assert_functions_named(const char *header, const char *page)
{
    int count = 0;
    for (const char *name = strstr(header, "hk_"); name != NULL; name = strstr(name + 1, "hk_")) {
        int length = 0;
        while (isalnum((unsigned char)name[length]) || name[length] == '_')
            length++;
        if (name[length] != '(')
            continue;
        count++;
        const bool named = strstr(page, path_of("`%.*s(", length, name).text) != NULL ||
                           strstr(page, path_of("`%.*s`", length, name).text) != NULL;
        ck_assert_msg(named, "docs/api.md does not name %.*s", length, name);
    }
    return count;
}

START_TEST(the_manual_names_every_public_function)
{
    static const char *const pages[] = {"docs/api.md", "docs/joints.md", "docs/shapes.md",
                                        "docs/soft-bodies.md"};
    Text manual = {0};
    for (size_t i = 0; i < COUNT_OF(pages); i++)
        if (file_exists(pages[i]))
            text_add(&manual, read_file(pages[i]));
    const char *folder = "framework/include/hooke", *page = text_string(&manual);
    Strings headers = {0};
    ck_assert(folder_list(folder, &headers, NULL));
    int count = 0;
    for (size_t i = 0; i < headers.count; i++)
        count += assert_functions_named(read_file(path_of("%s/%s", folder, headers.items[i]).text), page);
    ck_assert_int_gt(count, 70);
    strings_free(&headers);
    text_free(&manual);
}

Suite *game_suite(void)
{
    Suite *suite = suite_create("the game and the manual");
    TCase *tests = tcase_create("game");
    tcase_add_test(tests, the_game_can_be_won);
    tcase_add_test(tests, misses_lose_it_and_nonsense_costs_no_shot);
    tcase_add_test(tests, the_manuals_first_program_prints_what_it_says);
    tcase_add_test(tests, the_manual_names_every_public_function);
    suite_add_tcase(suite, tests);
    return suite;
}
