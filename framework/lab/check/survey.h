/* The verdicts on several tasks, by the public keys, and how their scenes compare. */
#ifndef LAB_CHECK_SURVEY_H
#define LAB_CHECK_SURVEY_H

#include "lab/check/key.h"
#include "lab/scene/comparison.h"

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
typedef struct Survey {
    LIST(TaskResult) tasks;
    LIST(SceneResult) scenes;
    double points;
    double max_points;
} Survey;

void survey_add_task(Survey *survey, const Task *task);
/* Adds the tasks that the instructor has not left out. */
void survey_add_sheet(Survey *survey, const Sheet *sheet);
/* Compiles the added tasks side by side, and judges each. */
bool survey_judge(Survey *survey, Workbench *bench, Problem *problem);
bool survey_compare_scenes(Survey *survey, Workbench *bench, const Sheet *sheet, Problem *problem);
/* The first task that has not passed, or NULL. */
const TaskResult *survey_next_task(const Survey *survey);
void survey_free(Survey *survey);

#endif
