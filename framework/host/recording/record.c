/* Brings recorded/ up to date: first the stubs, and then each stale key and reference in a worker process. */
#include "host/recording/record.h"

#include "course/handout_record.h"
#include "course/stub.h"
#include "host/checking/key_files.h"
#include "host/recording/key_recorder.h"
#include "host/recording/recorded_files.h"
#include "host/recording/scene_recorder.h"
#include "host/recording/stamps.h"
#include "host/recording/stub_recorder.h"
#include "host/scenes/scene_modules.h"
#include "platform/drafts.h"
#include "platform/files.h"
#include "platform/workers.h"

#include <stdio.h>

bool course_has_solutions(const Course *course)
{
    if (file_exists(handout_record_path(course->root.text).text))
        return false;
    /* One solution on the last sheet is enough. If the author forgot another, we want recording to report
     * that, rather than be skipped in silence. */
    FOR_EACH (const Task, task, &course->sheets.items[course->sheets.count - 1].tasks)
        if (file_exists(solution_path(course, task).text))
            return true;
    return false;
}

static bool record_key_file(Host *host, const Recording *recording, Problem *problem)
{
    Key *key = record_key(host, recording->task, PUBLIC_SEED, problem);
    const bool saved = key != NULL && key_save(key, recording->output.text, problem);
    key_free(key);
    return saved;
}

bool record_file(Host *solutions, const Recording *recording, Problem *problem)
{
    fprintf(stderr, "  %-8s %s\n", "record", path_for_user(recording->output.text).text);
    return make_way_for_recording(recording->output.text, problem) &&
           (recording->task != NULL ? record_key_file(solutions, recording, problem)
                                    : record_scene(solutions, recording->scene, problem));
}

/* What the recording jobs share. */
typedef struct Recorder {
    Host *host;
    const Recordings *stale;
    bool writes_stamps;
    bool a_key_failed;
} Recorder;

/* Later sheets take longer to record, so the jobs start from the end of the list. */
static const Recording *recording_of(const Recorder *recorder, size_t job)
{
    return &recorder->stale->items[recorder->stale->count - 1 - job];
}

static bool run_recording_job(void *shared, size_t job, const char *work_folder, Problem *problem)
{
    (void)work_folder;
    const Recorder *recorder = shared;
    const Recording *recording = recording_of(recorder, job);
    Host *host = recorder->host;
    host->toolchain.jobs = 1; /* the other processors are busy with their own recordings */
    const bool recorded = record_file(host, recording, problem);
    if (recorded && recorder->writes_stamps)
        write_stamp(host->course, recording);
    return recorded;
}

/* A key that cannot be recorded stops the build, but a reference only gets a note. */
static void finish_recording_job(void *shared, size_t job, const char *failure)
{
    if (failure == NULL)
        return;
    Recorder *recorder = shared;
    const Recording *recording = recording_of(recorder, job);
    remove(recording->output.text);
    remove(stamp_path(recorder->host->course, recording->output.text).text);
    if (recording->task != NULL) {
        fprintf(stderr, "hooke: task %s: %s\n", recording->task->id, failure);
        recorder->a_key_failed = true;
    } else {
        fprintf(stderr, "hooke: scene %d gets no reference: %s\n", recording->scene->number, failure);
    }
}

static bool record_all(Host *host, const Recordings *stale, bool writes_stamps, Problem *problem)
{
    Recorder recorder = {.host = host, .stale = stale, .writes_stamps = writes_stamps};
    const Jobs jobs = {.shared = &recorder,
                       .count = stale->count,
                       .work = run_recording_job,
                       .finish = finish_recording_job};
    return jobs_run(&jobs, host->toolchain.jobs, problem) &&
           (!recorder.a_key_failed ||
            FAIL(problem, "not every key could be recorded. Fix the errors above."));
}

/* Compiles the solutions once, side by side, so that the workers do not each compile the same files. */
static bool compile_solutions(Host *host, const Recordings *stale, Problem *problem)
{
    Scene stand_in = {0}; /* the last scene, but using the sheets of them all */
    FOR_EACH (const Recording, recording, stale)
        if (recording->scene != NULL && recording->scene->comparison.horizon > 0) {
            const SheetSet so_far = stand_in.sheets_used;
            stand_in = *recording->scene;
            stand_in.sheets_used |= so_far;
        }
    Build build = {.host = host};
    if (stand_in.sheets_used != 0)
        scene_modules_add(&build, &stand_in, false);
    build_wait(&build, HUGE_VAL);
    bool succeeded = true;
    FOR_EACH (const Module, module, &build.modules)
        if (succeeded && module->task != NULL && module->state == MODULE_FAILED)
            succeeded = FAIL(problem, "%s", module->failure.message);
    build_free(&build);
    return succeeded;
}

/* Prints why a scene cannot be recorded, and moves it to sheet 0, whose scenes are skipped. If two scenes
 * have the same number, that happens to both, so that a copy of a scene cannot replace the original's
 * reference. A broken scene is run only to learn the reason. */
static void skip_unusable_scenes(Host *host, SceneList *scenes)
{
    FOR_EACH (Scene, scene, scenes) {
        Problem reason;
        if (!scene_find(host, scene->number, &(Scene){0}, &reason) ||
            (scene->broken && !record_scene(host, scene, &reason))) {
            fprintf(stderr, "hooke: scene %d is not recorded: %s\n", scene->number, reason.message);
            scene->sheet = 0;
        }
    }
}

static bool record_keys_and_references(Host *host, bool freshly_built, Problem *problem)
{
    SceneList scenes = {0};
    Recordings stale = {0};
    host->sources.use_solution = true;
    bool succeeded = scene_list(host, &scenes, problem);
    skip_unusable_scenes(host, &scenes);
    find_stale_recordings(&stale, host, &scenes);
    succeeded = succeeded && compile_solutions(host, &stale, problem) &&
                record_all(host, &stale, freshly_built, problem);
    LIST_FREE(&stale);
    LIST_FREE(&scenes);
    return succeeded;
}

bool record_course(const Course *course, bool freshly_built, Problem *problem)
{
    if (!course_has_solutions(course))
        return true;
    drafts_clear_deep(path_of("%s/recorded", course->root.text).text);
    if (!record_stubs(course, problem))
        return false;
    Host host;
    const bool recorded =
        host_open(&host, course, problem) && record_keys_and_references(&host, freshly_built, problem);
    host_free(&host);
    return recorded;
}

bool record_missing_assignments(const Course *course, Problem *problem)
{
    FOR_EACH (const Sheet, sheet, &course->sheets)
        FOR_EACH (const Task, task, &sheet->tasks) {
            const Path path = path_of("%s/assignments/%s", course->root.text, task->file);
            if (file_exists(path.text))
                continue;
            if (!recorded_stub_is_usable(course, task, problem) ||
                !file_copy(stub_path(course, task).text, path.text, problem))
                return false;
            fprintf(stderr, "  %-8s %s\n", "write", path_for_user(path.text).text);
        }
    return true;
}
