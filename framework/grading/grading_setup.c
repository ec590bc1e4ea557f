/* Setting up a grading run. The keys are never written to disk. They stay in this process's memory, and
 * students' code never runs in this process. */
#include "grading/grading_setup.h"

#include "grading/pictures.h"
#include "grading/scenes/blame.h"
#include "grading/scenes/record_run.h"
#include "host/fingerprint.h"
#include "host/recording/key_recorder.h"
#include "host/scenes/description.h"
#include "platform/files.h"

#include <stdio.h>

bool grading_setup_open(GradingSetup *setup, const GradeRequest *request, Problem *problem)
{
    *setup = (GradingSetup){.request = request, .out.lock = -1};
    FOR_EACH (const Task, task, &request->sheet->tasks) {
        if (!task->included)
            continue;
        LIST_ADD(&setup->tasks, (GradedTask){.task = task});
        setup->max_points += task->points;
    }
    if (setup->max_points <= 0)
        return FAIL(problem,
                    "no task of sheet %d earns points. Include some in worksheets/sheet%d/tasks.txt.",
                    request->sheet->number, request->sheet->number);
    if (!output_folder_check(&setup->out, request, problem) ||
        !run_folder_open(&setup->run_folder, problem) || !folder_make_temporary(&setup->scratch, problem))
        return false;
    if (!solutions_gather(&setup->solutions, request, setup->scratch.text, problem) ||
        !host_open(&setup->host, request->course, problem))
        return false;
    setup->host.sources.solutions = setup->solutions.folder;
    setup->host.sources.use_solution = true;
    setup->host.toolchain.jobs = request->jobs;
    return true;
}

static bool choose_confinement(GradingSetup *setup, Problem *problem)
{
    const GradeRequest *request = setup->request;
    if (request->unconfined) {
        fputs("Students' code runs unconfined: it can do whatever you can.\n", stderr);
        return true;
    }
    Strings secrets = {0};
    strings_add_all(&secrets, (const char *[]){request->submissions, setup->out.path.text, NULL});
    if (request->solutions != NULL && folder_exists(request->solutions))
        strings_add(&secrets, request->solutions);
    const bool confined = confinement_choose(&setup->confinement, &setup->host, &secrets, problem);
    strings_free(&secrets);
    return confined || FAIL(problem,
                            "%s\nInstall bubblewrap, or give --unconfined if you trust the submissions or "
                            "the machine is disposable.",
                            problem->message);
}

static bool scene_does_not_run(const Scene *scene, const Failure *failure, Problem *problem)
{
    if (failure->kind == FAILURE_HOST)
        return FAIL(problem, "%s", failure->message);
    return FAIL(problem, "scene %d does not run on the solutions. Fix it, or give --no-pictures.\n%s",
                scene->number, failure->message);
}

static bool run_reference(GradingSetup *setup, PicturedScene *pictured, Problem *problem)
{
    if (!record_reference(&setup->host, pictured))
        return scene_does_not_run(&pictured->scene, &pictured->reference.failure, problem);
    FOR_EACH (const GradedTask, graded_task, &setup->tasks)
        if (!study_task_in_scene(&setup->host, pictured, graded_task->task, problem))
            return false;
    return true;
}

static bool add_scene(GradingSetup *setup, const Task *task, size_t index, Problem *problem)
{
    FOR_EACH (PicturedScene, known, &setup->scenes) {
        if (known->scene.number != task->scenes.items[index])
            continue;
        if (index == 0 && !known->on_class_page) {
            known->task = task;
            known->on_class_page = true;
        }
        return true;
    }
    PicturedScene pictured = {.task = task, .on_class_page = index == 0};
    if (!scene_find(&setup->host, task->scenes.items[index], &pictured.scene, problem))
        return false;
    Failure failure;
    if (pictured.scene.broken && !describe_scene(&setup->host, &pictured.scene, &failure))
        return scene_does_not_run(&pictured.scene, &failure, problem);
    if (!sheet_may_use(task->sheet, pictured.scene.sheet))
        return true; /* it belongs to a later sheet, so it would run none of the student's code */
    LIST_ADD(&setup->scenes, pictured);
    return run_reference(setup, &setup->scenes.items[setup->scenes.count - 1], problem);
}

static bool add_scenes(GradingSetup *setup, Problem *problem)
{
    if (!setup->request->pictures)
        return true;
    if (!pictures_are_built_in()) {
        fputs("There will be no pictures: this copy was built without OpenGL.\n", stderr);
        return true;
    }
    /* A task that is left out keeps its scenes, because they may show other tasks too. Its solution runs. */
    FOR_EACH (const Task, task, &setup->request->sheet->tasks)
        for (size_t i = 0; i < task->scenes.count; i++)
            if (!add_scene(setup, task, i, problem))
                return false;
    return true;
}

/* Hashing `hooke` and the runner covers the checks, the engine and the wording of the reports. */
static uint64_t fingerprint_of(const GradingSetup *setup)
{
    const char *root = setup->request->course->root.text;
    uint64_t hash = hash_string(
        0,
        path_of("%d %d %s", setup->out.seed, setup->confinement, setup->host.toolchain.compiler.text).text);
    hash =
        fingerprint_contents(fingerprint_contents(hash, path_of_self()), setup->host.toolchain.runner.text);
    hash = fingerprint_contents(
        hash, path_of("%s/worksheets/sheet%d/tasks.txt", root, setup->request->sheet->number).text);
    hash = fingerprint_contents(hash, setup->host.toolchain.headers.text);
    hash = fingerprint_contents(hash, setup->solutions.folder.text);
    hash = fingerprint_contents(hash, path_of("%s/solutions/mistakes", root).text);
    FOR_EACH (const PicturedScene, pictured, &setup->scenes)
        hash = hash_bytes(hash, &pictured->scene.source_hash, sizeof pictured->scene.source_hash);
    return hash;
}

bool grading_setup_prepare(GradingSetup *setup, Problem *problem)
{
    if (!output_folder_claim(&setup->out, setup->request, problem) || !choose_confinement(setup, problem))
        return false;
    FOR_EACH (GradedTask, graded_task, &setup->tasks) {
        graded_task->key = record_key(&setup->host, graded_task->task, (uint64_t)setup->out.seed, problem);
        if (graded_task->key == NULL ||
            !solution_does_more_than_stub(&setup->solutions, graded_task->task, graded_task->key, problem))
            return false;
    }
    if (!add_scenes(setup, problem))
        return false;
    setup->fingerprint = fingerprint_of(setup);
    return output_folder_save_run(&setup->out, setup->request->sheet, setup->solutions.origin.text, problem);
}

void grading_setup_close(GradingSetup *setup)
{
    FOR_EACH (GradedTask, graded_task, &setup->tasks)
        key_free(graded_task->key);
    FOR_EACH (PicturedScene, pictured, &setup->scenes)
        pictured_scene_free(pictured);
    LIST_FREE(&setup->tasks);
    LIST_FREE(&setup->scenes);
    host_free(&setup->host);
    output_folder_release(&setup->out);
    run_folder_close(&setup->run_folder);
}

Path student_results_folder(const GradingSetup *setup, const Student *student)
{
    return path_of("%s/%s", setup->out.path.text, student_folder_name(student->id).text);
}
