/* Learns from the solution what each case should give, and which fields a right answer reads and writes. */
#include "checker/key/expected.h"

#include "checker/answers.h"

enum {
    /* Whether the solution reads a field is tested on at most this many cases, spread evenly. */
    CASES_PER_FIELD = 30,
    /* Some fields matter only in whether they are 0, so one in this many of those tests tries 0. */
    ZERO_INTERVAL = 4,
};

/* The other tests change the field by up to this fraction of its magnitude. */
static const double LARGE_CHANGE = 0.5;

bool run_solution(const HookKey *key, const HookCaller *solution, Answers *calls, Problem *problem)
{
    Failure failure;
    if (!answers_run(calls, key->hook, solution, NULL, &failure))
        return FAIL(problem, "the solution of %s does not work: %s", key->hook->name, failure.message);
    return true;
}

/* A solution may leave a NaN in a field that nobody reads, such as a contact that it does not report. The
 * checks' `align` knows which fields those are, so aligning with a copy that has no NaNs removes them. */
static void set_expected(const HookKey *key, Case *test, const AnyCall *answer)
{
    test->expected = *answer;
    if (call_is_finite(key->hook, answer))
        return;
    AnyCall finite = *answer;
    FOR_EACH_FIELD (field, key->hook)
        for (size_t i = 0; i < field_width(field) && !field_is_finite(field, answer); i++)
            field_set(field, &finite, i, field_get(field, &test->given, i));
    key->checks.align(&test->given, &finite, &test->expected);
}

bool record_expected_results(HookKey *key, const HookCaller *solution, Problem *problem)
{
    Answers answers = {0};
    answers_add_inputs(&answers, key);
    const bool ran = run_solution(key, solution, &answers, problem);
    for (size_t i = 0; i < answers.count; i++) {
        Case *test = &key->cases.items[i];
        set_expected(key, test, &answers.items[i]);
        FOR_EACH_FIELD (field, key->hook)
            if (field->role == FIELD_RESULT || field_difference(field, &test->given, &test->expected) > 0)
                key->uses[field_index(key->hook, field)].written = true;
    }
    LIST_FREE(&answers);
    return ran;
}

/* True if changing one input led to a different answer. It does not count that the changed field itself
 * comes back changed, if the solution just leaves that field alone. */
static bool change_had_effect(const HookKey *key, const Case *test, const Field *changed,
                              const AnyCall *answer)
{
    FOR_EACH_FIELD (field, key->hook) {
        const bool passed_through =
            field == changed && field_difference(field, &test->given, &test->expected) == 0;
        if (!passed_through && field_difference(field, answer, &test->expected) > 0)
            return true;
    }
    return false;
}

/* Few cases use the last items of a list, so what is found for one item holds for them all. */
static void note_as_read(HookKey *key, const Field *field)
{
    FOR_EACH_FIELD (other, key->hook)
        if (other == field || fields_are_same_member(field, other))
            key->uses[field_index(key->hook, other)].read = true;
}

static bool find_whether_read(HookKey *key, const Field *field, const HookCaller *solution, Random *random,
                              Problem *problem)
{
    const size_t stride = key->cases.count / CASES_PER_FIELD + 1;
    LIST(const Case *) tried = {0};
    Answers calls = {0};
    for (size_t i = 0; i < key->cases.count; i += stride) {
        AnyCall call = key->cases.items[i].given;
        if (!field_is_in_use(field, &call))
            continue;
        field_perturb(field, &call, LARGE_CHANGE, random);
        if (calls.count % ZERO_INTERVAL == 0)
            field_set(field, &call, 0, 0.0);
        LIST_ADD(&calls, call);
        LIST_ADD(&tried, &key->cases.items[i]);
    }
    const bool ran = calls.count == 0 || run_solution(key, solution, &calls, problem);
    for (size_t i = 0; ran && i < tried.count && !solution_reads(key, field); i++)
        if (change_had_effect(key, tried.items[i], field, &calls.items[i]))
            note_as_read(key, field);
    LIST_FREE(&tried);
    LIST_FREE(&calls);
    return ran;
}

bool find_fields_read(HookKey *key, const HookCaller *solution, Problem *problem)
{
    Random random = {0};
    FOR_EACH_FIELD (field, key->hook)
        if (field->role != FIELD_RESULT && !solution_reads(key, field) &&
            !find_whether_read(key, field, solution, &random, problem))
            return false;
    return true;
}
