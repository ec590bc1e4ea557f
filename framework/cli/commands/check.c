/* `hooke check`: judges a task, a sheet with its scenes, or the whole course. */
#include "base/clock.h"
#include "cli/lab_options.h"
#include "cli/survey_print.h"

#include <stdio.h>

/* File events get lost on some mounts, so --watch looks for itself, this often. */
static const double SECONDS_BETWEEN_LOOKS = 0.02;

/* With neither a task nor a sheet, it is the whole course. */
typedef struct Request {
    const Task *task;
    const Sheet *sheet;
    bool json;
} Request;

static bool request_from(const Arguments *arguments, const Lab *lab, Request *request, Problem *problem)
{
    const char *name = operand(arguments, 0);
    *request = (Request){.json = option_given(arguments, "--json")};
    if (name != NULL && strchr(name, '.') != NULL) {
        request->task = course_task(&lab->course, name, problem);
        if (request->task == NULL)
            return false;
    } else if (name != NULL) {
        request->sheet = course_sheet_named(&lab->course, name, problem);
        if (request->sheet == NULL)
            return false;
    }
    if (lab->bench.mode == RUN_GDB &&
        (request->task == NULL || request->json || option_given(arguments, "--watch")))
        return FAIL(problem,
                    "--gdb needs one task and neither --json nor --watch, as in `./hooke check 3.1 --gdb`.");
    return true;
}

static void add_tasks(Survey *survey, const Course *course, const Request *request)
{
    if (request->task != NULL)
        survey_add_task(survey, request->task);
    else
        FOR_EACH (const Sheet, sheet, &course->sheets)
            if (request->sheet == NULL || sheet == request->sheet)
                survey_add_sheet(survey, sheet);
}

static bool survey_and_print(Survey *survey, Workbench *bench, const Request *request, Problem *problem)
{
    add_tasks(survey, bench->course, request);
    if (!survey_judge(survey, bench, problem))
        return false;
    const bool is_course = request->task == NULL && request->sheet == NULL;
    /* The scenes take longer, so the verdicts go out first. */
    if (!request->json && !is_course)
        print_tasks(survey, bench);
    fflush(stdout);
    if (request->sheet != NULL && !survey_compare_scenes(survey, bench, request->sheet, problem))
        return false;

    if (request->json) {
        print_json(survey);
    } else if (is_course) {
        print_course(survey, bench);
    } else {
        print_scenes(survey);
        print_total(survey);
    }
    fflush(stdout);
    return true;
}

static bool debug_failing_case(Workbench *bench, const TaskResult *result, Problem *problem)
{
    Key *key = key_load(key_path(bench->course, result->task).text, problem);
    if (key == NULL)
        return false;
    Failure failure;
    bench->mode = RUN_GDB;
    key_replay(key, bench, result->task, &result->verdict, &failure);
    key_free(key);
    return failure.kind != FAILURE_LAB || FAIL(problem, "%s", failure.message);
}

static ExitStatus check_once(Workbench *bench, const Request *request)
{
    /* The debugger is for one case, so the verdict that finds that case is reached without it. */
    const bool debug = bench->mode == RUN_GDB;
    if (debug)
        bench->mode = RUN_PLAIN;

    Problem problem;
    Survey survey = {0};
    const bool worked = survey_and_print(&survey, bench, request, &problem) &&
                        (!debug || debug_failing_case(bench, &survey.tasks.items[0], &problem));
    const bool passed = survey_next_task(&survey) == NULL;
    survey_free(&survey);
    if (!worked)
        return refuse(&problem);
    return passed ? EXIT_DONE : EXIT_NOT_PASSED;
}

/* Ends only if the lab cannot work, or with Ctrl+C. */
static ExitStatus watch(Workbench *bench, const Request *request)
{
    for (;;) {
        const uint64_t stamp = workbench_stamp(bench);
        if (output_is_styled() && !request->json)
            fputs("\033[H\033[2J", stdout);
        if (check_once(bench, request) == EXIT_UNUSABLE)
            return EXIT_UNUSABLE;
        fputs("\nWatching for a saved file. Ctrl+C ends it.\n\n", stderr);
        while (workbench_stamp(bench) == stamp)
            clock_sleep(SECONDS_BETWEEN_LOOKS);
    }
}

static ExitStatus run(const Arguments *arguments)
{
    Lab lab;
    Request request;
    Problem problem;
    ExitStatus status;
    if (!lab_open(&lab, arguments, &problem) || !request_from(arguments, &lab, &request, &problem))
        status = refuse(&problem);
    else if (option_given(arguments, "--watch"))
        status = watch(&lab.bench, &request);
    else
        status = check_once(&lab.bench, &request);
    lab_close(&lab);
    return status;
}

static const Option options[] = {
    {.name = "--json", .help = "print the result as one JSON object"},
    {.name = "--watch", .help = "check again whenever a file is saved"},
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
