/* Finds the pages of the course's text, and the section that explains a task. */
#include "pages.h"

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
    const char *start = strstr(page_text(id[0] - '0'), path_of("\n## Task %s: ", id).text);
    ck_assert_msg(start != NULL, "task %s has no heading on its sheet", id);
    const char *end = strstr(start + 1, "\n## ");
    text_free(&section);
    text_add_bytes(&section, start, end ? (size_t)(end - start) : strlen(start));
    return text_string(&section);
}
