/* Judges a task against its key, one function at a time. */
#include "checker/diagnosis.h"
#include "checker/explain.h"
#include "checker/probes.h"
#include "host/checking/check_task.h"

/* What a function earns if it misses only special cases. */
static const double SHARE_FOR_MAIN_CASES = 0.5;

enum {
    MAX_PRINTED_BYTES = 600,
    MAX_COMPILER_BYTES = 4000,
};

/* One function's run through its cases. */
typedef struct Attempt {
    const HookKey *key;
    Answers answers;
    Answers aligned;
    CallNote *notes;
    Failure failure;
} Attempt;

static void add_cut(Text *text, const char *string, size_t most, bool was_cut)
{
    size_t length = utf8_fitting(string, most);
    was_cut = was_cut || string[length] != '\0';
    while (length > 0 && string[length - 1] == '\n')
        length--;
    text_add_printable(text, string, length);
    if (was_cut)
        text_add(text, "\n... (cut)");
}

static void add_printed(VerdictPart *part, const CallNote *note)
{
    if (note->printed != NULL)
        add_cut(&part->printed, note->printed, MAX_PRINTED_BYTES, note->printed_was_cut);
}

static bool is_unwritten(const Attempt *attempt)
{
    const HookKey *key = attempt->key;
    bool marked = false;
    for (size_t i = 0; i < attempt->aligned.count && i < key->stub.count; i++) {
        marked |= attempt->notes[i].todo;
        FOR_EACH_FIELD (field, key->hook)
            if (field_difference(field, &attempt->aligned.items[i], &key->stub.items[i]) >
                (double)key->cases.items[i].tolerances[field - key->hook->fields])
                return false;
    }
    return marked;
}

static void name_mistake(VerdictPart *part, const Attempt *attempt, Verdict *verdict)
{
    const Symptoms *symptoms = diagnose(attempt->key, &attempt->aligned, verdict->mistake);
    if (symptoms == NULL)
        return;
    text_add(&part->mistake, symptoms->id);
    text_add(&part->explanation, symptoms->explanation);
    text_add(&part->nudge, symptoms->nudge);
    if (verdict->mistake == NULL)
        verdict->mistake = part->mistake.chars;
}

static void judge_stop(VerdictPart *part, const Attempt *attempt, Verdict *verdict)
{
    const FailureKind kind = attempt->failure.kind;
    part->status = kind == FAILURE_NO_FILE ? VERDICT_TODO : VERDICT_ERROR;
    text_add(&part->reason, attempt->failure.message);
    if (kind == FAILURE_NO_FILE || kind == FAILURE_COMPILE || kind == FAILURE_NO_HOOK ||
        attempt->answers.count == attempt->key->cases.count)
        return;
    explain_inputs(part, attempt->key, &attempt->key->cases.items[attempt->answers.count]);
    add_printed(part, &attempt->notes[attempt->answers.count]);
    if (kind == FAILURE_ENDLESS_LOOP)
        name_mistake(part, attempt, verdict);
}

static void judge_wrong(VerdictPart *part, const Attempt *attempt, const Case *failing, Verdict *verdict)
{
    const size_t index = (size_t)(failing - attempt->key->cases.items);
    const CallNote *note = &attempt->notes[index];
    part->status = VERDICT_FAIL;
    explain_failure(part, attempt->key, failing, &attempt->answers.items[index]);
    add_printed(part, note);
    if (note->unwritten != NULL)
        text_printf(&part->reason, "\nIt calls %s, which is not written yet.", note->unwritten->name);
    else
        name_mistake(part, attempt, verdict);
}

/* False if the lab itself failed. */
static bool judge_function(VerdictPart *part, const HookKey *key, Runner *runner, Verdict *verdict,
                           Problem *problem)
{
    Attempt attempt = {.key = key, .notes = NEW_ARRAY(CallNote, key->cases.count)};
    answers_add_given(&attempt.answers, key);
    const bool returned = answers_run(runner, key->hook, &attempt.answers, attempt.notes, &attempt.failure);
    FOR_EACH (const AnyCall, answer, &attempt.answers)
        LIST_ADD(&attempt.aligned, *answer);
    answers_align(&attempt.aligned, key);

    const Case *failing = first_failing_case(key, &attempt.aligned);
    if (!returned)
        judge_stop(part, &attempt, verdict);
    else if (failing == NULL)
        part->points = part->max_points;
    else if (is_unwritten(&attempt))
        part->status = VERDICT_TODO;
    else
        judge_wrong(part, &attempt, failing, verdict);

    if (failing == NULL && part->failing_case >= 0)
        failing = &key->cases.items[part->failing_case];
    if (part->status > VERDICT_TODO && failing != NULL && failing->special)
        part->points = SHARE_FOR_MAIN_CASES * part->max_points;

    LIST_FREE(&attempt.answers);
    LIST_FREE(&attempt.aligned);
    free(attempt.notes);
    return returned || attempt.failure.kind != FAILURE_HOST || FAIL(problem, "%s", attempt.failure.message);
}

/* The file is one piece, so a forbidden call anywhere in it fails every function that is written. */
static void refuse_forbidden_calls(const Key *key, const Module *module, Verdict *verdict)
{
    FOR_EACH (const HookKey, hook, &key->hooks) {
        Strings names = {0};
        for (const char *const *prefix = hook->checks.forbidden;
             prefix != NULL && *prefix != NULL && names.count == 0; prefix++)
            module_names(module, *prefix, &names);
        /* A function comes before its own helpers, such as glm_quat_mul_sse2. */
        strings_sort(&names);
        FOR_EACH (VerdictPart, part, &verdict->parts) {
            if (names.count == 0 || part->status == VERDICT_TODO)
                continue;
            const VerdictPart refused = {part->hook, VERDICT_FAIL, 0.0, part->max_points, .failing_case = -1};
            verdict_part_free(part);
            *part = refused;
            text_printf(&part->reason, "The file calls %s. %s", names.items[0], hook->checks.why_forbidden);
            verdict->mistake = NULL;
        }
        strings_free(&names);
    }
}

static bool is_key_of(const Key *key, const Task *task)
{
    for (size_t i = 0; i < key->hooks.count && i < task->hooks.count; i++)
        if (key->hooks.items[i].hook != task->hooks.items[i])
            return false;
    return key->hooks.count == task->hooks.count;
}

bool check_task(const Key *key, Host *host, const Task *task, Verdict *verdict, Problem *problem)
{
    *verdict = (Verdict){.max_points = task->included ? task->points : 0.0};
    if (!is_key_of(key, task))
        return FAIL(problem, "the key of task %s is for other hooks than tasks.txt lists. Run `make`.",
                    task->id);

    Runner *runner = runner_open(host, task);
    bool judged = true;
    FOR_EACH (const HookKey, hook, &key->hooks) {
        VerdictPart part = {.hook = hook->hook->name,
                            .max_points = verdict->max_points / (double)key->hooks.count,
                            .failing_case = -1};
        judged = judged && judge_function(&part, hook, runner, verdict, problem);
        if (part.status == VERDICT_FAIL && part.mistake.length == 0)
            probe_failing_case(&part, hook, host, task);
        LIST_ADD(&verdict->parts, part);
    }
    const Module *module = runner_module(runner);
    if (module->state == MODULE_READY) {
        add_cut(&verdict->compiler, text_string(&module->warnings), MAX_COMPILER_BYTES, false);
        refuse_forbidden_calls(key, module, verdict);
    }
    runner_close(runner);
    verdict_sum_up(verdict);
    return judged;
}

void replay_failing_case(const Key *key, Host *host, const Task *task, const Verdict *verdict,
                         Failure *failure)
{
    size_t part = 0;
    while (part < verdict->parts.count && verdict->parts.items[part].failing_case < 0)
        part++;
    const bool has_case = part < verdict->parts.count;
    const HookKey *hook = &key->hooks.items[has_case ? part : 0];
    Answers calls = {0};
    LIST_ADD(&calls, hook->cases.items[has_case ? verdict->parts.items[part].failing_case : 0].given);
    Runner *runner = runner_open(host, task);
    answers_run(runner, hook->hook, &calls, NULL, failure);
    runner_close(runner);
    LIST_FREE(&calls);
}
