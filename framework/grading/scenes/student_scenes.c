/* Each scene is recorded, compared with the reference, and pictured. If it went wrong, a task is blamed. */
#include "grading/scenes/student_scenes.h"

#include "base/random.h"
#include "grading/sandbox_dir.h"
#include "grading/scenes/blame.h"
#include "grading/scenes/compare_runs.h"
#include "grading/scenes/record_run.h"
#include "grading/scenes/student_pictures.h"
#include "platform/files.h"

/* A file that does not compile, crashes or hangs would stop every scene. Without the file, the scenes run
 * as if the task had not been written yet. */
static void remove_broken_files(const StudentResult *result, const char *sandbox_dir)
{
    for (size_t i = 0; i < result->verdicts.count; i++)
        if (result->verdicts.items[i].status == VERDICT_ERROR)
            folder_remove(sandbox_dir_file(sandbox_dir, result->setup->tasks.items[i].task->file).text);
}

/* The class page needs the run in order to group it with others, and to play it. */
static bool save_run(const StudentResult *result, const PicturedScene *pictured, const SceneRun *run,
                     SceneMarks *marks, Problem *problem)
{
    if (!pictured->on_class_page || marks->outcome == OUTCOME_MATCHES)
        return true;
    Text bytes = {0};
    scene_run_encode(run, &bytes);
    marks->run_hash = hash_bytes(0, bytes.chars, bytes.length);
    const bool saved =
        file_write_text(path_of("%s/%s", result->folder.text, run_name(pictured).text).text, &bytes, problem);
    text_free(&bytes);
    return saved;
}

static bool examine_run(const StudentResult *result, Host *host, const PicturedScene *pictured,
                        const SceneRun *run, SceneMarks *marks, Problem *problem)
{
    *marks = judge_run(pictured, run);
    if (scene_went_wrong(marks) && !find_blame(result, host, pictured, run, marks, problem))
        return false;
    return !marks->has_picture ||
           (save_student_pictures(result, pictured, run, marks->picture_sample, problem) &&
            save_run(result, pictured, run, marks, problem));
}

static bool run_scene(StudentResult *result, Host *host, const PicturedScene *pictured, Problem *problem)
{
    SceneMarks marks = {.outcome = OUTCOME_NO_FILES};
    SceneRun run = {0};
    const bool finished =
        result->chosen.count == 0 || (record_run(host, pictured, &run, problem) &&
                                      examine_run(result, host, pictured, &run, &marks, problem));
    LIST_ADD(&result->marks.scenes, marks);
    strings_add(&result->scene_errors, run.failure.message);
    scene_run_free(&run);
    if (marks_total(&result->marks) >= result->setup->max_points && scene_went_wrong(&marks))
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
