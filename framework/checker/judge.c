/* Judges a task one function at a time. Each function is run on its cases and compared with the key. If it
 * is wrong, explain.c describes a simple failing case, diagnosis.c looks for a known mistake that fits, and
 * failing that, hidden_causes.c and symmetries.c look for other clues. */
#include "checker/judge.h"

#include "checker/diagnosis.h"
#include "checker/explain.h"
#include "checker/forbidden_calls.h"
#include "checker/hidden_causes.h"
#include "checker/simplest_case.h"
#include "checker/symmetries.h"

/* The share of its points that a function earns if it fails only special cases. */
static const double SHARE_FOR_MAIN_CASES = 0.5;

enum {
    MAX_PRINTED_BYTES = 600,
    MAX_WARNING_BYTES = 4000,
    MIN_DIGITS_SAVED = 200, /* by showing another case than the one that crashed */
};

/* What happened when one function was run on all of its cases. */
typedef struct FunctionRun {
    const HookKey *key;
    bool returned;   /* from every case */
    Failure failure; /* why it did not */
    Answers answers; /* exactly as the function gave them */
    Answers aligned;
    CallNote *notes; /* one for each case */
} FunctionRun;

static FunctionRun run_function(const HookKey *key, const HookCaller *code)
{
    FunctionRun run = {.key = key, .notes = NEW_ARRAY(CallNote, key->cases.count)};
    answers_add_inputs(&run.answers, key);
    run.returned = answers_run(&run.answers, key->hook, code, run.notes, &run.failure);
    LIST_ASSIGN(&run.aligned, run.answers.items, run.answers.count);
    answers_align(&run.aligned, key);
    return run;
}

static void function_run_free(FunctionRun *run)
{
    LIST_FREE(&run->answers);
    LIST_FREE(&run->aligned);
    free(run->notes);
}

/* Adds at most `max_bytes` of an untrusted string, and says so if anything is missing from it. */
static void add_shortened(Text *text, const char *string, size_t max_bytes, bool was_cut_already)
{
    size_t length = utf8_fitting(string, max_bytes);
    const bool is_cut = was_cut_already || string[length] != '\0';
    while (length > 0 && string[length - 1] == '\n')
        length--;
    text_add_printable(text, string, length);
    if (is_cut)
        text_add(text, "\n... (cut)");
}

static void add_printed_output(VerdictPart *part, const CallNote *note)
{
    if (note->printed != NULL)
        add_shortened(&part->printed, note->printed, MAX_PRINTED_BYTES, note->printed_was_cut);
}

static bool gives_answers_of_stub(const FunctionRun *run)
{
    const HookKey *key = run->key;
    for (size_t i = 0; i < run->aligned.count && i < key->stub.count; i++)
        FOR_EACH_FIELD (field, key->hook)
            if (field_difference(field, &run->aligned.items[i], &key->stub.items[i]) >
                case_tolerance(key, &key->cases.items[i], field))
                return false;
    return true;
}

static bool ran_todo(const FunctionRun *run)
{
    for (size_t i = 0; i < run->aligned.count; i++)
        if (run->notes[i].todo)
            return true;
    return false;
}

/* A function counts as not written yet if it runs HK_TODO() and also gives the stub's answers. */
static bool is_still_the_stub(const FunctionRun *run)
{
    return ran_todo(run) && gives_answers_of_stub(run);
}

static Progress progress_of(const VerdictPart *part, const FunctionRun *run)
{
    if (!run->returned) {
        const bool is_missing = run->failure.kind == FAILURE_NO_FILE || run->failure.kind == FAILURE_NO_HOOK;
        return is_missing ? PROGRESS_NONE : PROGRESS_WRITTEN;
    }
    if (part->status == VERDICT_PASS || part->points > 0.0)
        return PROGRESS_WRITTEN;
    /* A function that leaves the work to another task's stub does nothing, although it may be right. */
    for (size_t i = 0; i < run->aligned.count; i++)
        if (run->notes[i].unwritten != NULL)
            return PROGRESS_WRITTEN;
    if (gives_answers_of_stub(run))
        return PROGRESS_NONE;
    return ran_todo(run) ? PROGRESS_STARTED : PROGRESS_WRITTEN;
}

static void name_known_mistakes(VerdictPart *part, const FunctionRun *run, const char *earlier_mistake)
{
    const Diagnosis diagnosis = diagnose(run->key, &run->aligned, earlier_mistake);
    for (size_t i = 0; i < diagnosis.count; i++)
        verdict_name_mistake(part, diagnosis.mistakes[i]->id, diagnosis.mistakes[i]->explanation,
                             diagnosis.mistakes[i]->nudge);
}

/* For a function that is missing, did not compile, crashed or hung. */
static void report_error(VerdictPart *part, const FunctionRun *run, const char *earlier_mistake)
{
    const FailureKind kind = run->failure.kind;
    part->status = kind == FAILURE_NO_FILE ? VERDICT_TODO : VERDICT_ERROR;
    text_add(&part->reason, run->failure.message);

    const bool never_ran = kind == FAILURE_NO_FILE || kind == FAILURE_COMPILE || kind == FAILURE_NO_HOOK;
    const size_t unfinished_case = run->answers.count;
    if (never_ran || unfinished_case == run->key->cases.count)
        return;
    part->failing_case = (int)unfinished_case;
    explain_inputs(part, run->key, &run->key->cases.items[unfinished_case]);
    add_printed_output(part, &run->notes[unfinished_case]);
    if (kind == FAILURE_ENDLESS_LOOP)
        name_known_mistakes(part, run, earlier_mistake);
}

/* A wrong index may crash only on a long list, although it has already spoilt a short one. That case is far
 * easier to follow, so it is the one to show. */
static bool has_simpler_case_than_crash(const FunctionRun *run, const Case *first_wrong)
{
    const HookKey *key = run->key;
    if (first_wrong == NULL || run->failure.kind != FAILURE_CRASH || run->answers.count == key->cases.count)
        return false;
    const Case *crashed = &key->cases.items[run->answers.count];
    return case_digits(key, crashed) > MIN_DIGITS_SAVED + case_digits(key, first_wrong);
}

static void report_crash_by_earlier_case(VerdictPart *part, const FunctionRun *run, const Case *first_wrong)
{
    part->status = VERDICT_ERROR;
    part->failing_case = case_number(run->key, first_wrong);
    text_printf(&part->reason, "%s\nThat was in a long case. This shorter one went wrong before it:\n",
                run->failure.message);
    explain_failure(part, run->key, first_wrong, &run->answers.items[part->failing_case]);
    add_printed_output(part, &run->notes[part->failing_case]);
}

/* For a function that ran, but gave the wrong numbers in the case `failing`. */
static void report_wrong_answer(VerdictPart *part, const FunctionRun *run, const HookCaller *code,
                                const Case *failing, const char *earlier_mistake)
{
    const HookKey *key = run->key;
    part->status = VERDICT_FAIL;
    part->failing_case = case_number(key, failing);
    AnyCall answer = run->answers.items[part->failing_case];
    CallNote note = run->notes[part->failing_case];
    explain_failure(part, key, simplest_failing_case(key, code, failing, &answer, &note), &answer);
    add_printed_output(part, &note);
    if (note.unwritten != NULL) {
        text_printf(&part->reason, "\nIt calls %s, which is not written yet.", note.unwritten->name);
        return;
    }
    name_known_mistakes(part, run, earlier_mistake);
    if (part->mistakes.count == 0)
        look_for_hidden_causes(part, key, code);
    if (part->mistakes.count == 0 && part->clues.length == 0)
        explain_broken_symmetries(part, key, code, &run->aligned);
    const RecordedMistake *guard = failing->special ? NULL : missing_guard(key, &run->aligned);
    if (guard != NULL && !strings_contain(&part->mistakes, guard->id)) {
        strings_add(&part->mistakes, guard->id);
        verdict_add_clue(part, path_of("It also gives NaN in a special case: %s", guard->explanation).text);
    }
}

/* The special cases come last, so if the first case that went wrong is special, every main case passed. */
static double share_earned(const VerdictPart *part, const HookKey *key, const Case *first_wrong)
{
    if (part->status == VERDICT_PASS)
        return 1.0;
    if (first_wrong == NULL && part->failing_case >= 0)
        first_wrong = &key->cases.items[part->failing_case]; /* the case that crashed or hung */
    const bool passed_main_cases =
        part->status != VERDICT_TODO && first_wrong != NULL && first_wrong->special;
    return passed_main_cases ? SHARE_FOR_MAIN_CASES : 0.0;
}

/* `earlier_mistake` is the id of the mistake that was named for an earlier function of the task, or NULL.
 * Returns false if Hooke itself failed. */
static bool judge_function(VerdictPart *part, const HookKey *key, const HookCaller *code,
                           const char *earlier_mistake, Problem *problem)
{
    FunctionRun run = run_function(key, code);
    const Case *first_wrong = first_failing_case(key, &run.aligned);

    if (!run.returned && has_simpler_case_than_crash(&run, first_wrong))
        report_crash_by_earlier_case(part, &run, first_wrong);
    else if (!run.returned)
        report_error(part, &run, earlier_mistake);
    else if (first_wrong == NULL)
        part->status = VERDICT_PASS;
    else if (is_still_the_stub(&run))
        part->status = VERDICT_TODO;
    else
        report_wrong_answer(part, &run, code, first_wrong, earlier_mistake);

    part->points = share_earned(part, key, first_wrong) * part->max_points;
    part->progress = progress_of(part, &run);

    function_run_free(&run);
    if (!run.returned && run.failure.kind == FAILURE_HOST)
        return FAIL(problem, "%s", run.failure.message);
    return true;
}

static bool key_matches_task(const Key *key, const Task *task)
{
    if (key->hooks.count != task->hooks.count)
        return false;
    for (size_t i = 0; i < key->hooks.count; i++)
        if (key->hooks.items[i].hook != task->hooks.items[i])
            return false;
    return true;
}

bool judge_task(const Task *task, const Key *key, const HookCaller *code, Verdict *verdict, Problem *problem)
{
    *verdict = (Verdict){.max_points = task->included ? task->points : 0.0};
    if (!key_matches_task(key, task))
        return FAIL(problem, "the key of task %s is for other hooks than tasks.txt lists. Run `make`.",
                    task->id);

    bool judged = true;
    FOR_EACH (const HookKey, hook_key, &key->hooks) {
        VerdictPart part = {.hook = hook_key->hook->name,
                            .max_points = verdict->max_points / (double)key->hooks.count,
                            .failing_case = -1,
                            .shown_case = -1};
        judged = judged && judge_function(&part, hook_key, code, verdict_first_mistake(verdict), problem);
        LIST_ADD(&verdict->parts, part);
    }
    judged = judged && refuse_forbidden_calls(verdict, key, code, problem);
    add_shortened(&verdict->compiler, code->warnings, MAX_WARNING_BYTES, false);
    verdict_sum_up(verdict);
    return judged;
}

void rerun_failing_case(const Key *key, const Verdict *verdict, const HookCaller *code, Failure *failure)
{
    const HookKey *hook_key = &key->hooks.items[0];
    int case_index = 0;
    for (size_t i = 0; i < verdict->parts.count; i++)
        if (verdict->parts.items[i].failing_case >= 0) {
            hook_key = &key->hooks.items[i];
            case_index = verdict->parts.items[i].shown_case;
            break;
        }
    Answers calls = {0};
    LIST_ADD(&calls, case_numbered(hook_key, case_index)->given);
    answers_run(&calls, hook_key->hook, code, NULL, failure);
    LIST_FREE(&calls);
}
