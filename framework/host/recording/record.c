/* What is out of date, and recording it.
 *
 * In recorded/stamps/, each recorded file has a stamp: a hash of all that it was made from, and of itself.
 * Contents decide, not times, so a checkout or a copy of the folder causes no needless work. */
#include "host/recording/record.h"

#include "checker/cases/checks.h"
#include "checker/key.h"
#include "course/mistakes.h"
#include "course/run_file.h"
#include "course/stub.h"
#include "host/checking/key_files.h"
#include "host/fingerprint.h"
#include "host/recording/key_recorder.h"
#include "host/recording/scene_recorder.h"
#include "host/scenes/run_files.h"
#include "host/scenes/scene_modules.h"
#include "platform/files.h"
#include "platform/workers.h"

#include <inttypes.h>
#include <stdio.h>

typedef struct Recording {
    const Task *task; /* for its key; or */
    const Scene *scene;
    Path output;
    uint64_t sources;
} Recording;

typedef LIST(Recording) Recordings;

/* A student's copy lacks the solutions, and keeps the recorded/ that it came with. */
static bool has_solutions(const Course *course)
{
    if (file_exists(path_of("%s/.handout", course->root.text).text))
        return false;
    /* One solution of the newest sheet will do, so that a forgotten one is an error and not a skip. */
    FOR_EACH (const Task, task, &course->sheets.items[course->sheets.count - 1].tasks)
        if (file_exists(solution_path(course, task).text))
            return true;
    return false;
}

static bool record_stub(const Course *course, const Task *task, Problem *problem)
{
    const Path path = stub_path(course, task);
    Text stub = {0};
    Text old = {0};
    bool good = stub_from_solution(solution_path(course, task).text, &stub, problem);
    if (good && !(file_read(path.text, &old, NULL) && string_is(text_string(&old), text_string(&stub))))
        good =
            folder_make(path_folder(path.text).text, problem) && file_write_text(path.text, &stub, problem);
    text_free(&stub);
    text_free(&old);
    return good;
}

bool record_missing_assignments(const Course *course, Problem *problem)
{
    FOR_EACH (const Sheet, sheet, &course->sheets)
        FOR_EACH (const Task, task, &sheet->tasks) {
            const Path path = path_of("%s/assignments/%s", course->root.text, task->file);
            if (file_exists(path.text))
                continue;
            if (!file_copy(stub_path(course, task).text, path.text, problem))
                return false;
            fprintf(stderr, "  %-8s %s\n", "write", path_for_user(path.text).text);
        }
    return true;
}

static uint64_t hash_in_course(uint64_t hash, const Course *course, const char *path)
{
    return fingerprint_contents(hash, path_of("%s/%s", course->root.text, path).text);
}

static Path stamp_path(const Host *host, const Recording *recording)
{
    return path_of("%s/recorded/stamps/%s", host->course->root.text, path_name(recording->output.text));
}

static Path stamp_of(const Recording *recording)
{
    return path_of("%016" PRIx64 "\n", fingerprint_contents(recording->sources, recording->output.text));
}

static void write_stamp(const Host *host, const Recording *recording)
{
    const Path stamp = stamp_of(recording);
    folder_make(path_folder(stamp_path(host, recording).text).text, NULL);
    file_write(stamp_path(host, recording).text, stamp.text, strlen(stamp.text), NULL);
}

static void add_if_stale(Recordings *stale, const Host *host, const Recording *recording)
{
    Text stamp = {0};
    if (!file_read(stamp_path(host, recording).text, &stamp, NULL) ||
        !string_is(text_string(&stamp), stamp_of(recording).text))
        LIST_ADD(stale, *recording);
    text_free(&stamp);
}

/* A task that its author has only begun must not stop the build. */
static bool has_checks(const Task *task)
{
    Checks checks;
    Problem problem;
    for (size_t i = 0; i < task->hooks.count; i++)
        if (!checks_find(task->hooks.items[i], &checks, &problem)) {
            fprintf(stderr, "hooke: task %s gets no key: %s\n", task->id, problem.message);
            return false;
        }
    return true;
}

/* What a key depends on beyond its sheet: its task's lines in tasks.txt, and its mistakes. */
static uint64_t hash_task(uint64_t hash, const Course *course, const Task *task)
{
    hash = hash_string(hash, task->file);
    for (size_t i = 0; i < task->hooks.count; i++)
        hash = hash_string(hash, task->hooks.items[i]->name);
    return fingerprint_contents(hash, mistakes_path(course, task).text);
}

static void find_stale(Recordings *stale, const Host *host, const SceneList *scenes)
{
    const Course *course = host->course;
    const char *const recorders[] = {"physics", "runner", "course", "host/scenes", "host/recording"};
    uint64_t engine = 0;
    for (size_t i = 0; i < COUNT_OF(recorders); i++)
        engine = hash_in_course(engine, course, path_of("framework/%s", recorders[i]).text);
    const uint64_t checker = hash_in_course(0, course, "framework/checker");
    uint64_t answers = host->toolchain.headers_hash; /* of the sheets so far */
    FOR_EACH (const Sheet, sheet, &course->sheets) {
        answers = hash_in_course(answers, course, path_of("solutions/sheet%d", sheet->number).text);
        FOR_EACH (const Scene, scene, scenes)
            if (scene->sheet == sheet->number)
                add_if_stale(stale, host,
                             &(Recording){.scene = scene,
                                          .output = run_file_path(course, scene->number),
                                          .sources = answers ^ engine ^ scene->source_hash});
        const uint64_t checks = hash_in_course(answers ^ checker, course,
                                               path_of("worksheets/sheet%d/checks", sheet->number).text);
        FOR_EACH (const Task, task, &sheet->tasks) {
            if (has_checks(task))
                add_if_stale(stale, host,
                             &(Recording){.task = task,
                                          .output = key_path(course, task),
                                          .sources = hash_task(checks, course, task)});
        }
    }
}

static bool record_key_file(Host *host, const Recording *recording, Problem *problem)
{
    Key *key = record_key(host, recording->task, PUBLIC_SEED, problem);
    const bool saved = key != NULL && folder_make(path_folder(recording->output.text).text, problem) &&
                       key_save(key, recording->output.text, problem);
    key_free(key);
    return saved;
}

typedef struct Recorder {
    Host *host;
    const Recordings *stale;
    bool wants_stamps;
    bool lacks_a_key;
} Recorder;

/* Later sheets take longer, so they go first. */
static const Recording *recording_of(const Recorder *recorder, size_t job)
{
    return &recorder->stale->items[recorder->stale->count - 1 - job];
}

static bool work_on_recording(void *shared, size_t job, const char *cell, Problem *problem)
{
    (void)cell;
    const Recorder *recorder = shared;
    const Recording *recording = recording_of(recorder, job);
    Host *host = recorder->host;
    host->toolchain.jobs = 1; /* the other processors have recordings of their own */
    fprintf(stderr, "  %-8s %s\n", "record", path_for_user(recording->output.text).text);
    const bool recorded = recording->task != NULL ? record_key_file(host, recording, problem)
                                                  : record_scene(host, recording->scene, problem);
    if (recorded && recorder->wants_stamps)
        write_stamp(host, recording);
    return recorded;
}

/* A missing key stops the build; a missing reference does not. */
static void finish_recording(void *shared, size_t job, const char *failure)
{
    if (failure == NULL)
        return;
    Recorder *recorder = shared;
    const Recording *recording = recording_of(recorder, job);
    remove(recording->output.text);
    if (recording->task != NULL) {
        fprintf(stderr, "hooke: task %s: %s\n", recording->task->id, failure);
        recorder->lacks_a_key = true;
    } else {
        fprintf(stderr, "hooke: scene %d gets no reference: %s\n", recording->scene->number, failure);
    }
}

static bool record_all(Host *host, const Recordings *stale, bool wants_stamps, Problem *problem)
{
    Recorder recorder = {.host = host, .stale = stale, .wants_stamps = wants_stamps};
    const Jobs jobs = {
        .shared = &recorder, .count = stale->count, .work = work_on_recording, .finish = finish_recording};
    return jobs_run(&jobs, host->toolchain.jobs, problem) &&
           (!recorder.lacks_a_key ||
            FAIL(problem, "not every key could be recorded. Mend the errors above."));
}

/* Once and in parallel, before the workers would each compile the same files. */
static bool compile_solutions(Host *host, const Recordings *stale, Problem *problem)
{
    const Scene *latest = NULL;
    FOR_EACH (const Recording, recording, stale)
        if (recording->scene != NULL && recording->scene->comparison.horizon > 0)
            latest = recording->scene;
    Build build = {.host = host};
    if (latest != NULL)
        scene_modules_add(&build, latest, false);
    build_wait(&build, HUGE_VAL);
    bool good = true;
    FOR_EACH (const Module, module, &build.modules)
        if (good && module->task != NULL && module->state == MODULE_FAILED)
            good = FAIL(problem, "%s", module->failure.message);
    build_free(&build);
    return good;
}

static bool record_runs_and_keys(Host *host, bool freshly_built, Problem *problem)
{
    SceneList scenes = {0};
    Recordings stale = {0};
    host->sources.use_solution = true;
    bool good = scene_list(host, &scenes, problem);
    FOR_EACH (Scene, scene, &scenes) {
        Problem reason;
        /* Sheet 0 is never recorded: a copy of a scene must not replace the original's reference. */
        if (!scene_find(host, scene->number, &(Scene){0}, &reason) ||
            (scene->broken && !record_scene(host, scene, &reason))) {
            fprintf(stderr, "hooke: scene %d is not recorded: %s\n", scene->number, reason.message);
            scene->sheet = 0;
        }
    }
    find_stale(&stale, host, &scenes);
    good =
        good && compile_solutions(host, &stale, problem) && record_all(host, &stale, freshly_built, problem);
    LIST_FREE(&stale);
    LIST_FREE(&scenes);
    return good;
}

bool record_course(const Course *course, bool freshly_built, Problem *problem)
{
    if (!has_solutions(course))
        return true;
    FOR_EACH (const Sheet, sheet, &course->sheets)
        FOR_EACH (const Task, task, &sheet->tasks)
            if (!record_stub(course, task, problem))
                return false;
    Host host;
    const bool recorded =
        host_open(&host, course, problem) && record_runs_and_keys(&host, freshly_built, problem);
    host_free(&host);
    return recorded;
}
