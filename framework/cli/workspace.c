/* Opening the course and the host, and applying the options that choose whose code runs. */
#include "cli/workspace.h"

#include "platform/files.h"

#include <stdio.h>

const Option source_options[] = {
    {"--solution", NULL, "run the code in solutions/", NULL},
    {"--assignments", "DIR", "take your code from DIR, laid out like assignments/", NULL},
    {"--all-mine", NULL, "take the earlier sheets from your code too", NULL},
    {"--gdb", NULL, "run in the debugger, with breakpoints on your hooks", NULL},
    {"--sanitize", NULL, "stop at the first stray pointer or undefined operation", NULL},
    {0},
};

static bool check_not_both(const Arguments *arguments, const char *one, const char *other, Problem *problem)
{
    return !(option_given(arguments, one) && option_given(arguments, other)) ||
           FAIL(problem, "%s and %s do not go together. Leave one out.", one, other);
}

static bool has_a_sheet_folder(const Course *course, const char *folder)
{
    FOR_EACH (const Sheet, sheet, &course->sheets)
        if (folder_exists(path_of("%s/sheet%d", folder, sheet->number).text))
            return true;
    return false;
}

static bool use_assignments(Host *host, const char *folder, Problem *problem)
{
    if (!folder_exists(folder))
        return FAIL(problem,
                    "there is no folder %s. Give --assignments one that is laid out like assignments/.",
                    folder);
    host->sources.assignments = path_absolute(folder);
    if (!has_a_sheet_folder(host->course, folder))
        fprintf(stderr, "hooke: %s has no folder such as sheet1/, so every task counts as not written.\n",
                folder);
    return true;
}

bool workspace_open(Workspace *workspace, const Arguments *arguments, Problem *problem)
{
    *workspace = (Workspace){0};
    if (!check_not_both(arguments, "--solution", "--assignments", problem) ||
        !check_not_both(arguments, "--solution", "--all-mine", problem) ||
        !check_not_both(arguments, "--gdb", "--sanitize", problem) ||
        !course_find(&workspace->course, problem) ||
        !host_open(&workspace->host, &workspace->course, problem))
        return false;
    Host *host = &workspace->host;
    host->sources.use_solution = option_given(arguments, "--solution");
    host->sources.all_mine = option_given(arguments, "--all-mine");
    host->toolchain.mode = option_given(arguments, "--gdb")        ? RUN_GDB
                           : option_given(arguments, "--sanitize") ? RUN_SANITIZE
                                                                   : RUN_PLAIN;
    if (host->sources.use_solution && !folder_exists(host->sources.solutions.text))
        return FAIL(problem, "this copy has no solutions. Leave out --solution; `./hooke run` shows the "
                             "reference as a ghost.");
    const char *folder = option_text(arguments, "--assignments");
    return folder == NULL || use_assignments(host, folder, problem);
}

void workspace_close(Workspace *workspace)
{
    host_free(&workspace->host);
    course_free(&workspace->course);
}
