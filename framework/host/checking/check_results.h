/* The verdicts on several tasks, by the public keys, and how their scenes compare. */
#ifndef HOST_CHECKING_CHECK_RESULTS_H
#define HOST_CHECKING_CHECK_RESULTS_H

#include "checker/comparison.h"
#include "checker/verdict.h"
#include "course/failure.h"
#include "host/host.h"

typedef struct TaskResult {
    const Task *task;
    Verdict verdict;
} TaskResult;

typedef struct SceneResult {
    Scene scene;
    Comparison comparison;
    Failure failure;
} SceneResult;

/* All zeros is empty. */
typedef struct CheckResults {
    LIST(TaskResult) tasks;
    LIST(SceneResult) scenes;
    double points;
    double max_points;
} CheckResults;

void results_add_task(CheckResults *results, const Task *task);
/* Adds the tasks that the instructor has not left out. */
void results_add_sheet(CheckResults *results, const Sheet *sheet);
/* Compiles the added tasks side by side, and judges each. */
bool results_check_tasks(CheckResults *results, Host *host, Problem *problem);
bool results_compare_scenes(CheckResults *results, Host *host, const Sheet *sheet, Problem *problem);
/* The first task that has not passed, or NULL. */
const TaskResult *results_next_task(const CheckResults *results);
void results_free(CheckResults *results);

#endif
