/* A task that ran as its stub is to blame if the scene needs that task. Any other task is a suspect if it
 * failed its checks and the scene calls it.
 *
 * Where that leaves a choice, each suspect is tried on its own. Swapping solutions in for the other suspects
 * would load answers into the student's process. So stubs are swapped in instead, and the run is compared
 * with one that has the same stubs among the solutions, in a process that has none of the student's code. */
#include "grading/scenes/blame.h"

#include "grading/scenes/compare_runs.h"
#include "grading/scenes/record_run.h"

typedef enum Standing {
    CLEARED,
    SUSPECTED,
    UNDECIDED, /* its trial showed nothing, because the stubs kept it from having any effect */
    GUILTY,
} Standing;

typedef struct Suspect {
    const Task *task;
    const TaskInScene *in_scene;
    Cause cause;
    bool ran_as_stub;
    bool is_doubted; /* it is replaced by its stub while another task is tried */
    Standing standing;
} Suspect;

typedef struct Inquiry {
    const PicturedScene *pictured;
    const SceneRun *run;
    Host *student;
    Host solutions;
    LIST(Suspect) tasks;
} Inquiry;

bool study_task_in_scene(Host *solutions, PicturedScene *pictured, const Task *task, Problem *problem)
{
    SceneRun run;
    use_stub(solutions, task, true);
    const bool ran = record_run(solutions, pictured, &run, problem);
    use_stub(solutions, task, false);
    const bool is_needed = !runs_move_alike(pictured, &run, &pictured->reference);
    LIST_ADD(&pictured->tasks, (TaskInScene){.is_called = run.ran_stub || is_needed, .is_needed = is_needed});
    scene_run_free(&run);
    return ran;
}

static bool has_file(const StudentResult *result, const Task *task)
{
    FOR_EACH (const ChosenFile, chosen, &result->chosen)
        if (chosen->task == task)
            return true;
    return false;
}

static Cause cause_of_error(const Verdict *verdict)
{
    Cause cause = CAUSE_MISSING_FUNCTION;
    FOR_EACH (const VerdictPart, part, &verdict->parts) {
        if (part->status == VERDICT_ERROR && part->failing_case >= 0)
            return CAUSE_CRASH;
        if (part->status == VERDICT_ERROR && part->progress != PROGRESS_NONE)
            cause = CAUSE_DOES_NOT_COMPILE;
    }
    return cause;
}

static Suspect suspect_of(const StudentResult *result, const PicturedScene *pictured, size_t index)
{
    static const Cause causes[] = {
        [VERDICT_PASS] = CAUSE_UNNOTICED, [VERDICT_TODO] = CAUSE_UNWRITTEN, [VERDICT_FAIL] = CAUSE_WRONG};
    const Verdict *verdict = &result->verdicts.items[index];
    Suspect suspect = {.task = result->setup->tasks.items[index].task,
                       .in_scene = &pictured->tasks.items[index],
                       .ran_as_stub = true,
                       .is_doubted = verdict->status != VERDICT_PASS};
    if (!has_file(result, suspect.task)) {
        suspect.cause = CAUSE_MISSING_FILE;
    } else if (verdict->status == VERDICT_ERROR) {
        suspect.cause = cause_of_error(verdict);
    } else {
        suspect.cause = causes[verdict->status];
        suspect.ran_as_stub = verdict->status == VERDICT_TODO && verdict_progress(verdict) == PROGRESS_NONE;
    }
    if (suspect.ran_as_stub)
        suspect.standing = suspect.in_scene->is_needed ? GUILTY : CLEARED;
    else
        suspect.standing = suspect.is_doubted && suspect.in_scene->is_called ? SUSPECTED : CLEARED;
    return suspect;
}

static size_t count_standing(const Inquiry *inquiry, Standing standing)
{
    size_t count = 0;
    FOR_EACH (const Suspect, suspect, &inquiry->tasks)
        count += suspect->standing == standing ? 1 : 0;
    return count;
}

/* Runs the scene with the stubs of all doubted tasks except `spared`, which may be NULL. */
static bool run_with_stubs(const Inquiry *inquiry, Host *host, const Suspect *spared, SceneRun *run,
                           Problem *problem)
{
    FOR_EACH (const Suspect, other, &inquiry->tasks)
        use_stub(host, other->task, other->is_doubted && other != spared);
    const bool ran = record_run(host, inquiry->pictured, run, problem);
    FOR_EACH (const Suspect, other, &inquiry->tasks)
        use_stub(host, other->task, false);
    return ran;
}

/* If so, the student's own run can serve as the trial. */
static bool others_ran_as_stubs(const Inquiry *inquiry, const Suspect *suspect)
{
    FOR_EACH (const Suspect, other, &inquiry->tasks)
        if (other != suspect && other->is_doubted && !other->ran_as_stub)
            return false;
    return true;
}

/* A suspect that did the same as its solution is cleared only if doing nothing would have looked different.
 */
static bool clear_if_it_had_an_effect(Inquiry *inquiry, Suspect *suspect, const SceneRun *solved,
                                      Problem *problem)
{
    SceneRun unwritten;
    const bool ran = run_with_stubs(inquiry, &inquiry->solutions, NULL, &unwritten, problem);
    suspect->standing = runs_move_alike(inquiry->pictured, &unwritten, solved) ? UNDECIDED : CLEARED;
    scene_run_free(&unwritten);
    return ran;
}

static bool try_alone(Inquiry *inquiry, Suspect *suspect, Problem *problem)
{
    const bool needs_rerun = !others_ran_as_stubs(inquiry, suspect);
    SceneRun solved = {0};
    SceneRun rerun = {0};
    bool tried = run_with_stubs(inquiry, &inquiry->solutions, suspect, &solved, problem) &&
                 (!needs_rerun || run_with_stubs(inquiry, inquiry->student, suspect, &rerun, problem));
    const bool is_alike = runs_move_alike(inquiry->pictured, needs_rerun ? &rerun : inquiry->run, &solved);
    suspect->standing = is_alike ? CLEARED : GUILTY;
    if (tried && is_alike && needs_rerun && suspect->in_scene->is_needed)
        tried = clear_if_it_had_an_effect(inquiry, suspect, &solved, problem);
    scene_run_free(&solved);
    scene_run_free(&rerun);
    return tried;
}

/* Something must have caused the run, so the last task that could have done so needs no proof. */
static void blame_only_one_left(Inquiry *inquiry)
{
    if (count_standing(inquiry, CLEARED) + 1 == inquiry->tasks.count)
        FOR_EACH (Suspect, suspect, &inquiry->tasks)
            if (suspect->standing != CLEARED)
                suspect->standing = GUILTY;
}

static bool try_suspects(Inquiry *inquiry, Problem *problem)
{
    blame_only_one_left(inquiry);
    FOR_EACH (Suspect, suspect, &inquiry->tasks)
        if (suspect->standing == SUSPECTED && !try_alone(inquiry, suspect, problem))
            return false;
    blame_only_one_left(inquiry);
    return true;
}

/* No failed check explains the run, so the mistake is one that the checks miss. */
static void suspect_all_that_are_called(Inquiry *inquiry)
{
    FOR_EACH (Suspect, suspect, &inquiry->tasks)
        if (!suspect->ran_as_stub && suspect->in_scene->is_called) {
            suspect->standing = SUSPECTED;
            suspect->is_doubted = true;
        }
}

/* Two mistakes may show only together. Each of them then passes its trial. */
static void doubt_the_acquittals(Inquiry *inquiry)
{
    FOR_EACH (Suspect, suspect, &inquiry->tasks)
        if (!suspect->ran_as_stub && suspect->in_scene->is_called)
            suspect->standing = UNDECIDED;
}

static void blame_place_of_crash(Inquiry *inquiry)
{
    FOR_EACH (Suspect, suspect, &inquiry->tasks)
        if (string_ends_with(inquiry->run->failure.file, suspect->task->file)) {
            suspect->standing = GUILTY;
            suspect->cause = CAUSE_CRASH;
            suspect->is_doubted = true;
        }
}

bool find_blame(const StudentResult *result, Host *host, const PicturedScene *pictured, const SceneRun *run,
                SceneMarks *marks, Problem *problem)
{
    Inquiry inquiry = {.pictured = pictured, .run = run, .student = host, .solutions = result->setup->host};
    memset(&inquiry.solutions.sources.replacements, 0, sizeof inquiry.solutions.sources.replacements);
    for (size_t i = 0; i < result->verdicts.count; i++)
        LIST_ADD(&inquiry.tasks, suspect_of(result, pictured, i));
    if (marks->outcome == OUTCOME_CRASHES)
        blame_place_of_crash(&inquiry);
    if (count_standing(&inquiry, CLEARED) == inquiry.tasks.count)
        suspect_all_that_are_called(&inquiry);
    const bool found = try_suspects(&inquiry, problem);
    if (count_standing(&inquiry, CLEARED) == inquiry.tasks.count)
        doubt_the_acquittals(&inquiry);
    for (size_t i = 0; i < inquiry.tasks.count; i++) {
        const Suspect *suspect = &inquiry.tasks.items[i];
        if (suspect->standing == GUILTY ||
            (suspect->standing == UNDECIDED && suspect->cause != CAUSE_UNNOTICED))
            LIST_ADD(&marks->blames, (Blame){i, suspect->cause, suspect->standing == GUILTY});
    }
    sources_free(&inquiry.solutions.sources);
    LIST_FREE(&inquiry.tasks);
    return found;
}
