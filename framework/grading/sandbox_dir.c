/* Filling a sandbox folder, and pointing a host at it. */
#include "grading/sandbox_dir.h"

#include "platform/files.h"

#include <errno.h>
#include <unistd.h>

Path sandbox_dir_file(const char *sandbox_dir, const char *place)
{
    return path_of("%s/assignments/%s", sandbox_dir, place);
}

/* The task files are written first, so that a helper file cannot take the place of one. A helper that
 * cannot be written is not an error here: the compiler will tell the student that it is missing. */
bool sandbox_dir_fill(const ChosenFiles *chosen_files, const char *sandbox_dir, Problem *problem)
{
    FOR_EACH (const ChosenFile, chosen, chosen_files) {
        if (!string_is(chosen->place, chosen->task->file))
            continue;
        const Path path = sandbox_dir_file(sandbox_dir, chosen->place);
        if (!folder_make(path_folder(path.text).text, problem) ||
            !file_write_text(path.text, &chosen->file->code, problem))
            return false;
    }
    FOR_EACH (const ChosenFile, chosen, chosen_files) {
        const Path path = sandbox_dir_file(sandbox_dir, chosen->place);
        if (!file_exists(path.text) && folder_make(path_folder(path.text).text, NULL))
            file_write_text(path.text, &chosen->file->code, NULL);
    }
    return true;
}

/* Working inside the folder makes messages say "assignments/sheet3/spring.c", as they do on the student's
 * own computer. */
bool sandbox_dir_enter(const GradingSetup *setup, const char *sandbox_dir, Host *host, Problem *problem)
{
    if (!host_open(host, setup->request->course, problem))
        return false;
    host->toolchain.compiler = setup->host.toolchain.compiler;
    host->sources.solutions = setup->solutions.folder;
    host->sources.assignments = path_of("%s/assignments", sandbox_dir);
    host->cache.folder = path_of("%s/cache", sandbox_dir);
    host->toolchain.jobs = 1;
    return folder_make(host->sources.assignments.text, problem) &&
           folder_make(host->cache.folder.text, problem) &&
           confine_host(setup->confinement, host, sandbox_dir, problem) &&
           (chdir(sandbox_dir) == 0 || FAIL(problem, "cannot enter %s: %s.", sandbox_dir, strerror(errno)));
}
