/* Opening a course, and looking up its sheets and tasks. */
#include "course/course.h"

#include "course/electives.h"
#include "course/settings.h"
#include "course/task_list.h"
#include "platform/files.h"

_Static_assert((int)LAST_SHEET <= MAX_SHEET_IN_SET, "a course can have 63 sheets at most");

static bool is_course(const char *folder)
{
    return file_exists(path_of("%s/framework/include/hooke/hooks.h", folder).text) &&
           folder_exists(path_of("%s/worksheets", folder).text);
}

/* Moves `folder` up until it is a course. */
static bool climb_to_course(Path *folder)
{
    while (!is_course(folder->text)) {
        if (strlen(folder->text) <= 1)
            return false;
        *folder = path_folder(folder->text);
    }
    return true;
}

/* An installed program is in PREFIX/libexec/hooke. */
Path course_installed_path(void)
{
    return path_absolute(path_of("%s/../../share/hooke/course", path_folder(path_of_self()).text).text);
}

bool course_find(Course *course, Problem *problem)
{
    *course = (Course){0};
    /* The installed course is never used, because the next upgrade would overwrite any work done there. */
    Path starts[] = {path_absolute("."), path_folder(path_of_self())};
    for (size_t i = 0; i < COUNT_OF(starts); i++)
        if (climb_to_course(&starts[i]))
            return course_open(course, starts[i].text, problem);
    return FAIL(problem, "this folder is not inside a course. Change into the one that holds worksheets/, or "
                         "start one with `hooke new DIR`.");
}

/* Without a record of it, as in the instructor's course, the order is that of the numbers. */
static void put_in_order_of_setting(Course *course)
{
    Electives electives;
    electives_read(&electives, course, course->root.text, NULL);
    Sheet *last = &course->sheets.items[course->sheets.count - 1];
    for (int i = 0; i < electives.count; i++)
        for (Sheet *sheet = course->sheets.items; sheet < last; sheet++)
            if (sheet->number == electives.sheets[i]) {
                const Sheet next = sheet[1];
                sheet[1] = *sheet;
                *sheet = next;
            }
}

bool course_open(Course *course, const char *root, Problem *problem)
{
    *course = (Course){.root = path_absolute(root)};
    const Path settings = path_of("%s/worksheets/course.txt", course->root.text);
    if (file_exists(settings.text) && !course_settings_read(course, settings.text, problem))
        return false;
    for (int number = 1; number <= LAST_SHEET; number++) {
        const Path list = path_of("%s/worksheets/sheet%d/tasks.txt", course->root.text, number);
        if (!file_exists(list.text))
            continue;
        LIST_ADD(&course->sheets, (Sheet){.number = number});
        if (!task_list_read(&course->sheets.items[course->sheets.count - 1], list.text, problem))
            return false;
    }
    if (course->sheets.count == 0)
        return FAIL(problem,
                    "%s has no worksheets/sheet1/tasks.txt. Restore it from the copy that you were given.",
                    course->root.text);
    put_in_order_of_setting(course);
    return true;
}

void sheet_free(Sheet *sheet)
{
    FOR_EACH (Task, task, &sheet->tasks) {
        LIST_FREE(&task->hooks);
        LIST_FREE(&task->scenes);
    }
    LIST_FREE(&sheet->tasks);
    LIST_FREE(&sheet->reports);
    strings_free(&sheet->left_out);
}

void course_free(Course *course)
{
    FOR_EACH (Sheet, sheet, &course->sheets)
        sheet_free(sheet);
    LIST_FREE(&course->sheets);
}

Path course_title(const Course *course)
{
    const bool has_both = course->name[0] != '\0' && course->term[0] != '\0';
    return path_of("%s%s%s", course->name, has_both ? ", " : "", course->term);
}

SheetSet course_sheets(const Course *course)
{
    SheetSet sheets = 0;
    FOR_EACH (const Sheet, sheet, &course->sheets)
        sheets |= only_sheet(sheet->number);
    return sheets;
}

static const Sheet *no_such_sheet(const Course *course, const char *name, Problem *problem)
{
    problem_set(problem, "there is no sheet %.60s. This copy has %s.", name,
                sheets_in_words(course_sheets(course)).text);
    return NULL;
}

const Sheet *course_sheet(const Course *course, int number, Problem *problem)
{
    FOR_EACH (const Sheet, sheet, &course->sheets)
        if (sheet->number == number)
            return sheet;
    return no_such_sheet(course, path_of("%d", number).text, problem);
}

const Sheet *course_sheet_named(const Course *course, const char *name, Problem *problem)
{
    int number = 0;
    if (string_to_int(string_starts_with(name, "sheet") ? name + strlen("sheet") : name, &number))
        return course_sheet(course, number, problem);
    return no_such_sheet(course, name, problem);
}

const Task *course_task(const Course *course, const char *id, Problem *problem)
{
    FOR_EACH (const Sheet, sheet, &course->sheets)
        FOR_EACH (const Task, task, &sheet->tasks)
            if (string_is(task->id, id))
                return task;
    problem_set(problem,
                "there is no task %.60s. Tasks have names such as 1.2, and `./hooke check` lists them.", id);
    return NULL;
}

const Report *course_report(const Course *course, const char *id)
{
    FOR_EACH (const Sheet, sheet, &course->sheets)
        FOR_EACH (const Report, report, &sheet->reports)
            if (string_is(report->id, id))
                return report;
    return NULL;
}

const Task *course_task_of_hook(const Course *course, const Signature *hook)
{
    FOR_EACH (const Sheet, sheet, &course->sheets)
        FOR_EACH (const Task, task, &sheet->tasks)
            if (task_has_hook(task, hook))
                return task;
    return NULL;
}

bool task_has_hook(const Task *task, const Signature *hook)
{
    for (size_t i = 0; i < task->hooks.count; i++)
        if (task->hooks.items[i] == hook)
            return true;
    return false;
}

bool task_has_scene(const Task *task, int number)
{
    FOR_EACH (const int, scene, &task->scenes)
        if (*scene == number)
            return true;
    return false;
}

Path solution_path(const Course *course, const Task *task)
{
    return path_of("%s/solutions/%s", course->root.text, task->file);
}

Path worksheet_for_user(const Course *course, const Task *task)
{
    return path_for_user(path_of("%s/worksheets/sheet%d/README.md", course->root.text, task->sheet).text);
}
