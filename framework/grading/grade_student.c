/* Grading one student. Their files are chosen and copied into a sandbox folder, the tasks are checked, the
 * scenes are run, and the reports are written. */
#include "grading/grade_student.h"

#include "base/random.h"
#include "grading/copying/copying.h"
#include "grading/disk_space.h"
#include "grading/report/reports.h"
#include "grading/results/student_folder.h"
#include "grading/results/unfinished_feedback.h"
#include "grading/sandbox_dir.h"
#include "grading/scenes/student_scenes.h"
#include "grading/submissions/report_files.h"
#include "grading/submissions/select_files.h"
#include "host/checking/check_task.h"
#include "platform/clock.h"
#include "platform/machine_faults.h"

#include <errno.h>
#include <sys/stat.h>

/* It is 0 if there are no files. */
static uint64_t hash_of_files(const ChosenFiles *files)
{
    uint64_t hash = 0;
    FOR_EACH (const ChosenFile, chosen, files)
        hash = hash_bytes(hash_string(hash, chosen->place), text_string(&chosen->file->code),
                          chosen->file->code.length + 1);
    return hash;
}

static uint64_t fingerprint_of(const StudentResult *result)
{
    uint64_t hash =
        hash_bytes(result->setup->fingerprint, &result->marks.files_hash, sizeof result->marks.files_hash);
    hash = hash_string(hash_string(hash, course_title(result->setup->request->course).text),
                       result->student->name);
    FOR_EACH (char *const, note, &result->marks.notes.lines)
        hash = hash_string(hash, *note);
    FOR_EACH (const ChosenFile, chosen, &result->chosen)
        hash = hash_string(hash, chosen->file->path);
    return hash_circumstances(hash, &result->student->circumstances);
}

/* Only the first sentence of the message goes into the note. It says what happened. The rest is advice,
 * which is on the feedback page. */
static void note_error(Notes *notes, const Task *task, const Verdict *verdict)
{
    enum {
        MAX_NOTE_LENGTH = 200
    };
    const char *message = text_string(&verdict->message);
    const int limit = (int)utf8_fitting(message, MAX_NOTE_LENGTH);
    int length = 0;
    while (length < limit && message[length] != '\n' && !string_starts_with(message + length, ". "))
        length++;
    if (verdict->status == VERDICT_ERROR)
        NOTE_FOR_REVIEW(notes, "%s: %.*s", task->id, message[length] == '.' ? length + 1 : length, message);
}

static bool has_written_nothing(const StudentResult *result)
{
    FOR_EACH (const Verdict, verdict, &result->verdicts)
        if (verdict->status != VERDICT_TODO)
            return false;
    return true;
}

static bool check_tasks(StudentResult *result, Host *host, Problem *problem)
{
    const double start = clock_seconds();
    FOR_EACH (const GradedTask, graded_task, &result->setup->tasks) {
        Verdict verdict = {0};
        if (!check_task(graded_task->key, host, graded_task->task, &verdict, problem))
            return false;
        LIST_ADD(&result->verdicts, verdict);
        marks_add(&result->marks, graded_task->key, &verdict);
        note_error(&result->marks.notes, graded_task->task, &verdict);
    }
    result->seconds = clock_seconds() - start;
    if (result->chosen.count > 0 && has_written_nothing(result))
        NOTE_FOR_REVIEW(&result->marks.notes, "No task is written. Were these the right files?");
    return true;
}

static bool judge_in_sandbox(StudentResult *result, const char *sandbox_dir, Problem *problem)
{
    Host host = {0};
    const bool judged = chosen_files_write(&result->chosen, sandbox_dir, problem) &&
                        sandbox_dir_enter(result->setup, sandbox_dir, &host, problem) &&
                        check_tasks(result, &host, problem) &&
                        sandbox_dir_is_intact(&result->chosen, sandbox_dir, problem) &&
                        run_student_scenes(result, &host, sandbox_dir, problem);
    host_free(&host);
    return judged;
}

/* An upload that was deleted during the run, as by a clean-up of /tmp, would pass for an empty one. */
static bool uploads_still_exist(const Student *student, Problem *problem)
{
    struct stat status;
    FOR_EACH (const Upload, upload, &student->uploads)
        if (student->refusal == NULL && lstat(upload->path, &status) != 0)
            return FAIL(problem, "%s was there when grading began, but cannot be read now: %s.", upload->path,
                        strerror(errno));
    return true;
}

static bool grade_from_scratch(StudentResult *result, const char *sandbox_dir, long faults_before,
                               Problem *problem)
{
    const char *folder = result->folder.text;
    /* The marks are saved last, because a later run takes them as proof that the other files are complete. */
    return check_disk_space(&result->setup->run_folder, problem) &&
           uploads_still_exist(result->student, problem) && set_result_aside(folder, problem) &&
           judge_in_sandbox(result, sandbox_dir, problem) &&
           machine_had_no_fault_since(faults_before, problem) && write_student_reports(result, problem) &&
           unfinished_feedback_save(result, problem) && machine_had_no_fault_since(faults_before, problem) &&
           marks_save(&result->marks, folder, problem);
}

bool grade_student(const GradingSetup *setup, const Student *student, const char *sandbox_dir,
                   Problem *problem)
{
    const long faults_before = machine_fault_count();
    StudentResult result = {
        .setup = setup, .student = student, .folder = student_results_folder(setup, student)};
    const bool chosen = select_files(&result, sandbox_dir, problem) &&
                        save_report_files(setup->request->sheet, student, sandbox_dir, result.folder.text,
                                          &result.marks.notes, problem) &&
                        export_graded_files(&result, problem);
    result.marks.files_hash = hash_of_files(&result.chosen);
    result.marks.fingerprint = fingerprint_of(&result);
    const bool graded =
        chosen && machine_had_no_fault_since(faults_before, problem) &&
        (reuse_stored_result(&result) || grade_from_scratch(&result, sandbox_dir, faults_before, problem));
    if (graded)
        delete_result_set_aside(result.folder.text);
    student_result_free(&result);
    return graded;
}
