/* Which known mistake some wrong answers behave like. A wrong guess is worse than no name.
 *
 * A mistake that shows in main cases must give the student's numbers in all main cases. The special
 * ones are left out, because whoever makes it may have guarded against them in any way or not at all.
 * A mistake that shows only in special cases must give the student's numbers in those. */
#include "checker/diagnosis.h"

/* Two ways of making one mistake may differ by this part of their error, and by this many tolerances. */
static const double PART_OF_ERROR = 1e-3;
static const double TOLERANCES = 2.0;
/* The cases were chosen to be fair to right answers. A wrong one may be at the mercy of rounding in a
 * few, so one case may disagree for every so many in which the mistake shows. */
enum {
    CASES_FOR_AN_OUTLIER = 25
};

/* The one mistake that every task allows. */
static const Symptoms NO_EFFECT = {
    .id = (char[]){"no-effect"},
    .explanation = (char[]){"the function does no more than the empty task did, in any case."},
    .nudge = (char[]){"Is each result stored, before any `return`? cglm's functions return a new value and "
                      "change nothing."},
};

static bool behaves_like_stub(const HookKey *key, const Answers *answers)
{
    if (answers->count < key->cases.count || key->stub.count < key->cases.count)
        return false;
    for (size_t i = 0; i < answers->count; i++)
        FOR_EACH_FIELD (field, key->hook)
            if (field_difference(field, &answers->items[i], &key->stub.items[i]) > 0.0)
                return false;
    return true;
}

/* The free constant that brings the mistake nearest to the answers, by least squares. */
static double fit_constant(const HookKey *key, const Symptoms *symptoms, const Answers *answers)
{
    double along = 0.0;
    double square = 0.0;
    for (size_t i = 0; i < answers->count && !key->cases.items[i].special; i++)
        FOR_EACH_FIELD (field, key->hook) {
            const double tolerance = (double)key->cases.items[i].tolerances[field - key->hook->fields];
            for (size_t k = 0; k < field_width(field) && tolerance > 0.0; k++) {
                const double at_zero = field_get(field, &symptoms->answers.items[i], k);
                const double slope = field_get(field, &symptoms->answers_at_one.items[i], k) - at_zero;
                /* Each case counts alike, unless the constant hardly shows in it. */
                const double weight =
                    1.0 / (slope * slope + tolerance * tolerance / (PART_OF_ERROR * PART_OF_ERROR));
                along += weight * slope * (field_get(field, &answers->items[i], k) - at_zero);
                square += weight * slope * slope;
            }
        }
    return along / square;
}

static AnyCall predict(const HookKey *key, const Symptoms *symptoms, size_t index, double constant)
{
    AnyCall predicted = symptoms->answers.items[index];
    FOR_EACH_FIELD (field, key->hook)
        for (size_t k = 0; index < symptoms->answers_at_one.count && k < field_width(field); k++) {
            const double at_zero = field_get(field, &predicted, k);
            const double at_one = field_get(field, &symptoms->answers_at_one.items[index], k);
            if (field->type != FIELD_INT && field->type != FIELD_BOOL)
                field_set(field, &predicted, k, at_zero + constant * (at_one - at_zero));
        }
    return predicted;
}

static bool agrees(const HookKey *key, const Case *sample, const char *whatever, const AnyCall *predicted,
                   const AnyCall *answer)
{
    if (!call_is_finite(key->hook, predicted))
        return !call_is_finite(key->hook, answer);
    if (whatever[0] == '\0' && wrong_decision(key, sample, predicted) != NULL)
        return wrong_decision(key, sample, answer) != NULL;
    FOR_EACH_FIELD (field, key->hook) {
        const double allowed = TOLERANCES * (double)sample->tolerances[field - key->hook->fields] +
                               PART_OF_ERROR * field_difference(field, predicted, &sample->expected);
        const bool is_free = string_is(field->path, whatever) && !field_passes(key, sample, field, predicted);
        if (is_free ? field_passes(key, sample, field, answer)
                    : field_difference(field, predicted, answer) > allowed)
            return false;
    }
    return true;
}

static bool behaves_like(const HookKey *key, const Symptoms *symptoms, const Answers *answers)
{
    /* One that hangs at once has just an endless loop. */
    if (symptoms->hangs || answers->count < key->cases.count)
        return symptoms->hangs && answers->count > 0 && answers->count < key->cases.count;

    const Case *first_failing = first_failing_case(key, answers);
    const bool has_constant = symptoms->answers_at_one.count == answers->count;
    const double constant = has_constant ? fit_constant(key, symptoms, answers) : 0.0;
    size_t showing = 0;
    size_t outliers = 0;
    for (size_t i = 0; i < answers->count && isfinite(constant); i++) {
        const Case *sample = &key->cases.items[i];
        const AnyCall predicted = predict(key, symptoms, i, constant);
        const bool shows = !case_passes(key, sample, &predicted);
        if (shows && !sample->special && first_failing->special)
            return false;
        if (sample->special && !(shows && first_failing->special))
            continue;
        showing += shows && !case_passes(key, sample, &answers->items[i]);
        outliers += !agrees(key, sample, symptoms->whatever, &predicted, &answers->items[i]);
        if (outliers > answers->count / CASES_FOR_AN_OUTLIER)
            return false;
    }
    return showing > 0 && outliers <= showing / CASES_FOR_AN_OUTLIER;
}

/* Of two that fit, the higher rank is the likelier. */
static int rank(const Symptoms *symptoms, const char *earlier)
{
    if (earlier != NULL && string_is(symptoms->id, earlier))
        return 3;
    if (symptoms->inherited)
        return 0;
    const bool is_exact = symptoms->whatever[0] == '\0' && symptoms->answers_at_one.count == 0;
    return is_exact ? 2 : 1;
}

/* Doing nothing fits the main cases of many a mistake, such as a test that is the wrong way round or a free
 * constant of 0. Only one that never does anything either is a fair guess. */
static const Symptoms *diagnose_no_effect(const HookKey *key)
{
    FOR_EACH (const Symptoms, symptoms, &key->mistakes)
        if (symptoms->answers_at_one.count == 0 && behaves_like_stub(key, &symptoms->answers))
            return symptoms;
    return &NO_EFFECT;
}

const Symptoms *diagnose(const HookKey *key, const Answers *answers, const char *earlier)
{
    if (behaves_like_stub(key, answers))
        return diagnose_no_effect(key);

    const Case *first_failing = first_failing_case(key, answers);
    const Symptoms *best = NULL;
    bool in_doubt = false;
    FOR_EACH (const Symptoms, symptoms, &key->mistakes) {
        if (!behaves_like(key, symptoms, answers))
            continue;
        /* Each missing guard that fits is really missing: name the one that the shown case is about. */
        if (first_failing != NULL && first_failing->special && !symptoms->hangs) {
            if (!case_passes(key, first_failing, &symptoms->answers.items[first_failing - key->cases.items]))
                return symptoms;
        } else if (best == NULL || rank(symptoms, earlier) > rank(best, earlier)) {
            best = symptoms;
            in_doubt = false;
        } else if (rank(symptoms, earlier) == rank(best, earlier) && !string_is(symptoms->id, best->id)) {
            in_doubt = true;
        }
    }
    return in_doubt ? NULL : best;
}
