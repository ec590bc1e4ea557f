/* The results of one `hooke check`: the verdicts on some tasks, judged by their public keys, and how a
 * sheet's scenes compare with their references. */
#ifndef HOST_CHECKING_CHECK_RESULTS_H
#define HOST_CHECKING_CHECK_RESULTS_H

#include "checker/comparison.h"
#include "checker/verdict.h"
#include "course/failure.h"
#include "host/host.h"
#include "host/submission/report_folder.h"
#include "tutor/tutor.h"

typedef struct TaskResult {
    const Task *task;
    Verdict verdict;
    Key *key;
    AnswerCode code; /* only if the tutor has been asked about it */
} TaskResult;

typedef struct SceneResult {
    Scene scene;
    Comparison comparison;
    Failure failure;   /* as compare_scene() sets it */
    Strings unwritten; /* the ids of the unwritten tasks that the scene is waiting for */
} SceneResult;

/* Start with all zeros, add the tasks, and then call results_check_tasks(). */
typedef struct CheckResults {
    LIST(TaskResult) tasks;
    LIST(SceneResult) scenes;
    LIST(ReportFolder) reports;
    double points; /* neither of these counts the reports */
    double max_points;
} CheckResults;

void results_add_task(CheckResults *results, const Task *task);
/* Adds the sheet's tasks, except for those that the instructor has left out. */
void results_add_sheet(CheckResults *results, const Sheet *sheet);
/* Adds a report with the files that its folder has now. Only a person can judge them. */
void results_add_report(CheckResults *results, const Host *host, const Report *report);
/* Compiles the added tasks side by side, and then judges each of them. */
bool results_check_tasks(CheckResults *results, Host *host, Problem *problem);
/* Has the tutor add its working and any slips to the verdicts, which is quick. */
void results_explain(CheckResults *results, const Host *host);
/* Has the tutor search for the lines of one of the tasks, after results_explain(). */
void result_find_lines(TaskResult *result, Interruption interruption);
/* Runs the sheet's scenes, and compares each of them with its reference. */
bool results_compare_scenes(CheckResults *results, Host *host, const Sheet *sheet, Problem *problem);
/* Returns the first task that has not passed, or NULL if they all have. */
const TaskResult *results_next_task(const CheckResults *results);
void results_free(CheckResults *results);

#endif
