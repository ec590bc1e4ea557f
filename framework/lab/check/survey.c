/* The verdicts on several tasks, by the public keys, and how their scenes compare. */
#include "lab/check/survey.h"

#include "lab/build.h"

void survey_add_task(Survey *survey, const Task *task)
{
    LIST_ADD(&survey->tasks, (TaskResult){.task = task});
}

void survey_add_sheet(Survey *survey, const Sheet *sheet)
{
    FOR_EACH (const Task, task, &sheet->tasks)
        if (task->included)
            survey_add_task(survey, task);
}

bool survey_judge(Survey *survey, Workbench *bench, Problem *problem)
{
    Build build = {.bench = bench};
    FOR_EACH (const TaskResult, result, &survey->tasks)
        build_add_task(&build, result->task, result->task->sheet);
    build_wait(&build, HUGE_VAL);
    build_free(&build);

    FOR_EACH (TaskResult, result, &survey->tasks) {
        Key *key = key_load(key_path(bench->course, result->task).text, problem);
        const bool judged = key != NULL && key_judge(key, bench, result->task, &result->verdict, problem);
        key_free(key);
        if (!judged)
            return false;
        survey->points += result->verdict.points;
        survey->max_points += result->verdict.max_points;
    }
    return true;
}

/* A student's copy has no answer to a task that was left out, so the task's scenes could never match. */
static bool needs_a_task_left_out(const Workbench *bench, const Sheet *sheet, const Scene *scene)
{
    FOR_EACH (const Task, task, &sheet->tasks)
        if (!task->included && task_has_scene(task, scene->number) &&
            workbench_is_students(bench, task, sheet->number))
            return true;
    return false;
}

bool survey_compare_scenes(Survey *survey, Workbench *bench, const Sheet *sheet, Problem *problem)
{
    SceneList scenes = {0};
    const bool listed = scene_list(bench, &scenes, problem);
    FOR_EACH (const Scene, scene, &scenes) {
        if (scene->sheet != sheet->number || needs_a_task_left_out(bench, sheet, scene))
            continue;
        SceneResult result = {.scene = *scene};
        result.comparison = compare_scene(bench, scene, &result.failure);
        LIST_ADD(&survey->scenes, result);
    }
    LIST_FREE(&scenes);
    return listed;
}

const TaskResult *survey_next_task(const Survey *survey)
{
    FOR_EACH (const TaskResult, result, &survey->tasks)
        if (result->verdict.status != VERDICT_PASS)
            return result;
    return NULL;
}

void survey_free(Survey *survey)
{
    FOR_EACH (TaskResult, result, &survey->tasks)
        verdict_free(&result->verdict);
    LIST_FREE(&survey->tasks);
    LIST_FREE(&survey->scenes);
}
