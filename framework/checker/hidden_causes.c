/* Looks for two causes of a wrong answer: state left over from earlier calls, and inputs that should not
 * matter. One batch of calls, made in a fresh copy of the code, tests for both. It holds:
 *
 *   1. the failing case as it is, to see whether it passes when nothing has run before it;
 *   2. the case with each of TRIAL_VALUES in each field that the solution ignores;
 *   3. the case as it is once more, to see whether the function even agrees with itself. */
#include "checker/hidden_causes.h"

/* If a field is compared with anything, one of these values will usually change the outcome. */
static const double TRIAL_VALUES[] = {0.0, 100.0, -100.0};

static bool solution_ignores(const HookKey *key, const Case *test, const Field *field)
{
    return !solution_reads(key, field) && !solution_writes(key, field) &&
           field_is_in_use(field, &test->given);
}

static void add_calls(Answers *calls, const HookKey *key, const Case *test)
{
    LIST_ADD(calls, test->given);
    FOR_EACH_FIELD (field, key->hook) {
        if (!solution_ignores(key, test, field))
            continue;
        for (size_t i = 0; i < COUNT_OF(TRIAL_VALUES); i++) {
            AnyCall call = test->given;
            for (size_t k = 0; k < field_width(field); k++)
                field_set(field, &call, k, TRIAL_VALUES[i]);
            LIST_ADD(calls, call);
        }
    }
    LIST_ADD(calls, test->given);
}

/* Compares only the fields that the hook is meant to write. */
static bool outputs_differ(const HookKey *key, const AnyCall *answer, const AnyCall *other)
{
    FOR_EACH_FIELD (field, key->hook)
        if (solution_writes(key, field) && field_difference(field, answer, other) > 0.0)
            return true;
    return false;
}

static void report_needless_inputs(VerdictPart *part, const HookKey *key, const Case *test,
                                   const Answers *answers)
{
    const AnyCall *unchanged = &answers->items[0];
    const AnyCall *next = &answers->items[1];
    Text names = {0};
    Text values = {0};
    FOR_EACH_FIELD (field, key->hook) {
        if (!solution_ignores(key, test, field))
            continue;
        bool matters = false;
        for (size_t i = 0; i < COUNT_OF(TRIAL_VALUES); i++)
            matters |= outputs_differ(key, next++, unchanged);
        if (matters) {
            text_printf(&names, "%s%s", names.length > 0 ? ", " : "", field->path);
            text_printf(&values, "%s%s is ", values.length > 0 ? " and " : "", field->path);
            field_print(&values, field, &test->given);
        }
    }
    if (names.length > 0)
        verdict_add_clue(part, path_of("Your answer depends on %s, which a right one does not need. Here %s.",
                                       names.chars, values.chars)
                                   .text);
    text_free(&names);
    text_free(&values);
}

static bool first_answer_passes(const HookKey *key, const Case *test, const Answers *answers)
{
    if (answers->count == 0)
        return false;
    AnyCall aligned = answers->items[0];
    answer_align(&aligned, key, test);
    return case_passes(key, test, &aligned);
}

void look_for_hidden_causes(VerdictPart *part, const HookKey *key, const HookCaller *code)
{
    const Case *test = case_numbered(key, part->shown_case);
    Answers answers = {0};
    add_calls(&answers, key, test);
    const bool returned = answers_run_in_fresh_copy(&answers, key->hook, code, NULL);

    if (first_answer_passes(key, test, &answers))
        verdict_add_clue(part, "Asked alone, this case comes out right, so something is left over from "
                               "earlier calls. Look for a static, global or unset variable.");
    else if (returned && outputs_differ(key, &answers.items[0], &answers.items[answers.count - 1]))
        verdict_add_clue(part,
                         "Asked twice, this case gives two different answers. Look for a static, global "
                         "or unset variable.");
    else if (returned)
        report_needless_inputs(part, key, test, &answers);
    LIST_FREE(&answers);
}
