/* Checks several tasks and scenes, and collects their results. */
#include "host/checking/check_results.h"

#include "host/checking/answer_code.h"
#include "host/checking/check_scene.h"
#include "host/checking/check_task.h"
#include "host/compiling/build.h"
#include "host/recording/recorded_files.h"
#include "host/scenes/scene_list.h"

void results_add_task(CheckResults *results, const Task *task)
{
    LIST_ADD(&results->tasks, (TaskResult){.task = task});
}

void results_add_sheet(CheckResults *results, const Sheet *sheet)
{
    FOR_EACH (const Task, task, &sheet->tasks)
        if (task->included)
            results_add_task(results, task);
}

void results_add_report(CheckResults *results, const Host *host, const Report *report)
{
    LIST_ADD(&results->reports, report_folder_read(host->sources.assignments.text, report));
}

bool results_check_tasks(CheckResults *results, Host *host, Problem *problem)
{
    Build build = {.host = host};
    FOR_EACH (const TaskResult, result, &results->tasks)
        build_add_task(&build, result->task, result->task->sheet);
    build_wait(&build, HUGE_VAL);
    build_free(&build);

    FOR_EACH (TaskResult, result, &results->tasks) {
        result->key = recorded_key(host->course, result->task, problem);
        if (result->key == NULL || !check_task(result->key, host, result->task, &result->verdict, problem))
            return false;
        results->points += result->verdict.points;
        results->max_points += result->verdict.max_points;
    }
    return true;
}

void results_explain(CheckResults *results, const Host *host)
{
    FOR_EACH (TaskResult, result, &results->tasks)
        if (verdict_has_failing_case(&result->verdict)) {
            result->code = answer_code_of(host, result->task);
            tutor_explain(result->task, result->key, &result->code, &result->verdict);
        }
}

void result_find_lines(TaskResult *result, Interruption interruption)
{
    tutor_find_lines(result->task, result->key, &result->code, interruption, &result->verdict);
}

/* A student's copy may have no solution for a task that the instructor left out. That task's scenes could
 * never match, so they are skipped. */
static bool needs_a_task_left_out(const Host *host, const Sheet *sheet, const Scene *scene)
{
    FOR_EACH (const Task, task, &sheet->tasks)
        if (!task->included && task_has_scene(task, scene->number) &&
            sources_file_is_students(&host->sources, task, sheet->number))
            return true;
    return false;
}

bool results_compare_scenes(CheckResults *results, Host *host, const Sheet *sheet, Problem *problem)
{
    SceneList scenes = {0};
    bool compared = scene_list(host, &scenes, problem);
    FOR_EACH (const Scene, scene, &scenes) {
        if (!compared || scene->sheet != sheet->number || needs_a_task_left_out(host, sheet, scene))
            continue;
        SceneResult result = {.scene = *scene};
        result.comparison = compare_scene(host, scene, &result.failure, &result.unwritten);
        LIST_ADD(&results->scenes, result);
        if (result.comparison.status == SCENE_ERROR && result.failure.kind == FAILURE_HOST)
            compared = FAIL(problem, "scene %d could not be run: %s", scene->number, result.failure.message);
    }
    LIST_FREE(&scenes);
    return compared;
}

const TaskResult *results_next_task(const CheckResults *results)
{
    FOR_EACH (const TaskResult, result, &results->tasks)
        if (result->verdict.status != VERDICT_PASS)
            return result;
    return NULL;
}

void results_free(CheckResults *results)
{
    FOR_EACH (TaskResult, result, &results->tasks) {
        verdict_free(&result->verdict);
        key_free(result->key);
        answer_code_free(&result->code);
    }
    LIST_FREE(&results->tasks);
    FOR_EACH (SceneResult, result, &results->scenes)
        strings_free(&result->unwritten);
    LIST_FREE(&results->scenes);
    FOR_EACH (ReportFolder, folder, &results->reports)
        report_folder_free(folder);
    LIST_FREE(&results->reports);
}
