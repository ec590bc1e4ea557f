/* Going through a worksheet line by line, and keeping what is not about a task that is left out. */
#include "grading/handout/left_out_tasks.h"

#include "grading/handout/markdown.h"

#include <ctype.h>

/* From 1 to 6, or 0 if the line is no heading. */
static size_t heading_level(const char *line)
{
    const size_t level = strspn(line, "#");
    return line[level] == ' ' ? level : 0;
}

static bool starts_with_left_out_task(const char *words, const Sheet *sheet)
{
    words += strspn(words, " *_[");
    words += string_starts_in_any_case(words, "task ") ? strlen("task ") : 0;
    FOR_EACH (char *const, id, &sheet->left_out)
        if (string_starts_with(words, *id) && !isdigit((unsigned char)words[strlen(*id)]))
            return true;
    return false;
}

static bool is_heading_of_scene_in_use(const char *words, const Sheet *sheet)
{
    if (!string_starts_with(words, " Scene "))
        return false;
    FOR_EACH (const Task, task, &sheet->tasks)
        if (task->included && task_has_scene(task, (int)strtol(words + strlen(" Scene "), NULL, 10)))
            return true;
    return false;
}

/* Only the table of tasks counts, since a row of another may start with a measurement such as 3.2. */
static bool is_head_of_task_table(const char *line)
{
    return string_starts_in_any_case(line + strspn(line, "| "), "task");
}

/* The rest of the page may use a link that is defined in a task's section. */
static bool defines_link(const char *line)
{
    return line[0] == '[' && string_starts_with(line + strcspn(line, "]\n"), "]:");
}

static void remove_sections_and_rows(Text *page, const Sheet *sheet)
{
    Text kept = {0};
    size_t task_level = 0; /* of the heading of the task that is being removed */
    bool in_kept_scene = false;
    bool in_task_table = false;
    for (const char *line = text_string(page); *line != '\0'; line = next_line_outside_code(line)) {
        const size_t level = heading_level(line);
        if (level > 0 && (task_level == 0 || level <= task_level))
            task_level = starts_with_left_out_task(line + level, sheet) ? level : 0;
        if (level > 0 && level <= task_level + 1)
            in_kept_scene = is_heading_of_scene_in_use(line + level, sheet);
        in_task_table = line[0] == '|' && (in_task_table || is_head_of_task_table(line));
        const bool is_removed = (task_level > 0 && !in_kept_scene && !defines_link(line)) ||
                                (in_task_table && starts_with_left_out_task(line + 1, sheet));
        if (!is_removed)
            text_add_bytes(&kept, line, (size_t)(next_line_outside_code(line) - line));
        if (!is_removed && task_level > 0 && defines_link(line))
            text_add(&kept, "\n");
    }
    text_free(page);
    *page = kept;
}

void remove_left_out_tasks(Text *page, const Sheet *sheet)
{
    remove_sections_and_rows(page, sheet);
    FOR_EACH (char *const, id, &sheet->left_out)
        markdown_remove_passages(page, path_of("<!-- task %s -->", *id).text, "<!-- end task -->");
}
