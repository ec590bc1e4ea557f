/* `make worksheets` must write self-contained pages, both for the whole course and for a handout. */
#include "pages.h"

static Run make_in(const char *folder, const char *target, const char *setting)
{
    return RUN_IN(folder, "make", target, setting);
}

static void assert_page_is_self_contained(const char *folder, const char *name)
{
    const char *page = read_file(path_of("%s/%s", folder, name).text);
    ASSERT_HAS(page, "<math ");
    /* That is how pandoc wraps a formula that it could not typeset. */
    ASSERT_LACKS(page, "class=\"math ");
    for (const char *at = strstr(page, "src=\""); at; at = strstr(at + 1, "src=\""))
        ck_assert_msg(string_starts_with(at, "src=\"data:"), "%s needs %.80s", name, at);
    for (const char *at = strstr(page, "href=\""); at; at = strstr(at + 1, "href=\"")) {
        const char *link = at + strlen("href=\"");
        if (string_starts_with(link, "data:"))
            continue;
        const int length = (int)strcspn(link, "#\"");
        const char *target = length == 0 ? page : read_file(path_of("%s/%.*s", folder, length, link).text);
        const char *section = link + length + 1;
        if (link[length] == '#')
            ASSERT_HAS(target, path_of("id=\"%.*s\"", (int)strcspn(section, "\""), section).text);
    }
}

static void assert_pages_are_built(const char *course, size_t count)
{
    const Path folder = scratch_folder();
    const Run run = make_in(course, "worksheets-html", path_of("PAGES_FOLDER=%s", folder.text).text);
    ASSERT_STATUS(run, 0);
    ASSERT_LACKS(run.errors, "WARNING");
    Strings names = {0};
    ck_assert(folder_list(folder.text, &names, NULL));
    ck_assert_uint_eq(names.count, count);
    for (size_t i = 0; i < names.count; i++)
        assert_page_is_self_contained(folder.text, names.items[i]);
    strings_free(&names);
    ASSERT_HAS(read_file(path_of("%s/sheet2.html", folder.text).text), "index.html#the-vectors-you-need");
}

START_TEST(every_page_is_typeset)
{
    size_t count = 0;
    for (int page = PROJECTS_PAGE; page <= LAST_SHEET; page++)
        count += page_exists(page);
    assert_pages_are_built(".", count);
}

START_TEST(a_handout_has_pages_for_its_own_sheets_and_no_dead_links)
{
    const Path handout = scratch_folder();
    copy_folder("make", path_of("%s/make", handout.text).text);
    copy_folder("scenes", path_of("%s/scenes", handout.text).text);
    copy_folder("worksheets", path_of("%s/worksheets", handout.text).text);
    write_file(path_of("%s/Makefile", handout.text).text, read_file("Makefile"));
    for (int sheet = 3; sheet <= LAST_SHEET; sheet++)
        folder_remove(path_of("%s/worksheets/sheet%d", handout.text, sheet).text);
    folder_remove(path_of("%s/worksheets/projects.md", handout.text).text);
    assert_pages_are_built(handout.text, 3);
}

START_TEST(a_fold_holds_typeset_formulas)
{
    const Path folder = scratch_folder();
    const Path page = path_of("%s/sheet1.html", folder.text);
    ASSERT_STATUS(make_in(".", page.text, path_of("PAGES_FOLDER=%s", folder.text).text), 0);
    const char *fold = strstr(read_file(page.text), "<summary>Answer</summary>");
    ck_assert_ptr_nonnull(fold);
    const char *formula = strstr(fold, "<math "), *end = strstr(fold, "</details>");
    ck_assert(formula != NULL && end != NULL && formula < end);
}

/* A PDF needs typst, but the filter treats every format other than HTML alike. */
START_TEST(on_paper_the_answers_come_last)
{
    const Run run =
        RUN("pandoc", "worksheets/sheet2/README.md", "--from", "gfm+tex_math_dollars", "--to", "markdown",
            "--wrap", "none", "--lua-filter", "worksheets/pandoc/page.lua", "--metadata", "pages=sheet2");
    ASSERT_STATUS(run, 0);
    ASSERT_HAS(run.output, "Answer: see number 2 at the end of this sheet.");
    const char *answers = strstr(run.output, "## Answers");
    ck_assert_ptr_nonnull(answers);
    ASSERT_HAS(answers, "### 2. Answer");
    ASSERT_HAS(answers, "only treats the symptom");
    ASSERT_LACKS(answers, "Three equal balls");
}

START_TEST(without_pandoc_the_message_says_how_to_get_it)
{
    const Run run = make_in(".", "worksheets", "PANDOC=no-such-pandoc");
    ck_assert_int_ne(run.status, 0);
    ASSERT_HAS(run.errors, "apt install pandoc");
}

Suite *typesetting_suite(void)
{
    Suite *suite = suite_create("typesetting");
    TCase *tests = tcase_create("typesetting");
    tcase_set_tags(tests, NO_SANITIZED_CODE);
    tcase_add_test(tests, every_page_is_typeset);
    tcase_add_test(tests, a_handout_has_pages_for_its_own_sheets_and_no_dead_links);
    tcase_add_test(tests, a_fold_holds_typeset_formulas);
    tcase_add_test(tests, on_paper_the_answers_come_last);
    tcase_add_test(tests, without_pandoc_the_message_says_how_to_get_it);
    suite_add_tcase(suite, tests);
    return suite;
}
