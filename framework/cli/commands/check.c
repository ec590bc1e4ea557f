/* `hooke check`: checks one task, one sheet with its scenes, or the whole course. */
#include "cli/results_print.h"
#include "cli/workspace.h"
#include "host/checking/check_task.h"
#include "platform/clock.h"

#include <stdio.h>

/* --watch polls the files this often, because change notifications get lost on some file systems. */
static const double POLL_INTERVAL_S = 0.02;

/* Notices a save during a search. */
typedef struct SaveWatcher {
    const Sources *sources; /* NULL without --watch */
    uint64_t stamp;
    double next_look; /* s */
} SaveWatcher;

/* What to check. If there is no task, report or sheet, the whole course is checked. */
typedef struct Request {
    const Task *task;
    const Report *report;
    const Sheet *sheet;
    bool json;
    bool finds_lines;
    SaveWatcher watcher;
} Request;

static bool read_request(const Arguments *arguments, const Workspace *workspace, Request *request,
                         Problem *problem)
{
    const char *name = operand(arguments, 0);
    *request = (Request){.json = option_given(arguments, "--json"),
                         .finds_lines = !option_given(arguments, "--no-search")};
    if (name != NULL && strchr(name, '.') != NULL) {
        request->report = course_report(&workspace->course, name);
        request->task = course_task(&workspace->course, name, problem);
        if (request->task == NULL && request->report == NULL)
            return false;
    } else if (name != NULL) {
        request->sheet = course_sheet_named(&workspace->course, name, problem);
        if (request->sheet == NULL)
            return false;
    }
    if (workspace->host.toolchain.mode == RUN_GDB &&
        (request->task == NULL || request->json || option_given(arguments, "--watch")))
        return FAIL(problem,
                    "--gdb needs one task and neither --json nor --watch, as in `./hooke check 3.1 --gdb`.");
    return true;
}

static bool is_for_whole_course(const Request *request)
{
    return request->task == NULL && request->report == NULL && request->sheet == NULL;
}

static void add_tasks(CheckResults *results, const Host *host, const Request *request)
{
    if (request->task != NULL)
        results_add_task(results, request->task);
    if (request->report != NULL)
        results_add_report(results, host, request->report);
    FOR_EACH (const Sheet, sheet, &host->course->sheets) {
        if (sheet != request->sheet && !is_for_whole_course(request))
            continue;
        results_add_sheet(results, sheet);
        FOR_EACH (const Report, report, &sheet->reports)
            results_add_report(results, host, report);
    }
}

/* A search ends when its file is saved again. In a browser, the pause also lets the page do its own work. */
static bool should_stop_searching(void *context)
{
    SaveWatcher *watcher = context;
    if (clock_seconds() < watcher->next_look)
        return false;
    clock_sleep(0);
    watcher->next_look = clock_seconds() + POLL_INTERVAL_S;
    return watcher->sources != NULL && sources_stamp(watcher->sources) != watcher->stamp;
}

static void find_and_print_lines(CheckResults *results, const Host *host, const Request *request)
{
    const bool shows_only_next = is_for_whole_course(request) && !request->json;
    SaveWatcher watcher = request->watcher;
    FOR_EACH (TaskResult, result, &results->tasks) {
        if (shows_only_next && result != results_next_task(results))
            continue;
        result_find_lines(result, (Interruption){should_stop_searching, &watcher});
        if (!request->json)
            print_repairs(result, host, request->sheet != NULL);
        fflush(stdout);
    }
}

static bool check_and_print(CheckResults *results, Host *host, const Request *request, Problem *problem)
{
    add_tasks(results, host, request);
    if (!results_check_tasks(results, host, problem))
        return false;
    results_explain(results, host);
    const bool is_course = is_for_whole_course(request);
    /* Finding the lines and comparing the scenes take longer, so print the verdicts first. */
    if (!request->json && is_course)
        print_course(results, host);
    else if (!request->json)
        print_tasks(results, host);
    fflush(stdout);
    if (request->finds_lines)
        find_and_print_lines(results, host, request);
    if (request->sheet != NULL && !results_compare_scenes(results, host, request->sheet, problem))
        return false;

    if (request->json) {
        print_json(results, NULL);
    } else if (request->task != NULL || request->sheet != NULL) {
        print_scenes(results);
        print_total(results);
        print_errata(host->course, request->task != NULL
                                       ? course_sheet(host->course, request->task->sheet, NULL)
                                       : request->sheet);
    }
    fflush(stdout);
    return true;
}

static bool debug_failing_case(Host *host, const TaskResult *result, Problem *problem)
{
    Failure failure;
    host->toolchain.mode = RUN_GDB;
    replay_failing_case(result->key, host, result->task, &result->verdict, &failure);
    return failure.kind != FAILURE_HOST || FAIL(problem, "%s", failure.message);
}

static ExitStatus check_once(Host *host, const Request *request)
{
    /* The debugger runs only one failing case. We first check without the debugger, to find that case. */
    const bool debug = host->toolchain.mode == RUN_GDB;
    if (debug)
        host->toolchain.mode = RUN_PLAIN;

    Problem problem;
    CheckResults results = {0};
    const bool worked = check_and_print(&results, host, request, &problem) &&
                        (!debug || debug_failing_case(host, &results.tasks.items[0], &problem));
    const bool passed = results_next_task(&results) == NULL;
    results_free(&results);
    if (!worked)
        return refuse(&problem);
    return passed ? EXIT_DONE : EXIT_NOT_PASSED;
}

/* Checks again after every save, until the user presses Ctrl+C or Hooke itself cannot work. */
static ExitStatus watch(Host *host, Request *request)
{
    for (;;) {
        const uint64_t stamp = sources_stamp(&host->sources);
        request->watcher = (SaveWatcher){.sources = &host->sources, .stamp = stamp};
        if (output_is_styled() && !request->json)
            fputs("\033[H\033[2J", stdout);
        if (check_once(host, request) == EXIT_UNUSABLE)
            return EXIT_UNUSABLE;
        fputs("\nWatching for a saved file. Press Ctrl+C to stop.\n\n", stderr);
        while (sources_stamp(&host->sources) == stamp)
            clock_sleep(POLL_INTERVAL_S);
    }
}

static ExitStatus run(const Arguments *arguments)
{
    Workspace workspace;
    Request request;
    Problem problem;
    ExitStatus status;
    if (!workspace_open(&workspace, arguments, &problem) ||
        !read_request(arguments, &workspace, &request, &problem))
        status = refuse(&problem);
    else if (option_given(arguments, "--watch"))
        status = watch(&workspace.host, &request);
    else
        status = check_once(&workspace.host, &request);
    workspace_close(&workspace);
    return status;
}

static const Option options[] = {
    {.name = "--json", .help = "print the result as one JSON object"},
    {.name = "--watch", .help = "check again whenever a file is saved"},
    {.name = "--no-search", .help = "do not search for the line in which a small change would mend a task"},
    {0},
};

const Command check_command = {
    .name = "check",
    .operands = "[SHEET|TASK]",
    .summary = "say what passes, and what is wrong with the rest",
    .details =
        "Alone, it shows the course at a glance and your next task. With a task such as 3.1 it judges that "
        "one; with a sheet such as 3 it judges each task and compares the sheet's scenes too. With --gdb, "
        "a task's failing case then runs in the debugger.",
    .audience = FOR_STUDENTS,
    .options = {options, source_options},
    .run = run,
};
