/* The steps of a prediction. */
#include "host/submission/prediction.h"

#include "host/submission/choose_files.h"
#include "host/submission/course_files.h"
#include "host/submission/differences.h"
#include "platform/files.h"

static bool offer_packed_files(void *context, Intake *intake)
{
    const Prediction *prediction = context;
    const Path unpacked = path_of("%s/entry", prediction->scratch.text);
    FOR_EACH (const PackedFile, file, prediction->packed) {
        const ArchiveEntry entry = {
            .path = file->name, .kind = ENTRY_FILE, .size = (int64_t)file->bytes.length};
        if (!limits_admit_entry(&entry, &intake->usage, &intake->refusal))
            return false;
        if (intake_wants(intake, file->name) &&
            !(file_write_text(unpacked.text, &file->bytes, &intake->failure) &&
              intake_add(intake, unpacked.text, file->name)))
            return false;
    }
    return true;
}

/* Writes the files into an empty folder, and checks the tasks that `results` lists. */
static bool check_files(const Prediction *prediction, const ChosenFiles *files, CheckResults *results,
                        Problem *problem)
{
    folder_remove(path_of("%s/assignments", prediction->scratch.text).text);
    return chosen_files_write(files, prediction->scratch.text, problem) &&
           host_enter_submission(prediction->host, prediction->scratch.text, problem) &&
           results_check_tasks(results, prediction->host, problem);
}

static bool trial_run(void *context, const ChosenFiles *files, const Task *task, Progress *progress,
                      Problem *problem)
{
    CheckResults results = {0};
    results_add_task(&results, task);
    const bool checked = check_files(context, files, &results, problem);
    *progress = verdict_progress(&results.tasks.items[0].verdict);
    results_free(&results);
    return checked;
}

static bool choose_files(Prediction *prediction, const Sheet *sheet, Problem *problem)
{
    const IntakeResult result = submitted_files_collect(offer_packed_files, prediction, &prediction->files,
                                                        &prediction->notes, problem);
    if (result != INTAKE_READ)
        return result == INTAKE_REFUSED;
    const Course *course = prediction->host->course;
    SubmittedFiles removed = {0};
    remove_course_files(&prediction->files, course, &removed);
    submitted_files_free(&removed);
    const Chooser chooser = {course, &prediction->files, &prediction->notes, trial_run, prediction};
    return choose_sheet_files(&chooser, sheet, &prediction->chosen, problem);
}

/* The grader takes the hooks of earlier sheets, and of tasks that are left out, from its solutions. If this
 * copy lacks those, the student's own files have to stand in for them. */
static void add_stand_ins(Sources *sources, const Sheet *graded)
{
    FOR_EACH (const Sheet, sheet, &sources->course->sheets)
        FOR_EACH (const Task, task, &sheet->tasks)
            if (sheet_may_use(graded->number, sheet->number) && (sheet != graded || !task->included) &&
                sources_file_is_students(sources, task, graded->number))
                sources_replace(sources, task, sources_file(sources, task, graded->number).text);
}

bool prediction_open(Prediction *prediction, Host *host, const Sheet *sheet, const PackedFiles *packed,
                     Problem *problem)
{
    *prediction = (Prediction){.host = host, .packed = packed, .folder_before = path_absolute(".")};
    Path scratch;
    if (!folder_make_temporary(&scratch, problem))
        return false;
    prediction->scratch = scratch;
    FOR_EACH (const Report, report, &sheet->reports)
        results_add_report(&prediction->results, host, report);
    add_stand_ins(&host->sources, sheet);
    if (!choose_files(prediction, sheet, problem))
        return false;
    find_differences(&prediction->chosen, &host->sources, &prediction->differences);
    results_add_sheet(&prediction->results, sheet);
    return check_files(prediction, &prediction->chosen, &prediction->results, problem);
}

void prediction_close(Prediction *prediction)
{
    if (prediction->scratch.text[0] != '\0') {
        folder_enter(prediction->folder_before.text, NULL);
        folder_remove(prediction->scratch.text);
    }
    results_free(&prediction->results);
    strings_free(&prediction->differences);
    strings_free(&prediction->notes.lines);
    chosen_files_free(&prediction->chosen);
    submitted_files_free(&prediction->files);
}
