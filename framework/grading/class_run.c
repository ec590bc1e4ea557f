/* The order of a run: all that can be refused quickly comes first, then the class, then its reports. */
#include "grading/class_run.h"

#include "grading/pictures.h"
#include "grading/report/reports.h"
#include "grading/room.h"
#include "grading/warnings.h"
#include "platform/clock.h"
#include "platform/files.h"
#include "platform/workers.h"

#include <stdio.h>
#include <unistd.h>

typedef struct Crew {
    Exam exam;
    Students students;
    Roster roster;     /* lists nobody unless one was given */
    Problem rehearsal; /* why it failed; empty if it did not */
    size_t finished;
    size_t ungraded;
    double last_told;
} Crew;

static bool work_on_rehearsal(void *shared, size_t job, const char *cell, Problem *problem)
{
    (void)job;
    const Crew *crew = shared;
    const Exam *exam = &crew->exam;
    FOR_EACH (const ExamScene, shown, &exam->scenes)
        if (!picture_write(shown, NULL, path_of("%s/%s", exam->out.path.text, picture_name(shown).text).text,
                           problem))
            return FAIL(problem, "%s\n--no-pictures grades without them.", problem->message);
    return rehearse(exam, cell, problem);
}

static void finish_rehearsal(void *shared, size_t job, const char *failure)
{
    (void)job;
    Crew *crew = shared;
    if (failure != NULL)
        problem_set(&crew->rehearsal, "%s", failure);
}

static bool work_on_student(void *shared, size_t job, const char *cell, Problem *problem)
{
    const Crew *crew = shared;
    return examine(&crew->exam, &crew->students.all.items[job], cell, problem);
}

/* One line that counts up on a terminal, and a line now and then in a log. */
static void tell_progress(Crew *crew)
{
    const double seconds_between_lines = 5;
    const size_t count = crew->students.all.count;
    const bool last = crew->finished == count;
    const bool terminal = isatty(STDERR_FILENO);
    if (!terminal && !last && clock_seconds() < crew->last_told + seconds_between_lines)
        return;
    crew->last_told = clock_seconds();
    fprintf(stderr, "Graded %zu of %zu%s", crew->finished, count, terminal && !last ? "\r" : "\n");
}

/* Where the lab failed, the student gets no marks rather than 0, and the next run tries again. */
static void finish_student(void *shared, size_t job, const char *failure)
{
    Crew *crew = shared;
    if (failure != NULL) {
        const Student *student = &crew->students.all.items[job];
        const Path folder = exam_folder_of(&crew->exam, student);
        fprintf(stderr, "%s could not be graded: %s\n", student->id, failure);
        Marks marks = {0};
        NOTE_FOR_A_LOOK(&marks.notes, "Not graded: %s", failure);
        forget_results(folder.text);
        if (folder_make(folder.text, NULL))
            marks_save(&marks, folder.text, NULL);
        marks_free(&marks);
        crew->ungraded++;
    }
    crew->finished++;
    tell_progress(crew);
}

static bool read_inputs(Crew *crew, const GradeRequest *request, Problem *problem)
{
    if (request->roster != NULL &&
        !roster_read(&crew->roster, request->roster, request->roster_column, request->sheet->number, problem))
        return false;
    if (!students_find(&crew->students, request->submissions, crew->exam.scratch.text, problem))
        return false;
    roster_match(&crew->roster, &crew->students);
    return has_room(crew->exam.scratch.text, problem);
}

static Roster *given_roster(Crew *crew)
{
    return crew->exam.request->roster != NULL ? &crew->roster : NULL;
}

static bool grade_students(Crew *crew, Problem *problem)
{
    const Exam *exam = &crew->exam;
    const Jobs rehearsal = {.shared = crew,
                            .count = 1,
                            .with_cells = true,
                            .work = work_on_rehearsal,
                            .finish = finish_rehearsal};
    if (!jobs_run(&rehearsal, 1, problem))
        return false;
    if (crew->rehearsal.message[0] != '\0')
        return FAIL(problem, "%s", crew->rehearsal.message);
    add_warnings(exam, &crew->students, given_roster(crew));
    FOR_EACH (char *const, warning, &crew->students.warnings)
        fprintf(stderr, "%s\n", *warning);
    const size_t count = crew->students.all.count;
    fprintf(stderr, "Grading %zu submission%s of sheet %d against %s with seed %d; confinement: %s.\n", count,
            count == 1 ? "" : "s", exam->request->sheet->number, exam->solutions.origin.text, exam->out.seed,
            confinement_name(exam->confinement));
    const Jobs students = {.shared = crew,
                           .count = count,
                           .with_cells = true,
                           .work = work_on_student,
                           .finish = finish_student};
    return jobs_run(&students, exam->request->jobs, problem);
}

static bool report(Crew *crew, Problem *problem)
{
    ClassResults results = {.exam = &crew->exam, .students = &crew->students, .roster = given_roster(crew)};
    tally_class(&results);
    const bool written = write_grades(&results, problem) && write_filled_roster(&results, problem) &&
                         write_feedback_zip(&results, problem) && write_class_page(&results, problem);
    if (written)
        print_summary(&results);
    tally_free(&results.tally);
    return written;
}

bool grade_class(const GradeRequest *request, Problem *problem)
{
    Crew *crew = NEW(Crew);
    jobs_catch_interruptions();
    const bool graded =
        exam_open(&crew->exam, request, problem) && read_inputs(crew, request, problem) &&
        exam_prepare(&crew->exam, problem) && grade_students(crew, problem) && report(crew, problem) &&
        (crew->ungraded == 0 ||
         FAIL(problem,
              "%zu could not be graded, through no fault of theirs. Mend the cause above; the same command "
              "then grades just those.",
              crew->ungraded));
    roster_free(&crew->roster);
    students_free(&crew->students);
    exam_close(&crew->exam);
    free(crew);
    return graded;
}
