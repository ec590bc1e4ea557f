/* Finds the pages of the course's text, the section that explains a task, and what a sheet claims. */
#include "pages.h"

#include <math.h>
#include <stdlib.h>

bool page_exists(int page)
{
    return page <= OPENING_PAGE || file_exists(path_of("worksheets/sheet%d/tasks.txt", page).text);
}

static void add_for_pages_from(int first, TCase *tests, const TTest *test)
{
    for (int page = first; page <= LAST_SHEET; page++)
        if (page_exists(page))
            tcase_add_loop_test(tests, test, page, page + 1);
}

void add_for_each_sheet(TCase *tests, const TTest *test)
{
    add_for_pages_from(1, tests, test);
}

void add_for_each_page(TCase *tests, const TTest *test)
{
    add_for_pages_from(PROJECTS_PAGE, tests, test);
}

Path page_path(int page)
{
    if (page == OPENING_PAGE)
        return path_of("worksheets/README.md");
    if (page == PROJECTS_PAGE)
        return path_of("worksheets/projects.md");
    return path_of("worksheets/sheet%d/README.md", page);
}

const char *page_text(int page)
{
    return read_file(page_path(page).text);
}

const char *task_text(const char *id)
{
    static Text section;
    const char *start = strstr(page_text((int)strtol(id, NULL, 10)), path_of("\n## Task %s: ", id).text);
    ck_assert_msg(start != NULL, "task %s has no heading on its sheet", id);
    const char *end = strstr(start + 1, "\n## ");
    text_free(&section);
    text_add_bytes(&section, start, end ? (size_t)(end - start) : strlen(start));
    return text_string(&section);
}

void assert_sheet_says(int sheet, const char *words)
{
    Text page = {0};
    for (const char *at = page_text(sheet); *at != '\0'; at++)
        text_add_bytes(&page, *at == '\n' ? " " : at, 1);
    ck_assert_msg(strstr(text_string(&page), words) != NULL, "sheet %d does not say \"%s\"", sheet, words);
    text_free(&page);
}

void assert_sheet_states(int sheet, const char *claim, double value)
{
    const char *opening = strchr(claim, '{'), *closing = strchr(claim, '}');
    ck_assert_msg(opening != NULL && closing > opening, "no number is marked in \"%s\"", claim);
    const Path number = path_of("%.*s", (int)(closing - opening - 1), opening + 1);
    assert_sheet_says(sheet,
                      path_of("%.*s%s%s", (int)(opening - claim), claim, number.text, closing + 1).text);

    /* A little more than half of the last digit, since the value may lie just where the rounding changes. */
    const char *point = strchr(number.text, '.');
    const double tolerance = 0.6 * pow(10, point != NULL ? -(double)strlen(point + 1) : 0);
    ck_assert_msg(fabs(value - strtod(number.text, NULL)) <= tolerance, "sheet %d says \"%s\", but it is %g",
                  sheet, claim, value);
}
