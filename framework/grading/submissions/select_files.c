/* Reading the uploads and choosing among their files. Trial runs are confined, like the real one. */
#include "grading/submissions/select_files.h"

#include "grading/disk_space.h"
#include "grading/sandbox_dir.h"
#include "grading/submissions/course_copy.h"
#include "grading/submissions/read_uploads.h"
#include "host/checking/check_task.h"
#include "host/submission/choose_files.h"
#include "platform/files.h"

typedef struct TrialPlace {
    const GradingSetup *setup;
    const char *sandbox_dir;
} TrialPlace;

static const Key *key_of(const GradingSetup *setup, const Task *task)
{
    const GradedTask *graded_task = setup->tasks.items;
    while (graded_task->task != task)
        graded_task++;
    return graded_task->key;
}

static bool trial_run(void *context, const ChosenFiles *files, const Task *task, Progress *progress,
                      Problem *problem)
{
    const TrialPlace *place = context;
    Host host = {0};
    Verdict verdict = {0};
    const bool checked = chosen_files_write(files, place->sandbox_dir, problem) &&
                         sandbox_dir_enter(place->setup, place->sandbox_dir, &host, problem) &&
                         check_task(key_of(place->setup, task), &host, task, &verdict, problem);
    *progress = verdict_progress(&verdict);
    verdict_free(&verdict);
    host_free(&host);
    folder_remove(path_of("%s/assignments", place->sandbox_dir).text);
    return checked;
}

bool select_files(StudentResult *result, const char *sandbox_dir, Problem *problem)
{
    const GradeRequest *request = result->setup->request;
    Notes *notes = &result->marks.notes;
    notes_add_all(notes, &result->student->notes);
    const IntakeResult intake =
        read_uploads_for_sheet(request->sheet, result->student, sandbox_dir, &result->files, notes, problem);
    if (intake == INTAKE_FAILED)
        check_disk_space(&result->setup->run_folder,
                         problem); /* if the disk is full, this has the better advice */
    if (intake != INTAKE_READ)
        return intake == INTAKE_REFUSED;
    drop_course_files(&result->files, request->course, notes);
    TrialPlace place = {result->setup, sandbox_dir};
    const Chooser chooser = {request->course, &result->files, notes, trial_run, &place};
    return choose_sheet_files(&chooser, request->sheet, &result->chosen, problem);
}
