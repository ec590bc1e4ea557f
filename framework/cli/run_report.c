/* Printing a run's log and its outcome. */
#include "cli/run_report.h"

#include "platform/paths.h"

#include <stdio.h>

void print_run_log(Simulation *simulation)
{
    RunLog *log = simulation_log(simulation);
    Text *const texts[] = {&log->compiler, &log->engine, &log->printed};
    for (size_t i = 0; i < COUNT_OF(texts); i++) {
        fputs(text_string(texts[i]), stderr);
        text_cut(texts[i], 0);
    }
}

ExitStatus report_run(const Workspace *workspace, Simulation *simulation)
{
    print_run_log(simulation);
    const RunLog *log = simulation_log(simulation);
    for (size_t i = 0; i < log->unwritten.count; i++) {
        const Signature *hook = log->unwritten.items[i];
        const Task *task = course_task_of_hook(&workspace->course, hook);
        fprintf(stderr, "Not written yet: %s (task %s, %s)\n", hook->name, task->id,
                path_for_user(sources_file(&workspace->host.sources, task, task->sheet).text).text);
    }
    const Failure *failure = simulation_failure(simulation);
    if (failure == NULL)
        return EXIT_DONE;
    fprintf(stderr, "hooke: %s\n", failure->message);
    return failure->kind == FAILURE_HOST ? EXIT_UNUSABLE : EXIT_NOT_PASSED;
}
