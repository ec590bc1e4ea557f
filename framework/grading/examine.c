/* The chosen files are copied to a cell, and all that is compiled or run sees only that cell. */
#include "grading/examine.h"

#include "base/random.h"
#include "checker/comparison.h"
#include "grading/pictures.h"
#include "grading/report/reports.h"
#include "grading/room.h"
#include "grading/submissions/course_copy.h"
#include "host/checking/check_task.h"
#include "host/scenes/simulation.h"
#include "platform/clock.h"
#include "platform/files.h"

#include <errno.h>
#include <unistd.h>

static const char *const reports[] = {FEEDBACK_PAGE, GRADESCOPE_RESULTS, JUNIT_RESULTS};

static void choose_files(Findings *findings, const char *cell)
{
    const Course *course = findings->exam->request->course;
    Notes *notes = &findings->marks.notes;
    strings_add_all(&notes->lines, (const char *const *)findings->student->notes.lines.items);
    notes->needs_look = findings->student->notes.needs_look;
    if (!contents_read(findings->student, cell, &findings->files, notes))
        return;
    drop_course_files(&findings->files, course, notes);
    Text missing = {0};
    FOR_EACH (const ExamTask, asked, &findings->exam->tasks) {
        const size_t before = findings->chosen.count;
        choose_task_files(&findings->files, course, asked->task, &findings->chosen, notes);
        if (findings->chosen.count == before)
            text_printf(&missing, "%s%s", missing.length > 0 ? ", " : "", path_name(asked->task->file));
    }
    if (findings->chosen.count == 0)
        NOTE_FOR_A_LOOK(notes, "Nothing to grade: the submission is empty, or has none of %s.",
                        text_string(&missing));
    else if (missing.length > 0)
        NOTE_FOR_A_LOOK(notes, "Not found: %s.", text_string(&missing));
    text_free(&missing);
}

static uint64_t fingerprint_of(const Findings *findings)
{
    uint64_t hash = hash_string(findings->exam->fingerprint, findings->student->name);
    FOR_EACH (char *const, note, &findings->marks.notes.lines)
        hash = hash_string(hash, *note);
    FOR_EACH (const ChosenFile, chosen, &findings->chosen) {
        hash = hash_string(hash_string(hash, chosen->place), chosen->file->path);
        hash = hash_bytes(hash, text_string(&chosen->file->code), chosen->file->code.length + 1);
    }
    return hash;
}

static bool is_already_graded(const Findings *findings)
{
    Marks earlier;
    bool graded = marks_load(&earlier, findings->folder.text) &&
                  earlier.fingerprint == findings->marks.fingerprint &&
                  earlier.tasks.count == findings->exam->tasks.count &&
                  earlier.scenes.count == findings->exam->scenes.count;
    marks_free(&earlier);
    for (size_t i = 0; i < COUNT_OF(reports); i++)
        graded = graded && file_exists(path_of("%s/%s", findings->folder.text, reports[i]).text);
    return graded;
}

void forget_results(const char *folder)
{
    marks_forget(folder);
    for (size_t i = 0; i < COUNT_OF(reports); i++)
        folder_remove(path_of("%s/%s", folder, reports[i]).text);
}

static Path cell_file(const char *cell, const char *place)
{
    return path_of("%s/assignments/%s", cell, place);
}

/* A helper that cannot be placed is missed by the compiler, which tells the student. */
static bool fill_cell(const ChosenFiles *chosen_files, const char *cell, Problem *problem)
{
    FOR_EACH (const ChosenFile, chosen, chosen_files) {
        if (!string_is(chosen->place, chosen->task->file))
            continue;
        const Path path = cell_file(cell, chosen->place);
        if (!folder_make(path_folder(path.text).text, problem) ||
            !file_write_text(path.text, &chosen->file->code, problem))
            return false;
    }
    FOR_EACH (const ChosenFile, chosen, chosen_files) {
        const Path path = cell_file(cell, chosen->place);
        if (!file_exists(path.text) && folder_make(path_folder(path.text).text, NULL))
            file_write_text(path.text, &chosen->file->code, NULL);
    }
    return true;
}

/* From inside the cell, messages name "assignments/sheet3/spring.c" as they do at the student's home. */
static bool enter_cell(const Exam *exam, const char *cell, Host *host, Problem *problem)
{
    if (!host_open(host, exam->request->course, problem))
        return false;
    host->toolchain.compiler = exam->host.toolchain.compiler;
    host->sources.solutions = exam->solutions.folder;
    host->sources.assignments = path_of("%s/assignments", cell);
    host->cache.folder = path_of("%s/cache", cell);
    host->toolchain.jobs = 1;
    return folder_make(host->sources.assignments.text, problem) &&
           folder_make(host->cache.folder.text, problem) &&
           confine_host(exam->confinement, host, cell, problem) &&
           (chdir(cell) == 0 || FAIL(problem, "cannot enter %s: %s.", cell, strerror(errno)));
}

/* The first sentence says what happened; the rest is advice, which the feedback page has. */
static void note_verdict(Notes *notes, const Task *task, const Verdict *verdict)
{
    enum {
        LONGEST = 200
    };
    const char *message = text_string(&verdict->message);
    const int most = (int)utf8_fitting(message, LONGEST);
    int length = 0;
    while (length < most && message[length] != '\n' && !string_starts_with(message + length, ". "))
        length++;
    if (verdict->status == VERDICT_ERROR)
        NOTE_FOR_A_LOOK(notes, "%s: %.*s", task->id, message[length] == '.' ? length + 1 : length, message);
}

static bool has_written_nothing(const Findings *findings)
{
    FOR_EACH (const Verdict, verdict, &findings->verdicts)
        if (verdict->status != VERDICT_TODO)
            return false;
    return true;
}

static bool judge_tasks(Findings *findings, Host *host, Problem *problem)
{
    const double start = clock_seconds();
    FOR_EACH (const ExamTask, asked, &findings->exam->tasks) {
        Verdict verdict = {0};
        if (!check_task(asked->key, host, asked->task, &verdict, problem))
            return false;
        LIST_ADD(&findings->verdicts, verdict);
        marks_add(&findings->marks, &verdict);
        note_verdict(&findings->marks.notes, asked->task, &verdict);
    }
    findings->seconds = clock_seconds() - start;
    if (findings->chosen.count > 0 && has_written_nothing(findings))
        NOTE_FOR_A_LOOK(&findings->marks.notes, "No task is written. Were these the right files?");
    return true;
}

/* A file that does not compile, crashes or hangs would stop every scene, so its stub stands in. */
static void set_broken_files_aside(const Findings *findings, const char *cell)
{
    for (size_t i = 0; i < findings->verdicts.count; i++)
        if (findings->verdicts.items[i].status == VERDICT_ERROR)
            folder_remove(cell_file(cell, findings->exam->tasks.items[i].task->file).text);
}

static bool take_picture(Findings *findings, const ExamScene *shown, const Frame *frame,
                         SceneOutcome *outcome, Problem *problem)
{
    const Scene *scene = &shown->scene;
    const double distance = frame_distance(scene, frame, &shown->reference);
    *outcome = distance <= (double)scene->comparison.tolerance    ? OUTCOME_ALIKE
               : scene->picture_time <= scene->comparison.horizon ? OUTCOME_DIFFERENT
                                                                  : OUTCOME_UNJUDGED;
    return picture_write(shown, frame, path_of("%s/%s", findings->folder.text, picture_name(shown).text).text,
                         problem);
}

static bool show_scene(Findings *findings, Host *host, const ExamScene *shown, Problem *problem)
{
    SceneOutcome outcome = OUTCOME_FAILED;
    folder_remove(path_of("%s/%s", findings->folder.text, picture_name(shown).text).text);
    if (findings->chosen.count == 0) {
        LIST_ADD(&findings->marks.scenes, outcome);
        strings_add(&findings->scene_remarks, "There was nothing to run.");
        return true;
    }
    Simulation *simulation = simulation_start(host, &shown->scene, NULL);
    const Frame *frame = simulation_run_to(simulation, (double)shown->scene.picture_time);
    const Failure *failure = simulation_failure(simulation);
    const bool shown_well = frame == NULL || take_picture(findings, shown, frame, &outcome, problem);
    LIST_ADD(&findings->marks.scenes, outcome);
    strings_add(&findings->scene_remarks, failure != NULL ? failure->message : "");
    simulation_free(simulation);
    if (marks_total(&findings->marks) >= findings->exam->max_points && outcome != OUTCOME_ALIKE &&
        outcome != OUTCOME_UNJUDGED)
        NOTE_FOR_A_LOOK(&findings->marks.notes, "All checks pass, but scene %d is not as the reference.",
                        shown->scene.number);
    return shown_well;
}

static bool grade_afresh(Findings *findings, const char *cell, Problem *problem)
{
    forget_results(findings->folder.text);
    Host host = {0};
    bool graded = has_room(cell, problem) && folder_make(findings->folder.text, problem) &&
                  fill_cell(&findings->chosen, cell, problem) &&
                  enter_cell(findings->exam, cell, &host, problem) && judge_tasks(findings, &host, problem);
    set_broken_files_aside(findings, cell);
    FOR_EACH (const ExamScene, shown, &findings->exam->scenes)
        graded = graded && show_scene(findings, &host, shown, problem);
    host_free(&host);
    /* The marks come last: they say that all the rest is there. */
    return graded && write_feedback_page(findings, problem) && write_gradescope_results(findings, problem) &&
           write_junit_results(findings, problem) &&
           marks_save(&findings->marks, findings->folder.text, problem);
}

bool examine(const Exam *exam, const Student *student, const char *cell, Problem *problem)
{
    Findings findings = {.exam = exam, .student = student, .folder = exam_folder_of(exam, student)};
    choose_files(&findings, cell);
    findings.marks.fingerprint = fingerprint_of(&findings);
    const bool graded = is_already_graded(&findings) || grade_afresh(&findings, cell, problem);
    FOR_EACH (Verdict, verdict, &findings.verdicts)
        verdict_free(verdict);
    LIST_FREE(&findings.verdicts);
    strings_free(&findings.scene_remarks);
    marks_free(&findings.marks);
    chosen_files_free(&findings.chosen);
    contents_free(&findings.files);
    return graded;
}

bool rehearse(const Exam *exam, const char *cell, Problem *problem)
{
    const ExamTask *asked = &exam->tasks.items[0];
    const Path solution = path_of("%s/%s", exam->solutions.folder.text, asked->task->file);
    Host host = {0};
    Verdict verdict = {0};
    const bool passed = copy_with_headers(solution.text, cell_file(cell, asked->task->file).text, problem) &&
                        enter_cell(exam, cell, &host, problem) &&
                        check_task(asked->key, &host, asked->task, &verdict, problem) &&
                        (verdict.status == VERDICT_PASS ||
                         FAIL(problem,
                              "the solution of task %s does not pass as a student's file (confinement: %s), "
                              "so nobody was graded.\n%s\n%s",
                              asked->task->id, confinement_name(exam->confinement),
                              text_string(&verdict.message), text_string(&verdict.compiler)));
    verdict_free(&verdict);
    host_free(&host);
    return passed;
}
