/* Reading tasks.txt. Instructors edit it by hand, so each error names the line and the remedy. */
#include "course/task_list.h"

#include "course/sections.h"

#include <stdio.h>

enum {
    TASKS_FORMAT = 1,
    DEFAULT_POINTS = 5,
    MAX_POINTS = 1000
};

static const char *const KEYS[] = {"title",    "file",       "hooks", "scenes",       "report", "points",
                                   "included", "find_lines", "due",   "late_penalty", NULL};
static const char SEPARATORS[] = " \t\n,;";

static const Task *task_with_hook(const Sheet *sheet, const Signature *hook)
{
    FOR_EACH (const Task, task, &sheet->tasks)
        if (task_has_hook(task, hook))
            return task;
    return NULL;
}

static bool read_title(const SectionFile *file, const Entry *entry, char *title, size_t size,
                       Problem *problem)
{
    if (entry->value[0] == '\0' || strlen(entry->value) >= size || strchr(entry->value, '\n') != NULL)
        return FAIL_AT(problem, file, entry->line, "write a title of one line and at most %zu bytes.",
                       size - 1);
    snprintf(title, size, "%s", entry->value);
    return true;
}

static bool read_file_name(const SectionFile *file, const Entry *entry, const Sheet *sheet, Task *task,
                           Problem *problem)
{
    const char *name = entry->value;
    if (!string_ends_with(name, ".c") || strpbrk(name, "/\\ \n") != NULL || strlen(name) > 64)
        return FAIL_AT(problem, file, entry->line,
                       "\"%.60s\" is not a file name. Write one such as spring.c.", name);
    snprintf(task->file, sizeof task->file, "sheet%d/%s", sheet->number, name);
    FOR_EACH (const Task, other, &sheet->tasks)
        if (other != task && string_is(other->file, task->file))
            return FAIL_AT(problem, file, entry->line,
                           "%s belongs to task %s already. Give each task its own file.", name, other->id);
    return true;
}

static bool read_hooks(const SectionFile *file, const Entry *entry, const Sheet *sheet, Task *task,
                       Problem *problem)
{
    for (const char *name = strtok(entry->value, SEPARATORS); name != NULL; name = strtok(NULL, SEPARATORS)) {
        const Signature *hook = signature_named(name);
        if (hook == NULL || hook->sheet != sheet->number)
            return FAIL_AT(
                problem, file, entry->line,
                "sheet %d has no hook \"%.60s\". Check its spelling in hooke/hook_table.h or in the headers "
                "in worksheets/include/hooke/sheet%d/. After adding a hook, run `make`.",
                sheet->number, name, sheet->number);
        const Task *owner = task_with_hook(sheet, hook);
        if (owner != NULL)
            return FAIL_AT(problem, file, entry->line, "%s belongs to task %s already. Name each hook once.",
                           name, owner->id);
        LIST_ADD(&task->hooks, hook);
    }
    return true;
}

static bool read_scenes(const SectionFile *file, const Entry *entry, Task *task, Problem *problem)
{
    for (const char *word = strtok(entry->value, SEPARATORS); word != NULL; word = strtok(NULL, SEPARATORS)) {
        int number = 0;
        if (!string_to_int(word, &number) || number < 1)
            return FAIL_AT(problem, file, entry->line,
                           "\"%.60s\" is not a scene number. Write `scenes = 7 9`.", word);
        LIST_ADD(&task->scenes, number);
    }
    return true;
}

static bool read_points(const SectionFile *file, const Entry *entry, Task *task, Problem *problem)
{
    char *mark = strpbrk(entry->value, ",.");
    /* "1,000" means one point in some countries and a thousand in others, so it is refused. */
    const bool unambiguous = mark == NULL || strlen(mark + 1) <= 2;
    if (mark != NULL && unambiguous)
        *mark = '.';
    if (unambiguous && strspn(entry->value, "0123456789.") == strlen(entry->value) &&
        string_to_double(entry->value, &task->points) && task->points <= MAX_POINTS)
        return true;
    return FAIL_AT(
        problem, file, entry->line,
        "\"%.60s\" is not a number of points. Write one from 0 to %d with at most two decimals, such "
        "as 5 or 2.5.",
        entry->value, MAX_POINTS);
}

static bool read_yes_or_no(const SectionFile *file, const Entry *entry, bool *answer, Problem *problem)
{
    static const char *const answers[] = {"no", "yes", "false", "true", "0", "1"};
    for (size_t i = 0; i < COUNT_OF(answers); i++)
        if (string_is_in_any_case(entry->value, answers[i])) {
            *answer = i % 2 == 1;
            return true;
        }
    return FAIL_AT(problem, file, entry->line, "write `%s = yes` or `%s = no`, not \"%.60s\".", entry->key,
                   entry->key, entry->value);
}

/* Only a title can hold a #; elsewhere it starts a comment. */
static void cut_off_comment(const Entry *entry)
{
    entry->value[strcspn(entry->value, "#")] = '\0';
    string_trim(entry->value);
}

static bool is_key_of_sheet(const char *key)
{
    return string_is(key, "due") || string_is(key, "late_penalty");
}

static bool read_entry(const SectionFile *file, const Entry *entry, const Sheet *sheet, Task *task,
                       Problem *problem)
{
    if (string_is(entry->key, "title"))
        return read_title(file, entry, task->title, sizeof task->title, problem);
    cut_off_comment(entry);
    if (is_key_of_sheet(entry->key))
        return FAIL_AT(problem, file, entry->line,
                       "`%s` belongs to the whole sheet. Put it above the first task.", entry->key);
    if (string_is(entry->key, "report"))
        return true; /* see add_report() */
    if (string_is(entry->key, "file"))
        return read_file_name(file, entry, sheet, task, problem);
    if (string_is(entry->key, "hooks"))
        return read_hooks(file, entry, sheet, task, problem);
    if (string_is(entry->key, "scenes"))
        return read_scenes(file, entry, task, problem);
    if (string_is(entry->key, "points"))
        return read_points(file, entry, task, problem);
    return read_yes_or_no(file, entry,
                          string_is(entry->key, "included") ? &task->included : &task->finds_lines, problem);
}

static bool appears_once(const SectionFile *file, const Section *section, const Entry *entry,
                         Problem *problem)
{
    const Entry *first = section_entry(section, entry->key);
    return first == entry ||
           FAIL_AT(problem, file, entry->line, "`%s` is already on line %d. Keep one of the two.", entry->key,
                   first->line);
}

/* Turns the task that was read last into a report. */
static bool add_report(const SectionFile *file, const Entry *entry, Sheet *sheet, Problem *problem)
{
    const Task *task = &sheet->tasks.items[sheet->tasks.count - 1];
    const char *name = entry->value;
    if (task->file[0] != '\0' || task->hooks.count > 0 || task->scenes.count > 0)
        return FAIL_AT(
            problem, file, entry->line,
            "task %s is a report, which has no `file`, `hooks` or `scenes`. Give the code a task of its own.",
            task->id);
    if (name[0] == '\0' || strpbrk(name, "./\\ \n<>:\"|?*") != NULL || strlen(name) > 64)
        return FAIL_AT(
            problem, file, entry->line,
            "\"%.60s\" is not a name for the report's folder. Write one such as `report = experiment`.",
            name);
    Report report = {.points = task->points};
    memcpy(report.id, task->id, sizeof report.id);
    memcpy(report.title, task->title, sizeof report.title);
    snprintf(report.folder, sizeof report.folder, "sheet%d/%s", sheet->number, name);
    FOR_EACH (const Report, other, &sheet->reports)
        if (string_is_in_any_case(other->folder, report.folder))
            return FAIL_AT(problem, file, entry->line,
                           "%s belongs to task %s already. Give each report its own folder.", name,
                           other->id);
    if (task->included)
        LIST_ADD(&sheet->reports, report);
    sheet->tasks.count--;
    return true;
}

static bool read_task(const SectionFile *file, const Section *section, Sheet *sheet, Problem *problem)
{
    LIST_ADD(&sheet->tasks, (Task){.sheet = sheet->number,
                                   .points = DEFAULT_POINTS,
                                   .included = true,
                                   .finds_lines = sheet->finds_lines});
    Task *task = &sheet->tasks.items[sheet->tasks.count - 1];
    const char *dot = strchr(section->name, '.');
    int number = 0;
    if (dot != NULL && string_to_int(dot + 1, &number) && number >= 1 && number <= 99)
        snprintf(task->id, sizeof task->id, "%d.%d", sheet->number, number);
    if (number < 1 || !string_is(task->id, section->name))
        return FAIL_AT(problem, file, section->line,
                       "[%.60s] is not a task of this sheet. Write [%d.1], [%d.2] and so on.", section->name,
                       sheet->number, sheet->number);
    FOR_EACH (const Entry, entry, &section->entries)
        if (!appears_once(file, section, entry, problem) || !read_entry(file, entry, sheet, task, problem))
            return false;
    if (!task->included)
        strings_add(&sheet->left_out, task->id);
    const Entry *report = section_entry(section, "report");
    if (report != NULL && task->title[0] != '\0')
        return add_report(file, report, sheet, problem);
    const char *missing = task->title[0] == '\0'   ? "title"
                          : task->file[0] == '\0'  ? "file"
                          : task->hooks.count == 0 ? "hooks"
                                                   : NULL;
    return missing == NULL ||
           FAIL_AT(problem, file, section->line, "task %s needs a line `%s = ...`.", task->id, missing);
}

static bool read_head(const SectionFile *file, Sheet *sheet, Problem *problem)
{
    FOR_EACH (const Entry, entry, &file->head.entries) {
        if (!string_is(entry->key, "title") && !string_is(entry->key, "format") &&
            !string_is(entry->key, "find_lines") && !is_key_of_sheet(entry->key))
            return FAIL_AT(problem, file, entry->line,
                           "`%s` belongs to a task. Put it below one such as [%d.1].", entry->key,
                           sheet->number);
        if (!appears_once(file, &file->head, entry, problem))
            return false;
        if (!string_is(entry->key, "title"))
            cut_off_comment(entry);
    }
    if (!section_line(file, &file->head, "due", sheet->due, sizeof sheet->due, problem) ||
        !section_line(file, &file->head, "late_penalty", sheet->late_penalty, sizeof sheet->late_penalty,
                      problem))
        return false;
    const Entry *find_lines = section_entry(&file->head, "find_lines");
    sheet->finds_lines = true;
    if (find_lines != NULL && !read_yes_or_no(file, find_lines, &sheet->finds_lines, problem))
        return false;
    const Entry *title = section_entry(&file->head, "title");
    if (title == NULL)
        return FAIL_AT(problem, file, 1, "sheet %d needs a line `title = ...` before its tasks.",
                       sheet->number);
    return read_title(file, title, sheet->title, sizeof sheet->title, problem);
}

/* The scenes need every hook of their sheet, even those of tasks that are left out. */
static bool has_every_hook(const SectionFile *file, const Sheet *sheet, Problem *problem)
{
    for (size_t id = 0; id < HOOK_COUNT; id++)
        if (signatures[id].sheet == sheet->number && task_with_hook(sheet, &signatures[id]) == NULL)
            return FAIL_AT(
                problem, file, 1,
                "no task has the hook %s. To leave a task out, keep its lines and write `included = no`.",
                signatures[id].name);
    return true;
}

bool task_list_read(Sheet *sheet, const char *path, Problem *problem)
{
    SectionFile file;
    bool good = sections_read(&file, path, TASKS_FORMAT, KEYS, problem) && read_head(&file, sheet, problem);
    FOR_EACH (const Section, section, &file.sections)
        good = good && read_task(&file, section, sheet, problem);
    good = good && has_every_hook(&file, sheet, problem);
    sections_free(&file);
    return good;
}
