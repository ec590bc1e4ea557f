/* Asks a failing case again, in other ways, to find causes that its numbers alone do not show. */
#include "checker/probes.h"

#include "checker/explain.h"

/* What an input is set to, to see whether it matters: one of these turns most decisions round. */
static const double TRIED_VALUES[] = {0.0, 100.0, -100.0};

static bool is_idle(const HookKey *key, const Field *field)
{
    const FieldUse *use = &key->uses[field - key->hook->fields];
    return !use->read && !use->written;
}

/* The case as it is, then with each value in each idle field, and at last as it is again. */
static void add_probes(Answers *calls, const HookKey *key, const Case *sample)
{
    LIST_ADD(calls, sample->given);
    FOR_EACH_FIELD (field, key->hook)
        for (size_t i = 0; i < COUNT_OF(TRIED_VALUES) && is_idle(key, field); i++) {
            AnyCall call = sample->given;
            for (size_t k = 0; k < field_width(field); k++)
                field_set(field, &call, k, TRIED_VALUES[i]);
            LIST_ADD(calls, call);
        }
    LIST_ADD(calls, sample->given);
}

/* Only what the hook is meant to write counts. */
static bool answers_differ(const HookKey *key, const AnyCall *answer, const AnyCall *other)
{
    FOR_EACH_FIELD (field, key->hook)
        if (key->uses[field - key->hook->fields].written && field_difference(field, answer, other) > 0.0)
            return true;
    return false;
}

static void tell_needless_inputs(VerdictPart *part, const HookKey *key, const Case *sample,
                                 const Answers *answers)
{
    Text names = {0};
    const AnyCall *probe = answers->items + 1;
    FOR_EACH_FIELD (field, key->hook) {
        bool matters = false;
        for (size_t i = 0; i < COUNT_OF(TRIED_VALUES) && is_idle(key, field); i++)
            matters |= answers_differ(key, probe++, answers->items);
        if (matters) {
            text_printf(&names, "%s%s", names.length > 0 ? ", " : "", field->path);
            explain_input(part, field, sample);
        }
    }
    if (names.length > 0)
        text_printf(&part->reason, "\nYour answer depends on %s, which a right one does not need.",
                    names.chars);
    text_free(&names);
}

void probe_failing_case(VerdictPart *part, const HookKey *key, Host *host, const Task *task)
{
    const Case *sample = &key->cases.items[part->failing_case];
    Answers answers = {0};
    Failure failure;
    add_probes(&answers, key, sample);
    /* A fresh process, so that the first call finds nothing left over. */
    Runner *runner = runner_open(host, task);
    const bool returned = answers_run(runner, key->hook, &answers, NULL, &failure);
    runner_close(runner);

    AnyCall alone = answers.items[0];
    answer_align(&alone, key, sample);
    if (answers.count > 0 && case_passes(key, sample, &alone))
        text_add(&part->reason, "\nAsked alone, this case comes out right, so something is left over from "
                                "earlier calls. Look for a static, global or unset variable.");
    else if (returned && !answers_differ(key, &answers.items[0], &answers.items[answers.count - 1]))
        tell_needless_inputs(part, key, sample, &answers);
    LIST_FREE(&answers);
}
