/* Counts a case's digits, and tries the round cases, which are in the order of that count. */
#include "checker/simplest_case.h"

enum {
    MAX_DIGITS = 6
};

/* An example has a sentence that says what it tests. It gives way only to a case with this share of its
 * digits. */
static const double SHARE_TO_BEAT_AN_EXAMPLE = 0.5;

/* `scale` is the size of the vector that the number is in. */
static int significant_digits(double number, double scale)
{
    if (fabs(number) <= 1e-6 * scale)
        return 0;
    double shifted = fabs(number) / pow(10, floor(log10(fabs(number))));
    int digits = 1;
    for (; digits < MAX_DIGITS && fabs(shifted - round(shifted)) > 1e-6 * shifted; digits++)
        shifted *= 10;
    return digits;
}

static int field_digits(const Field *field, const AnyCall *call)
{
    int digits = 0;
    for (size_t i = 0; i < field_width(field); i++)
        digits += significant_digits(field_get(field, call, i), field_magnitude(field, call));
    return digits;
}

int case_digits(const HookKey *key, const Case *test)
{
    int digits = 0;
    FOR_EACH_FIELD (field, key->hook) {
        if (solution_reads(key, field) && field_is_in_use(field, &test->given))
            digits += field_digits(field, &test->given);
        if (field_difference(field, &test->given, &test->expected) > 0)
            digits += field_digits(field, &test->expected);
    }
    return digits;
}

const Case *simplest_failing_case(const HookKey *key, const HookCaller *code, const Case *failing,
                                  AnyCall *answer, CallNote *note)
{
    /* The round cases are all main cases, so none of them can stand in for a special one. */
    if (failing->special)
        return failing;
    const double max_digits =
        case_digits(key, failing) * (case_is_example(failing) ? SHARE_TO_BEAT_AN_EXAMPLE : 1);
    Answers answers = {0};
    FOR_EACH (const Case, test, &key->round_cases) {
        if (case_digits(key, test) >= max_digits)
            break;
        LIST_ADD(&answers, test->given);
    }
    CallNote *notes = NEW_ARRAY(CallNote, answers.count + 1);
    if (answers.count > 0)
        answers_run_in_fresh_copy(&answers, key->hook, code, notes);

    const Case *simplest = failing;
    for (size_t i = 0; i < answers.count && simplest == failing; i++) {
        const Case *test = &key->round_cases.items[i];
        AnyCall aligned = answers.items[i];
        answer_align(&aligned, key, test);
        /* Round numbers are often 0 or equal, so they may also reveal a second mistake that gives NaN. */
        if (!case_passes(key, test, &aligned) &&
            call_is_finite(key->hook, &aligned) == call_is_finite(key->hook, answer)) {
            simplest = test;
            *answer = answers.items[i];
            *note = notes[i];
        }
    }
    free(notes);
    LIST_FREE(&answers);
    return simplest;
}
