/* Hashes what each recorded file is made from, and compares that with the file's stamp. */
#include "host/recording/stamps.h"

#include "checker/cases/checks.h"
#include "course/mistakes.h"
#include "course/quantities.h"
#include "host/checking/key_files.h"
#include "host/fingerprint.h"
#include "host/scenes/run_files.h"
#include "platform/files.h"

#include <inttypes.h>
#include <stdio.h>

/* The public headers are not listed, because the toolchain has a hash of them already. */
const RecordingDependency recording_dependencies[] = {
    /* folder, keys, references */
    {"framework/base", true, true},           /* random numbers and the serialiser */
    {"framework/course", true, true},         /* stubs, mistakes, frames and the format of a run file */
    {"framework/runner", true, true},         /* calls the hooks and takes the frames */
    {"framework/host/compiling", true, true}, /* the compiler's flags can change how numbers are rounded */
    {"framework/host/recording", true, true},
    {"framework/checker", true, false},
    {"framework/interpreter", true, false},
    {"framework/tutor", true, false},
    {"framework/physics", false, true},
    {"framework/host/scenes", false, true},
    {NULL, false, false},
};

Path stamp_path(const Course *course, const char *recorded_file)
{
    return path_of("%s/recorded/stamps/%s", course->root.text, path_name(recorded_file));
}

bool make_way_for_recording(const char *path, Problem *problem)
{
    Text old = {0};
    if (folder_exists(path) ||
        (file_exists(path) && !(file_is_writable(path) && file_read(path, &old, NULL))))
        folder_remove(path);
    text_free(&old);
    return folder_make(path_folder(path).text, problem);
}

static void add_current_stamp(Text *stamp, const Recording *recording)
{
    text_printf(stamp, "%016" PRIx64 "\n",
                fingerprint_contents(recording->inputs_hash, recording->output.text));
}

/* Errors are ignored, since a missing stamp only means that the file will be recorded again. */
void write_stamp(const Course *course, const Recording *recording)
{
    const Path path = stamp_path(course, recording->output.text);
    Text stamp = {0};
    add_current_stamp(&stamp, recording);
    make_way_for_recording(path.text, NULL);
    file_write_text(path.text, &stamp, NULL);
    text_free(&stamp);
}

static void add_if_stale(Recordings *stale, const Course *course, const Recording *recording)
{
    Text stored = {0};
    Text current = {0};
    add_current_stamp(&current, recording);
    if (!file_read(stamp_path(course, recording->output.text).text, &stored, NULL) ||
        !string_is(text_string(&stored), current.chars))
        LIST_ADD(stale, *recording);
    text_free(&stored);
    text_free(&current);
}

static uint64_t hash_folder(uint64_t hash, const Course *course, const char *folder)
{
    return fingerprint_contents(hash, path_of("%s/%s", course->root.text, folder).text);
}

/* What a key depends on apart from its sheet: the task's file name and hooks, its quantities and its
 * mistakes. */
static uint64_t hash_task(uint64_t hash, const Course *course, const Task *task)
{
    hash = hash_string(hash, task->file);
    for (size_t i = 0; i < task->hooks.count; i++)
        hash = hash_string(hash, task->hooks.items[i]->name);
    hash = fingerprint_contents(hash, quantities_path(course, task).text);
    return fingerprint_contents(hash, mistakes_path(course, task).text);
}

/* A task that its author has only just begun must not stop the build, so this only prints a note. */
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

/* The hashes of each sheet's solutions, by the sheet's number. */
typedef struct SolutionHashes {
    uint64_t of_sheet[LAST_SHEET + 1];
} SolutionHashes;

static uint64_t hash_solutions(uint64_t hash, const SolutionHashes *solutions, SheetSet sheets)
{
    for (int sheet = 1; sheet <= LAST_SHEET; sheet++)
        if (has_sheet(sheets, sheet))
            hash = hash_bytes(hash, &solutions->of_sheet[sheet], sizeof hash);
    return hash;
}

static void add_stale_references(Recordings *stale, const Course *course, const Sheet *sheet,
                                 const SceneList *scenes, uint64_t framework_hash,
                                 const SolutionHashes *solutions)
{
    FOR_EACH (const Scene, scene, scenes)
        if (scene->sheet == sheet->number)
            add_if_stale(
                stale, course,
                &(Recording){.scene = scene,
                             .output = run_file_path(course, scene->number),
                             .inputs_hash = hash_solutions(framework_hash, solutions, scene->sheets_used) ^
                                            scene->source_hash});
}

/* `code_hash` covers the framework, and the solutions that the sheet needs. */
static void add_stale_keys(Recordings *stale, const Course *course, const Sheet *sheet, uint64_t code_hash)
{
    const uint64_t sheet_hash =
        hash_folder(code_hash, course, path_of("worksheets/sheet%d/checks", sheet->number).text);
    FOR_EACH (const Task, task, &sheet->tasks)
        if (has_checks(task))
            add_if_stale(stale, course,
                         &(Recording){.task = task,
                                      .output = key_path(course, task),
                                      .inputs_hash = hash_task(sheet_hash, course, task)});
}

void find_stale_recordings(Recordings *stale, const Host *host, const SceneList *scenes)
{
    const Course *course = host->course;
    uint64_t framework_for_keys = 0;
    uint64_t framework_for_references = 0;
    for (const RecordingDependency *each = recording_dependencies; each->folder != NULL; each++) {
        const uint64_t hash = hash_folder(0, course, each->folder);
        if (each->affects_keys)
            framework_for_keys = hash_bytes(framework_for_keys, &hash, sizeof hash);
        if (each->affects_references)
            framework_for_references = hash_bytes(framework_for_references, &hash, sizeof hash);
    }

    SolutionHashes solutions = {0};
    FOR_EACH (const Sheet, sheet, &course->sheets)
        solutions.of_sheet[sheet->number] = hash_folder(host->toolchain.headers_hash, course,
                                                        path_of("solutions/sheet%d", sheet->number).text);
    FOR_EACH (const Sheet, sheet, &course->sheets) {
        add_stale_references(stale, course, sheet, scenes, framework_for_references, &solutions);
        add_stale_keys(stale, course, sheet,
                       hash_solutions(framework_for_keys, &solutions, sheets_needed_for(sheet->number)));
    }
}
