/* `hooke hint`: shows a task's hints, with one more each time it is called. */
#include "cli/results_print.h"
#include "cli/workspace.h"
#include "course/hints.h"
#include "platform/files.h"

#include <stdio.h>

/* Counts this call, and returns how many hints to show. If the count cannot be saved, every call counts as
 * the first, but --step still works. */
static int count_call(const Host *host, const Task *task, int hint_count)
{
    const Path path = path_of("%s/hints/%s", host->cache.course_folder.text, task->id);
    Text text = {0};
    int calls = 0;
    if (!file_read(path.text, &text, NULL) || !string_to_int(text_string(&text), &calls) || calls < 0)
        calls = 0;
    calls = calls < hint_count ? calls + 1 : hint_count;

    text_cut(&text, 0);
    text_printf(&text, "%d", calls);
    if (folder_make(path_folder(path.text).text, NULL))
        file_write_text(path.text, &text, NULL);
    text_free(&text);
    return calls;
}

static void print_hints(const Course *course, const Task *task, const Strings *hints, int shown)
{
    printf("%s %s\n", task->id, task->title);
    if (!task->included)
        puts("This task is left out of your course, so you need not write it.");
    for (int i = 0; i < shown; i++) {
        printf("\nHint %d of %zu\n", i + 1, hints->count);
        Strings lines = {0};
        strings_split(&lines, hints->items[i], '\n');
        FOR_EACH (char *const, line, &lines)
            printf("    %s\n", *line);
        strings_free(&lines);
    }
    if ((size_t)shown < hints->count)
        printf("\nTry that first. `./hooke hint %s` again goes a step further.\n", task->id);
    else
        printf("\nThat was the last. %s has the whole derivation.\n", worksheet_for_user(course, task).text);
}

static void explain_report(const Host *host, const Report *report)
{
    ReportFolder folder = report_folder_read(host->sources.assignments.text, report);
    print_report(&folder);
    puts("\nA report has no hints. The worksheet says what it should hold.");
    report_folder_free(&folder);
}

static bool give_hints(const Workspace *workspace, const Arguments *arguments, Problem *problem)
{
    const Report *report = course_report(&workspace->course, operand(arguments, 0));
    if (report != NULL) {
        explain_report(&workspace->host, report);
        return true;
    }
    const Task *task = course_task(&workspace->course, operand(arguments, 0), problem);
    Strings hints = {0};
    int shown = 0;
    const bool found = task != NULL && hints_read(&hints, &workspace->course, task, problem) &&
                       option_integer(arguments, "--step", 1, (int)hints.count, &shown, problem);
    if (found)
        print_hints(&workspace->course, task, &hints,
                    shown > 0 ? shown : count_call(&workspace->host, task, (int)hints.count));
    strings_free(&hints);
    return found;
}

static ExitStatus run(const Arguments *arguments)
{
    Workspace workspace;
    Problem problem;
    const bool given =
        workspace_open(&workspace, arguments, &problem) && give_hints(&workspace, arguments, &problem);
    workspace_close(&workspace);
    return given ? EXIT_DONE : refuse(&problem);
}

static const Option options[] = {
    {.name = "--step", .value = "N", .help = "show the first N hints, however often you have asked"},
    {0},
};

const Command hint_command = {
    .name = "hint",
    .operands = "TASK",
    .summary = "give a hint, and one more each time you ask",
    .details = "The hints go from a nudge to a plan of the work. None of them is code.",
    .audience = FOR_STUDENTS,
    .options = {options},
    .run = run,
};
