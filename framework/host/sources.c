/* Choosing the file for each task, and noticing when one of them is saved. */
#include "host/sources.h"

#include "platform/files.h"

Sources sources_of(const Course *course)
{
    return (Sources){.course = course,
                     .assignments = path_of("%s/assignments", course->root.text),
                     .solutions = path_of("%s/solutions", course->root.text)};
}

void sources_free(Sources *sources)
{
    FOR_EACH (Replacement, replacement, &sources->replacements)
        free(replacement->file);
    LIST_FREE(&sources->replacements);
}

static Replacement *replacement_for(const Sources *sources, const Task *task)
{
    FOR_EACH (Replacement, replacement, &sources->replacements)
        if (replacement->task == task)
            return replacement;
    return NULL;
}

void sources_replace(Sources *sources, const Task *task, const char *file)
{
    Replacement *old = replacement_for(sources, task);
    if (old != NULL) {
        free(old->file);
        *old = sources->replacements.items[--sources->replacements.count];
    }
    if (file != NULL)
        LIST_ADD(&sources->replacements, (Replacement){task, string_copy(file)});
}

static Path solution_of(const Sources *sources, const Task *task)
{
    return path_of("%s/%s", sources->solutions.text, task->file);
}

bool sources_file_is_students(const Sources *sources, const Task *task, int sheet)
{
    if (replacement_for(sources, task) != NULL)
        return true;
    if (sources->use_solution)
        return false;
    const bool prefers_solution = !task->included || (!sources->all_mine && task->sheet != sheet);
    return !prefers_solution || sources->solutions.text[0] == '\0' ||
           !file_exists(solution_of(sources, task).text);
}

Path sources_file(const Sources *sources, const Task *task, int sheet)
{
    const Replacement *replacement = replacement_for(sources, task);
    if (replacement != NULL)
        return path_of("%s", replacement->file);
    if (sources_file_is_students(sources, task, sheet))
        return path_of("%s/%s", sources->assignments.text, task->file);
    return solution_of(sources, task);
}

/* Only C files count, because editors keep swap files and lock files in the same folder. */
static uint64_t stamp_folder(uint64_t stamp, const char *folder)
{
    Strings names = {0};
    folder_list(folder, &names, NULL);
    for (size_t i = 0; i < names.count; i++) {
        const char *name = names.items[i];
        if (name[0] != '.' && (string_ends_with(name, ".c") || string_ends_with(name, ".h")))
            stamp = file_hash_status(stamp, path_of("%s/%s", folder, name).text);
    }
    strings_free(&names);
    return stamp;
}

uint64_t sources_stamp(const Sources *sources)
{
    uint64_t stamp = stamp_folder(0, path_of("%s/scenes", sources->course->root.text).text);
    stamp = stamp_folder(stamp, sources->assignments.text);
    FOR_EACH (const Sheet, sheet, &sources->course->sheets) {
        stamp = stamp_folder(stamp, path_of("%s/sheet%d", sources->assignments.text, sheet->number).text);
        stamp = stamp_folder(stamp, path_of("%s/sheet%d", sources->solutions.text, sheet->number).text);
    }
    FOR_EACH (const Replacement, replacement, &sources->replacements)
        stamp = file_hash_status(stamp, replacement->file);
    return stamp;
}
