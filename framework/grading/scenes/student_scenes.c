/* Running each scene up to the time of its picture, and comparing it with the reference. */
#include "grading/scenes/student_scenes.h"

#include "checker/comparison.h"
#include "grading/pictures.h"
#include "grading/sandbox_dir.h"
#include "host/checking/repeats.h"
#include "host/scenes/simulation.h"
#include "platform/files.h"

/* A file that does not compile, crashes or hangs would stop every scene. Without the file, the scenes run
 * as if the task had not been written yet. */
static void remove_broken_files(const StudentResult *result, const char *sandbox_dir)
{
    for (size_t i = 0; i < result->verdicts.count; i++)
        if (result->verdicts.items[i].status == VERDICT_ERROR)
            folder_remove(sandbox_dir_file(sandbox_dir, result->setup->tasks.items[i].task->file).text);
}

static bool take_picture(StudentResult *result, const PicturedScene *pictured, const Frame *frame,
                         SceneOutcome *outcome, Problem *problem)
{
    const Scene *scene = &pictured->scene;
    const double distance = frame_distance(scene, frame, &pictured->reference_frame);
    *outcome = distance <= (double)scene->comparison.tolerance    ? OUTCOME_MATCHES
               : scene->picture_time <= scene->comparison.horizon ? OUTCOME_DIFFERS
                                                                  : OUTCOME_NOT_COMPARED;
    return picture_write(pictured, frame,
                         path_of("%s/%s", result->folder.text, picture_name(pictured).text).text, problem);
}

static bool run_scene(StudentResult *result, Host *host, const PicturedScene *pictured, Problem *problem)
{
    SceneOutcome outcome = OUTCOME_FAILED;
    if (result->chosen.count == 0) {
        LIST_ADD(&result->marks.scenes, outcome);
        strings_add(&result->scene_errors, "There was nothing to run.");
        return true;
    }
    Simulation *simulation = NULL;
    const Frame *frame = NULL;
    Failure failure;
    Repeats repeats = {.host = host};
    do {
        simulation_free(simulation);
        simulation = simulation_start(host, &pictured->scene, NULL);
        frame = simulation_run_to(simulation, (double)pictured->scene.picture_time);
        failure = frame != NULL ? (Failure){0} : *simulation_failure(simulation);
    } while (should_repeat(&repeats, &failure));
    const bool finished = frame != NULL
                              ? take_picture(result, pictured, frame, &outcome, problem)
                              : failure.kind != FAILURE_HOST || FAIL(problem, "%s", failure.message);
    LIST_ADD(&result->marks.scenes, outcome);
    strings_add(&result->scene_errors, failure.message);
    simulation_free(simulation);
    if (marks_total(&result->marks) >= result->setup->max_points && outcome != OUTCOME_MATCHES &&
        outcome != OUTCOME_NOT_COMPARED)
        NOTE_FOR_REVIEW(&result->marks.notes, "All checks pass, but scene %d is not as the reference.",
                        pictured->scene.number);
    return finished;
}

bool run_student_scenes(StudentResult *result, Host *host, const char *sandbox_dir, Problem *problem)
{
    remove_broken_files(result, sandbox_dir);
    FOR_EACH (const PicturedScene, pictured, &result->setup->scenes)
        if (!run_scene(result, host, pictured, problem))
            return false;
    return true;
}
