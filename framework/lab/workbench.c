/* The workbench's defaults, and the rule for whose code runs. */
#include "lab/workbench.h"

#include "base/files.h"
#include "base/process.h"
#include "lab/fingerprint.h"

#include <unistd.h>

static Path find_compiler(void)
{
    const char *chosen = getenv("HOOKE_CC");
    if (chosen != NULL && chosen[0] != '\0')
        return path_of("%s", chosen);
    const char *const names[] = {"gcc", "clang", "cc"};
    for (size_t i = 0; i < COUNT_OF(names); i++) {
        const Path found = path_of_program(names[i]);
        if (found.text[0] != '\0')
            return found;
    }
    return path_of("gcc");
}

static bool can_use(const Path *folder)
{
    return folder_make(folder->text, NULL) && access(folder->text, W_OK) == 0;
}

static bool find_cache(const Course *course, Path *cache, Problem *problem)
{
    *cache = path_of("%s/build/cache", course->root.text);
    if (can_use(cache))
        return true;
    const char *caches = getenv("XDG_CACHE_HOME");
    const char *home = getenv("HOME");
    if (caches != NULL && caches[0] == '/')
        *cache = path_of("%s/hooke", caches);
    else if (home != NULL && home[0] == '/')
        *cache = path_of("%s/.cache/hooke", home);
    return can_use(cache) ||
           FAIL(problem,
                "cannot write to the course's folder or to %s, and compiled code needs a place. Set "
                "XDG_CACHE_HOME to a folder that you may write to.",
                cache->text);
}

bool workbench_open(Workbench *bench, const Course *course, Problem *problem)
{
    const char *root = course->root.text;
    *bench = (Workbench){
        .course = course,
        .assignments = path_of("%s/assignments", root),
        .solutions = path_of("%s/solutions", root),
        .optimise_scenes = true,
        .jobs = processor_count(),
        .compiler = find_compiler(),
        .headers = path_of("%s/framework/include", root),
        .runner = path_of("%s/hooke-runner", path_folder(path_of_self()).text),
    };
    bench->headers_hash = fingerprint_contents(0, bench->headers.text);
    if (!find_cache(course, &bench->course_cache, problem))
        return false;
    bench->cache = bench->course_cache;
    bench->precompiled = path_of("%s/precompiled", bench->course_cache.text);
    return folder_make(bench->precompiled.text, problem);
}

void workbench_free(Workbench *bench)
{
    strings_free(&bench->flags);
    strings_free(&bench->compiler_prefix);
    strings_free(&bench->runner_prefix);
    FOR_EACH (Replacement, replacement, &bench->replacements)
        free(replacement->file);
    LIST_FREE(&bench->replacements);
    FOR_EACH (Refusal, refusal, &bench->refusals)
        free(refusal->messages);
    LIST_FREE(&bench->refusals);
}

static Replacement *replacement_for(const Workbench *bench, const Task *task)
{
    FOR_EACH (Replacement, replacement, &bench->replacements)
        if (replacement->task == task)
            return replacement;
    return NULL;
}

void workbench_replace(Workbench *bench, const Task *task, const char *file)
{
    Replacement *old = replacement_for(bench, task);
    if (old != NULL) {
        free(old->file);
        *old = bench->replacements.items[--bench->replacements.count];
    }
    if (file != NULL)
        LIST_ADD(&bench->replacements, (Replacement){task, string_copy(file)});
}

static Path solution_of(const Workbench *bench, const Task *task)
{
    return path_of("%s/%s", bench->solutions.text, task->file);
}

bool workbench_is_students(const Workbench *bench, const Task *task, int sheet)
{
    if (replacement_for(bench, task) != NULL)
        return true;
    if (bench->use_solution)
        return false;
    const bool is_given = !bench->all_mine && (task->sheet < sheet || !task->included);
    return !is_given || bench->solutions.text[0] == '\0' || !file_exists(solution_of(bench, task).text);
}

Path workbench_source(const Workbench *bench, const Task *task, int sheet)
{
    const Replacement *replacement = replacement_for(bench, task);
    if (replacement != NULL)
        return path_of("%s", replacement->file);
    if (workbench_is_students(bench, task, sheet))
        return path_of("%s/%s", bench->assignments.text, task->file);
    return solution_of(bench, task);
}

/* Editors keep swap and lock files beside the sources; those are no reason to start again. */
static uint64_t stamp_sources_in(uint64_t stamp, const char *folder)
{
    Strings names = {0};
    folder_list(folder, &names, NULL);
    for (size_t i = 0; i < names.count; i++) {
        const char *name = names.items[i];
        if (name[0] != '.' && (string_ends_with(name, ".c") || string_ends_with(name, ".h")))
            stamp = fingerprint_status(stamp, path_of("%s/%s", folder, name).text);
    }
    strings_free(&names);
    return stamp;
}

uint64_t workbench_stamp(const Workbench *bench)
{
    uint64_t stamp = stamp_sources_in(0, path_of("%s/scenes", bench->course->root.text).text);
    stamp = stamp_sources_in(stamp, bench->assignments.text);
    FOR_EACH (const Sheet, sheet, &bench->course->sheets) {
        stamp = stamp_sources_in(stamp, path_of("%s/sheet%d", bench->assignments.text, sheet->number).text);
        stamp = stamp_sources_in(stamp, path_of("%s/sheet%d", bench->solutions.text, sheet->number).text);
    }
    FOR_EACH (const Replacement, replacement, &bench->replacements)
        stamp = fingerprint_status(stamp, replacement->file);
    return stamp;
}
