/* Setting an exam. The keys stay in this process's memory, which a student's code never shares. */
#include "grading/exam.h"

#include "grading/pictures.h"
#include "host/fingerprint.h"
#include "host/recording/key_recorder.h"
#include "host/scenes/simulation.h"
#include "platform/files.h"

#include <stdio.h>

bool exam_open(Exam *exam, const GradeRequest *request, Problem *problem)
{
    *exam = (Exam){.request = request, .out.lock = -1};
    FOR_EACH (const Task, task, &request->sheet->tasks) {
        if (!task->included)
            continue;
        LIST_ADD(&exam->tasks, (ExamTask){.task = task});
        exam->max_points += task->points;
    }
    if (exam->max_points <= 0)
        return FAIL(problem,
                    "no task of sheet %d earns points. Include some in worksheets/sheet%d/tasks.txt.",
                    request->sheet->number, request->sheet->number);
    Path scratch;
    if (!out_folder_check(&exam->out, request, problem) || !folder_make_temporary(&scratch, problem))
        return false;
    exam->scratch = scratch;
    if (!solutions_gather(&exam->solutions, request, exam->scratch.text, problem) ||
        !host_open(&exam->host, request->course, problem))
        return false;
    exam->host.sources.solutions = exam->solutions.folder;
    exam->host.sources.use_solution = true;
    exam->host.toolchain.jobs = request->jobs;
    return true;
}

static bool choose_confinement(Exam *exam, Problem *problem)
{
    const GradeRequest *request = exam->request;
    if (request->unconfined) {
        fputs("Students' code runs unconfined: it can do whatever you can.\n", stderr);
        return true;
    }
    Strings secrets = {0};
    strings_add_all(&secrets, (const char *[]){request->submissions, exam->out.path.text, NULL});
    if (request->solutions != NULL && folder_exists(request->solutions))
        strings_add(&secrets, request->solutions);
    const bool confined = confinement_choose(&exam->confinement, &exam->host, &secrets, problem);
    strings_free(&secrets);
    return confined || FAIL(problem,
                            "%s\nInstall bubblewrap, or give --unconfined if you trust the submissions or "
                            "the machine is disposable.",
                            problem->message);
}

static bool run_reference(Exam *exam, ExamScene *shown, Problem *problem)
{
    Simulation *simulation = simulation_start(&exam->host, &shown->scene, NULL);
    const Frame *frame = simulation_run_to(simulation, 0);
    if (frame != NULL) {
        frame_copy(&shown->first, frame);
        frame = simulation_run_to(simulation, (double)shown->scene.picture_time);
    }
    if (frame != NULL)
        frame_copy(&shown->reference, frame);
    else
        problem_set(problem, "scene %d does not run on the solutions. Mend it, or give --no-pictures.\n%s",
                    shown->scene.number, simulation_failure(simulation)->message);
    simulation_free(simulation);
    return frame != NULL;
}

static bool add_scene(Exam *exam, const Task *task, size_t index, Problem *problem)
{
    FOR_EACH (ExamScene, known, &exam->scenes) {
        if (known->scene.number != task->scenes.items[index])
            continue;
        if (index == 0 && !known->on_contact_sheet) {
            known->task = task;
            known->on_contact_sheet = true;
        }
        return true;
    }
    ExamScene shown = {.task = task, .on_contact_sheet = index == 0};
    if (!scene_find(&exam->host, task->scenes.items[index], &shown.scene, problem))
        return false;
    if (shown.scene.sheet > task->sheet)
        return true; /* it would run on the solutions alone */
    LIST_ADD(&exam->scenes, shown);
    return run_reference(exam, &exam->scenes.items[exam->scenes.count - 1], problem);
}

static bool add_scenes(Exam *exam, Problem *problem)
{
    if (!exam->request->pictures)
        return true;
    if (!pictures_are_built_in()) {
        fputs("There will be no pictures: this copy was built without OpenGL.\n", stderr);
        return true;
    }
    FOR_EACH (const ExamTask, asked, &exam->tasks)
        for (size_t i = 0; i < asked->task->scenes.count; i++)
            if (!add_scene(exam, asked->task, i, problem))
                return false;
    return true;
}

/* The two programs stand for the checks, the engine and the reports' wording. */
static uint64_t fingerprint_of(const Exam *exam)
{
    const char *root = exam->request->course->root.text;
    uint64_t hash = hash_string(
        0, path_of("%d %d %s", exam->out.seed, exam->confinement, exam->host.toolchain.compiler.text).text);
    hash = fingerprint_contents(fingerprint_contents(hash, path_of_self()), exam->host.toolchain.runner.text);
    hash = fingerprint_contents(
        hash, path_of("%s/worksheets/sheet%d/tasks.txt", root, exam->request->sheet->number).text);
    hash = fingerprint_contents(hash, exam->host.toolchain.headers.text);
    hash = fingerprint_contents(hash, exam->solutions.folder.text);
    hash = fingerprint_contents(hash, path_of("%s/solutions/mistakes", root).text);
    FOR_EACH (const ExamScene, shown, &exam->scenes)
        hash = hash_bytes(hash, &shown->scene.source_hash, sizeof shown->scene.source_hash);
    return hash;
}

bool exam_prepare(Exam *exam, Problem *problem)
{
    if (!out_folder_claim(&exam->out, exam->request, problem) || !choose_confinement(exam, problem))
        return false;
    FOR_EACH (ExamTask, asked, &exam->tasks) {
        asked->key = record_key(&exam->host, asked->task, (uint64_t)exam->out.seed, problem);
        if (asked->key == NULL)
            return false;
    }
    if (!add_scenes(exam, problem))
        return false;
    exam->fingerprint = fingerprint_of(exam);
    return out_folder_record(&exam->out, exam->request->sheet, exam->solutions.origin.text, problem);
}

void exam_close(Exam *exam)
{
    FOR_EACH (ExamTask, asked, &exam->tasks)
        key_free(asked->key);
    FOR_EACH (ExamScene, shown, &exam->scenes) {
        frame_free(&shown->first);
        frame_free(&shown->reference);
    }
    LIST_FREE(&exam->tasks);
    LIST_FREE(&exam->scenes);
    host_free(&exam->host);
    out_folder_release(&exam->out);
    if (exam->scratch.text[0] != '\0')
        folder_remove(exam->scratch.text);
}

Path exam_folder_of(const Exam *exam, const Student *student)
{
    return path_of("%s/%s", exam->out.path.text, student_folder_name(student->id).text);
}

Path picture_name(const ExamScene *scene)
{
    return path_of("scene-%02d.png", scene->scene.number);
}
