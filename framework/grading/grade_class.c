/* The steps of a grading run. Everything that can be rejected quickly is checked first. Then come the
 * self-test, the students, the tables of marks, the lines in the feedback, and the other reports on the
 * class. There is one job for the self-test and up to two for each student, and each job runs in a process of
 * its own (platform/workers.h). */
#include "grading/grade_class.h"

#include "grading/copying/copying.h"
#include "grading/disk_space.h"
#include "grading/finish_feedback.h"
#include "grading/grade_student.h"
#include "grading/history/history.h"
#include "grading/history/record_marks.h"
#include "grading/pictures.h"
#include "grading/report/reports.h"
#include "grading/results/student_folder.h"
#include "grading/results/unfinished_feedback.h"
#include "grading/self_test.h"
#include "grading/warnings.h"
#include "platform/clock.h"
#include "platform/files.h"
#include "platform/machine_faults.h"
#include "platform/workers.h"

#include <stdio.h>
#include <unistd.h>

typedef struct ClassRun {
    GradingSetup setup;
    ClassList list;
    Problem self_test_failure; /* empty if the self-test passed */
    size_t finished;
    UngradedStudents ungraded;
    LIST(const Student *) to_tutor;
    double last_progress_time;
} ClassRun;

/* This job also draws the reference pictures, because drawing is only allowed in a job (see pictures.h). */
static bool work_on_self_test(void *shared, size_t job, const char *sandbox_dir, Problem *problem)
{
    (void)job;
    const ClassRun *run = shared;
    const GradingSetup *setup = &run->setup;
    FOR_EACH (const PicturedScene, pictured, &setup->scenes)
        if (!picture_write(pictured, NULL,
                           path_of("%s/%s", setup->out.path.text, picture_name(pictured).text).text, problem))
            return FAIL(problem, "%s\n--no-pictures grades without them.", problem->message);
    return self_test(setup, sandbox_dir, problem);
}

static void finish_self_test(void *shared, size_t job, const char *failure)
{
    (void)job;
    ClassRun *run = shared;
    if (failure != NULL)
        problem_set(&run->self_test_failure, "%s", failure);
}

static bool work_on_student(void *shared, size_t job, const char *sandbox_dir, Problem *problem)
{
    const ClassRun *run = shared;
    return grade_student(&run->setup, &run->list.students.all.items[job], sandbox_dir, problem);
}

/* A terminal gets a single line that counts up. A log file gets a new line every few seconds. */
static void print_progress(ClassRun *run, const char *done, size_t count)
{
    const double seconds_between_lines = 5;
    const bool last = run->finished == count;
    const bool terminal = isatty(STDERR_FILENO);
    if (!terminal && !last && clock_seconds() < run->last_progress_time + seconds_between_lines)
        return;
    run->last_progress_time = clock_seconds();
    fprintf(stderr, "%s %zu of %zu%s", done, run->finished, count, terminal && !last ? "\r" : "\n");
}

/* If Hooke itself or the machine failed, the student gets no marks rather than 0, and the next run tries
 * again. */
static void finish_student(void *shared, size_t job, const char *failure)
{
    ClassRun *run = shared;
    if (failure != NULL) {
        const Student *student = &run->list.students.all.items[job];
        const Path folder = student_results_folder(&run->setup, student);
        fprintf(stderr, "%s could not be graded: %s\n", student->id, failure);
        Marks marks = {0};
        NOTE_FOR_REVIEW(&marks.notes, "Not graded: %s", failure);
        if (set_result_aside(folder.text, NULL))
            marks_save(&marks, folder.text, NULL);
        LIST_ADD(&run->ungraded, (UngradedStudent){student, marks});
    }
    run->finished++;
    print_progress(run, "Graded", run->list.students.all.count);
}

static bool begin_run(const ClassList *list, const char *out, Problem *problem)
{
    json_object_set_new(list->history, "unfinished", json_true());
    return inputs_remember(&list->inputs, out, problem) && history_write(list->history, out, problem);
}

/* A fault of the machine here could spoil everybody's marks. It is also the true cause of whatever else went
 * wrong, so its message takes the place of any other. */
static bool prepare(ClassRun *run, const GradeRequest *request, Problem *problem)
{
    const long faults_before = machine_fault_count();
    const bool prepared = grading_setup_open(&run->setup, request, problem) &&
                          class_list_read(&run->list, &run->setup, problem) &&
                          check_earlier_folders(&run->list.inputs.compare_with, problem) &&
                          check_disk_space(&run->setup.run_folder, problem) &&
                          grading_setup_prepare(&run->setup, problem) &&
                          begin_run(&run->list, run->setup.out.path.text, problem);
    return machine_had_no_fault_since(faults_before, problem) && prepared;
}

static bool grade_students(ClassRun *run, Problem *problem)
{
    const GradingSetup *setup = &run->setup;
    const Jobs self_test_job = {.shared = run,
                                .count = 1,
                                .with_scratch_folders = true,
                                .work = work_on_self_test,
                                .finish = finish_self_test};
    if (!jobs_run(&self_test_job, 1, problem))
        return false;
    if (run->self_test_failure.message[0] != '\0')
        return FAIL(problem, "%s", run->self_test_failure.message);
    add_warnings(setup, &run->list);
    FOR_EACH (char *const, warning, &run->list.students.warnings)
        fprintf(stderr, "%s\n", *warning);
    const size_t count = run->list.students.all.count;
    fprintf(stderr, "Grading %zu submission%s of sheet %d against %s with seed %d; confinement: %s.\n", count,
            count == 1 ? "" : "s", setup->request->sheet->number, setup->solutions.origin.text,
            setup->out.seed, confinement_name(setup->confinement));
    const Jobs students = {.shared = run,
                           .count = count,
                           .with_scratch_folders = true,
                           .work = work_on_student,
                           .finish = finish_student};
    return jobs_run(&students, setup->request->jobs, problem);
}

static bool work_on_feedback(void *shared, size_t job, const char *sandbox_dir, Problem *problem)
{
    const ClassRun *run = shared;
    return finish_feedback(&run->setup, run->to_tutor.items[job], sandbox_dir, problem);
}

static void report_on_feedback(void *shared, size_t job, const char *failure)
{
    ClassRun *run = shared;
    if (failure != NULL)
        fprintf(stderr,
                "%s has their marks, but their feedback points to no lines: %s The next run tries again.\n",
                run->to_tutor.items[job]->id, failure);
    run->finished++;
    print_progress(run, "Finished the feedback for", run->to_tutor.count);
}

static bool finish_all_feedback(ClassRun *run, Problem *problem)
{
    FOR_EACH (const Student, student, &run->list.students.all)
        if (unfinished_feedback_exists(student_results_folder(&run->setup, student).text))
            LIST_ADD(&run->to_tutor, student);
    if (run->to_tutor.count > 0)
        fprintf(stderr,
                "The marks are ready in %s/" GRADES_CSV
                ". Now looking for the faulty lines, for the feedback.\n",
                path_for_user(run->setup.out.path.text).text);
    run->finished = 0;
    const Jobs feedback = {.shared = run,
                           .count = run->to_tutor.count,
                           .with_scratch_folders = true,
                           .work = work_on_feedback,
                           .finish = report_on_feedback};
    return jobs_run(&feedback, run->setup.request->jobs, problem);
}

static bool write_marks(ClassResults *results, ClassList *list, Problem *problem)
{
    const char *out = results->setup->out.path.text;
    /* The zip is written later, and an old one must not stand beside the new marks until then. */
    folder_remove(path_of("%s/" FEEDBACK_ZIP, out).text);
    if (!write_filled_roster(results, &list->entered, problem))
        return false;
    results->new_changes = record_marks(list->history, results);
    return history_write(list->history, out, problem) && write_grades_csv(results, problem) &&
           write_changes_csv(results, problem) && write_class_page(results, problem) &&
           (results->statistics.totals.count + results->ungraded.count == results->students->all.count ||
            FAIL(problem, "some students' results were changed or deleted during the run."));
}

static bool write_class_reports(ClassRun *run, Problem *problem)
{
    long faults_before = machine_fault_count();
    ClassResults results = {.setup = &run->setup,
                            .students = &run->list.students,
                            .roster = class_list_roster(&run->list),
                            .list = &run->list,
                            .ungraded = run->ungraded};
    statistics_compute(&results);
    bool written = write_marks(&results, &run->list, problem) &&
                   machine_had_no_fault_since(faults_before, problem) && finish_all_feedback(run, problem);
    faults_before = machine_fault_count();
    written = written && write_feedback_zip(&results, problem) &&
              write_copying_report(&results, &run->list.inputs.compare_with, &results.alike_pairs, problem) &&
              machine_had_no_fault_since(faults_before, problem);
    if (written)
        print_summary(&results);
    statistics_free(&results.statistics);
    return written ||
           FAIL(problem,
                "%s\nThe reports on the class are incomplete or out of date, so do not upload them. "
                "Run the same command again to write them.",
                problem->message);
}

static bool everybody_has_marks(const ClassRun *run, Problem *problem)
{
    const size_t count = run->ungraded.count;
    return count == 0 ||
           FAIL(problem,
                "%zu %s not be graded, through no fault of their own. Fix the cause shown above "
                "and run the same command again; it grades only those who have no marks.",
                count, count == 1 ? "student could" : "students could");
}

bool grade_class(const GradeRequest *request, Problem *problem)
{
    ClassRun *run = NEW(ClassRun);
    jobs_catch_interruptions();
    const bool graded = prepare(run, request, problem) && grade_students(run, problem) &&
                        write_class_reports(run, problem) && everybody_has_marks(run, problem);
    FOR_EACH (UngradedStudent, ungraded, &run->ungraded)
        marks_free(&ungraded->marks);
    LIST_FREE(&run->ungraded);
    LIST_FREE(&run->to_tutor);
    class_list_free(&run->list);
    grading_setup_close(&run->setup);
    free(run);
    return graded;
}
