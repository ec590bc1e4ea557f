/* `hooke reset`: restores a task's stub. The student's file is backed up before anything is replaced. */
#include "cli/workspace.h"
#include "course/stub.h"
#include "host/recording/recorded_files.h"
#include "platform/files.h"

#include <errno.h>
#include <stdio.h>

static bool back_up(const char *file, const Text *contents, Path *backup, Problem *problem)
{
    if (!file_claim_numbered(path_of("%s.backup", file).text, "", backup))
        return FAIL(problem, "cannot make the backup %s: %s. Nothing was changed.", backup->text,
                    strerror(errno));
    return file_write_text(backup->text, contents, problem);
}

static bool restore_stub(const char *file, const Text *stub, Problem *problem)
{
    Text old = {0};
    Path backup;
    const bool exists = file_exists(file);
    bool done = exists ? file_read(file, &old, problem) : folder_make(path_folder(file).text, problem);
    if (done && text_equals(&old, stub)) {
        printf("%s is already the stub.\n", file);
    } else {
        done = done && (!exists || back_up(file, &old, &backup, problem)) &&
               file_write_text(file, stub, problem);
        if (done)
            printf("%s is the stub again.\n", file);
        if (done && exists)
            printf("Your version is kept as %s.\n", backup.text);
    }
    text_free(&old);
    return done;
}

static bool reset_task(const Workspace *workspace, const char *id, Problem *problem)
{
    const Report *report = course_report(&workspace->course, id);
    if (report != NULL)
        return FAIL(
            problem,
            "task %s is a report, which has no stub, so nothing was changed. To start again, delete your "
            "own files from %s/.",
            id,
            path_for_user(path_of("%s/%s", workspace->host.sources.assignments.text, report->folder).text)
                .text);
    const Task *task = course_task(&workspace->course, id, problem);
    if (task == NULL)
        return false;
    Text stub = {0};
    const Path file =
        path_for_user(path_of("%s/%s", workspace->host.sources.assignments.text, task->file).text);
    const bool done = recorded_stub_is_usable(&workspace->course, task, problem) &&
                      file_read(stub_path(&workspace->course, task).text, &stub, problem) &&
                      restore_stub(file.text, &stub, problem);
    text_free(&stub);
    return done;
}

static ExitStatus run(const Arguments *arguments)
{
    Workspace workspace;
    Problem problem;
    const bool done = workspace_open(&workspace, arguments, &problem) &&
                      reset_task(&workspace, operand(arguments, 0), &problem);
    workspace_close(&workspace);
    return done ? EXIT_DONE : refuse(&problem);
}

static const Option options[] = {
    {.name = "--assignments",
     .value = "DIR",
     .help = "reset the file in this folder, laid out like assignments/"},
    {0},
};

const Command reset_command = {
    .name = "reset",
    .operands = "TASK",
    .summary = "bring a task's stub back, and keep your file as a backup",
    .details = "The backup is kept beside the file, as spring.c.backup1, spring.c.backup2 and so on.",
    .audience = FOR_STUDENTS,
    .options = {options},
    .run = run,
};
