/* Grading the solution of the first task in a sandbox folder. */
#include "grading/self_test.h"

#include "grading/sandbox_dir.h"
#include "host/checking/check_task.h"

bool self_test(const GradingSetup *setup, const char *sandbox_dir, Problem *problem)
{
    const GradedTask *graded_task = &setup->tasks.items[0];
    const Path solution = path_of("%s/%s", setup->solutions.folder.text, graded_task->task->file);
    Host host = {0};
    Verdict verdict = {0};
    const bool passed =
        copy_with_headers(solution.text, sandbox_dir_file(sandbox_dir, graded_task->task->file).text,
                          problem) &&
        sandbox_dir_enter(setup, sandbox_dir, &host, problem) &&
        check_task(graded_task->key, &host, graded_task->task, &verdict, problem) &&
        (verdict.status == VERDICT_PASS ||
         FAIL(problem,
              "the solution of task %s does not pass as a student's file (confinement: %s), "
              "so nobody was graded.\n%s\n%s",
              graded_task->task->id, confinement_name(setup->confinement), text_string(&verdict.message),
              text_string(&verdict.compiler)));
    verdict_free(&verdict);
    host_free(&host);
    return passed;
}
