/* The worksheets' Markdown must cover the whole course, have no broken links, and give no answer away. */
#include "course/course.h"
#include "course/sheet_set.h"
#include "pages.h"

#include <ctype.h>
#include <stdlib.h>

/* In characters. A shorter line of an answer, such as "return false;", gives nothing away. */
enum {
    MIN_LEAK_LENGTH = 16
};

static void assert_task_is_explained(const Task *task)
{
    const char *text = task_text(task->id);
    ASSERT_HAS(text, task->title);
    ASSERT_HAS(text, path_of("`assignments/%s`", task->file).text);
    ASSERT_HAS(text, path_of("`./hooke check %s`", task->id).text);
    ASSERT_HAS(text, path_of("`./hooke hint %s`", task->id).text);
    ASSERT_HAS(text, "\n### Rules\n");
    ASSERT_HAS(text, "\n### In the loop\n");
    for (size_t i = 0; i < task->hooks.count; i++)
        ASSERT_HAS(text, path_of(" %s(", task->hooks.items[i]->name).text);
}

START_TEST(a_sheet_explains_each_of_its_tasks)
{
    Course course;
    Problem problem;
    ck_assert_msg(course_open(&course, ".", &problem), "%s", problem.message);
    const Sheet *sheet = course_sheet(&course, _i, &problem);
    ASSERT_HAS(page_text(_i), path_of("# Sheet %d: %s\n", _i, sheet->title).text);
    ASSERT_HAS(page_text(OPENING_PAGE), path_of("%s](sheet%d/README.md)", sheet->title, _i).text);
    for (size_t i = 0; i < sheet->tasks.count; i++)
        assert_task_is_explained(&sheet->tasks.items[i]);
    course_free(&course);
}

START_TEST(a_sheet_turns_a_knob_and_asks_a_question)
{
    const char *experiment = strstr(page_text(_i), "\n## Experiment: ");
    ck_assert_ptr_nonnull(experiment);
    ASSERT_HAS(experiment, " --set ");
    ASSERT_HAS(experiment, " --plots ");
    ASSERT_LACKS(experiment, "./hooke trace");
    const char *question = strstr(page_text(_i), "\n## Question: ");
    ck_assert_ptr_nonnull(question);
    ASSERT_HAS(question, "\n\n<details><summary>Answer</summary>\n\n");
}

/* The numbers of sheets 1 to 8 are tested in numbers_test.c, experiments_test.c and viewer_tours_test.c. */
START_TEST(an_elective_has_a_file_of_tests)
{
    const Path file = path_of("tests/worksheets/sheet%d_test.c", _i);
    ck_assert_msg(!is_elective(_i) || file_exists(file.text), "the numbers of sheet %d need tests, in %s", _i,
                  file.text);
}

/* Without the empty lines, the text inside a fold would be taken for HTML, and its formulas not typeset. */
START_TEST(each_prediction_has_a_folded_answer)
{
    const char *text = page_text(_i);
    ASSERT_HAS(text, "**Predict");
    for (const char *at = strstr(text, "**Predict"); at != NULL; at = strstr(at + 1, "**Predict")) {
        const char *fold = strstr(at, "\n\n<details><summary>What you should find</summary>\n\n");
        ck_assert_msg(fold != NULL, "no answer is folded after \"%.60s\"", at);
        const char *end = strstr(fold, "\n\n</details>\n");
        const char *heading = strstr(at, "\n#"), *next = strstr(at + 1, "**Predict");
        ck_assert_msg(end != NULL && (heading == NULL || end < heading) && (next == NULL || end < next),
                      "no answer is folded directly after \"%.60s\"", at);
    }
}

START_TEST(each_scene_is_shown_on_its_sheet)
{
    Strings names = {0};
    ck_assert(folder_list("scenes", &names, NULL));
    for (size_t i = 0; i < names.count; i++) {
        if (!string_ends_with(names.items[i], ".c"))
            continue;
        const long number = strtol(names.items[i], NULL, 10);
        const char *sheet = strstr(read_file(path_of("scenes/%s", names.items[i]).text), ".sheet = ");
        ck_assert_ptr_nonnull(sheet);
        const char *text = page_text((int)strtol(strchr(sheet, '=') + 1, NULL, 10));
        ASSERT_HAS(text, path_of("`./hooke run %ld`", number).text);
        ASSERT_HAS(text, path_of("(../../scenes/reference/%02ld.png)", number).text);
    }
    strings_free(&names);
}

/* On GitHub and GitLab, a heading's anchor is its letters and digits in lower case, with dashes for spaces.
 */
static bool heading_has_anchor(const char *heading, const char *name)
{
    for (; *heading != '\n'; heading++) {
        const int letter = *heading == ' ' ? '-' : tolower((unsigned char)*heading);
        if ((isalnum(letter) || letter == '-') && letter != *name++)
            return false;
    }
    return *name == '\0';
}

static bool has_section(const char *text, const char *name)
{
    for (const char *mark = strstr(text, "# "); mark; mark = strstr(mark + 1, "# "))
        if (heading_has_anchor(mark + 2, name))
            return true;
    return false;
}

static void assert_link_resolves(int page, const char *link)
{
    const int length = (int)strcspn(link, "#)");
    const Path file = path_of("%s/%.*s", path_folder(page_path(page).text).text, length, link);
    ck_assert_msg(file_exists(file.text), "there is no %s", file.text);
    if (link[length] == '#') {
        const Path section = path_of("%.*s", (int)strcspn(link + length + 1, ")"), link + length + 1);
        ck_assert_msg(has_section(read_file(file.text), section.text), "no %s in %s", section.text,
                      file.text);
    }
    for (int other = 1; page > OPENING_PAGE && other <= LAST_SHEET; other++)
        ck_assert_msg(sheet_may_use(page, other) || !page_exists(other) ||
                          !path_is_inside(file.text, path_folder(page_path(other).text).text),
                      "%s is not in sheet %d's handout", file.text, page);
}

START_TEST(links_and_pictures_resolve)
{
    for (const char *link = strstr(page_text(_i), "]("); link; link = strstr(link + 1, "]("))
        assert_link_resolves(_i, link + 2);
}

/* Returns how many lines of the answer it has looked for. */
static int assert_answer_is_absent(const char *path, const char *course_text)
{
    Strings lines = {0};
    strings_split(&lines, read_file(path), '\n');
    bool in_answer = false;
    int compared = 0;
    for (size_t i = 0; i < lines.count; i++) {
        const char *line = string_trim(lines.items[i]);
        if (strstr(line, "ANSWER") || strstr(line, "STUB")) {
            in_answer = strstr(line, "BEGIN") != NULL;
        } else if (in_answer && strlen(line) >= MIN_LEAK_LENGTH) {
            ck_assert_msg(!strstr(course_text, line), "the text has a line of %s: %s", path, line);
            compared++;
        }
    }
    strings_free(&lines);
    return compared;
}

START_TEST(no_line_of_an_answer_is_in_the_text)
{
    Text course_text = {0};
    for (int page = PROJECTS_PAGE; page <= LAST_SHEET; page++)
        text_add(&course_text, page_exists(page) ? page_text(page) : "");
    const Path folder = path_of("solutions/sheet%d", _i);
    Strings names = {0};
    ck_assert(folder_list(folder.text, &names, NULL));
    for (size_t i = 0; i < names.count; i++) {
        const Path answer = path_of("%s/%s", folder.text, names.items[i]);
        ck_assert_int_gt(assert_answer_is_absent(answer.text, course_text.chars), 0);
    }
    strings_free(&names);
    text_free(&course_text);
}

/* GitHub reads a formula as Markdown first: it eats a backslash before punctuation, and takes a star, or an
 * underscore after a brace, for emphasis. Neither GitHub nor GitLab lets a formula run over the end of a
 * line. */
static void assert_formulas_survive_markdown(const char *line)
{
    bool in_code = false;
    bool in_formula = false;
    for (const char *at = line; *at; at++) {
        if (*at == '`')
            in_code = !in_code;
        else if (!in_code && at[0] == '$' && at[1] != '$')
            in_formula = !in_formula;
        else if (in_formula)
            ck_assert_msg(!(*at == '\\' && !isalpha((unsigned char)at[1])) && !strchr("*<>|", *at) &&
                              !string_starts_with(at, "}_"),
                          "a git host would garble the formula at \"%.30s\"", at);
    }
    ck_assert_msg(!in_formula, "a formula is left open in: %s", line);
}

START_TEST(formulas_are_safe_on_git_hosts)
{
    Strings lines = {0};
    strings_split(&lines, page_text(_i), '\n');
    bool in_listing = false;
    for (size_t i = 0; i < lines.count; i++) {
        if (string_starts_with(lines.items[i], "```"))
            in_listing = !in_listing;
        else if (!in_listing)
            assert_formulas_survive_markdown(lines.items[i]);
    }
    strings_free(&lines);
}

Suite *text_suite(void)
{
    Suite *suite = suite_create("text");
    TCase *tests = tcase_create("text");
    add_for_each_sheet(tests, a_sheet_explains_each_of_its_tasks);
    add_for_each_sheet(tests, a_sheet_turns_a_knob_and_asks_a_question);
    add_for_each_sheet(tests, an_elective_has_a_file_of_tests);
    add_for_each_sheet(tests, each_prediction_has_a_folded_answer);
    tcase_add_test(tests, each_scene_is_shown_on_its_sheet);
    add_for_each_page(tests, links_and_pictures_resolve);
    add_for_each_sheet(tests, no_line_of_an_answer_is_in_the_text);
    add_for_each_page(tests, formulas_are_safe_on_git_hosts);
    suite_add_tcase(suite, tests);
    return suite;
}
