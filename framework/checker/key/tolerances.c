/* How close an answer must come, measured without knowing any formula.
 *
 * Rounding inside a right formula has the same effect as slightly different inputs. So each case is
 * perturbed: the solution is run again on inputs that are off by many times what rounding can do, and an
 * answer may be as far off as those runs were. The tolerance is thus wide where large numbers cancel, and
 * narrow where they do not. A field that the solution never changes may not change at all. */
#include "checker/key/tolerances.h"

#include "checker/answers.h"
#include "checker/key/expected.h"

enum {
    RUNS_PER_CASE = 12
};

/* The largest change to an input, relative to its magnitude. It is 64 to 128 times the rounding error of one
 * float operation. */
static const double PERTURBATION = 0x1p-17;
/* A few random runs rarely find the worst direction, so their spread is multiplied by this. */
static const double SAFETY_FACTOR = 2.0;
/* If the tolerance of a random case would be more than this fraction of its values, the case either lies on
 * a threshold or proves nothing. */
static const double MAX_RELATIVE_SPREAD = 0.25;
/* A right formula may work out one body's value from the other body's, and so inherit its rounding error.
 * This fraction of the other body's value allows for that. */
static const double COUNTERPART_FRACTION = 0x1p-20;
/* An example may lie on a threshold on purpose, where a perturbation makes the answer jump. Its numbers are
 * near 1, so its tolerance is capped at this fraction of them. */
static const double MAX_EXAMPLE_TOLERANCE = 1e-3;

/* The magnitude of the same field of the other body: b.velocity for a.velocity, contact.point_a for
 * contact.point_b, and so on. It is 0 if there is no such field. */
static double counterpart_magnitude(const HookKey *key, const Field *field, const AnyCall *call)
{
    Path path = path_of("%s", field->path);
    char *letter = path.text[1] == '.' ? path.text : strrchr(path.text, '_');
    if (letter != NULL && *letter == '_')
        letter++;
    if (letter == NULL || (*letter != 'a' && *letter != 'b'))
        return 0.0;
    *letter = *letter == 'a' ? 'b' : 'a';
    const Field *counterpart = signature_field(key->hook, path.text);
    return counterpart != NULL ? field_magnitude(counterpart, call) : 0.0;
}

/* Sets the tolerance of one field that the solution writes. Returns false if the field is unstable, which
 * means that the perturbed runs disagree too much about it. */
static bool set_tolerance(const HookKey *key, Case *test, const Field *field,
                          const AnyCall perturbed[RUNS_PER_CASE])
{
    double spread = 0.0;
    for (size_t i = 0; i < RUNS_PER_CASE; i++)
        spread = fmax(spread, field_difference(field, &perturbed[i], &test->expected));
    if (field_is_discrete(field))
        return spread == 0.0;

    const double magnitude = fmax(field_magnitude(field, &test->expected),
                                  solution_reads(key, field) ? field_magnitude(field, &test->given) : 0.0);
    double tolerance = SAFETY_FACTOR * spread + PERTURBATION * magnitude;
    if (field_difference(field, &test->given, &test->expected) > 0)
        tolerance += COUNTERPART_FRACTION * counterpart_magnitude(key, field, &test->expected);
    if (case_is_example(test))
        tolerance = fmin(tolerance, MAX_EXAMPLE_TOLERANCE * (1.0 + magnitude));
    test->tolerances[field_index(key->hook, field)] = (float)tolerance;
    return SAFETY_FACTOR * spread <= MAX_RELATIVE_SPREAD * magnitude;
}

/* Returns false if the case would not allow a fair verdict. An example is always kept. */
static bool set_tolerances(const HookKey *key, Case *test, const AnyCall perturbed[RUNS_PER_CASE])
{
    bool is_stable = true;
    FOR_EACH_FIELD (field, key->hook)
        if (solution_writes(key, field) && !set_tolerance(key, test, field, perturbed))
            is_stable = false;
    return is_stable || case_is_example(test);
}

/* Adds RUNS_PER_CASE aligned answers to `perturbed` for each case. */
static bool run_perturbed_cases(const HookKey *key, const HookCaller *solution, Answers *perturbed,
                                Problem *problem)
{
    Random random = {0};
    FOR_EACH (const Case, test, &key->cases)
        for (size_t i = 0; i < RUNS_PER_CASE; i++) {
            AnyCall call = test->given;
            FOR_EACH_FIELD (field, key->hook)
                if (solution_reads(key, field))
                    field_perturb(field, &call, PERTURBATION, &random);
            LIST_ADD(perturbed, call);
        }
    if (!run_solution(key, solution, perturbed, problem))
        return false;
    for (size_t i = 0; i < perturbed->count; i++)
        answer_align(&perturbed->items[i], key, &key->cases.items[i / RUNS_PER_CASE]);
    return true;
}

static bool keep_fair_cases(HookKey *key, const Answers *perturbed, Problem *problem)
{
    const size_t drawn = key->cases.count;
    key->cases.count = 0;
    for (size_t i = 0; i < drawn; i++) {
        Case *test = &key->cases.items[i];
        if (set_tolerances(key, test, &perturbed->items[i * RUNS_PER_CASE]))
            key->cases.items[key->cases.count++] = *test;
        else
            case_free(test);
    }
    if (key->cases.count < drawn / 2)
        return FAIL(problem,
                    "only %zu of the %zu cases of %s allow a fair verdict. Draw them further from thresholds "
                    "and ties, and with less cancelling of large numbers.",
                    key->cases.count, drawn, key->hook->name);
    return true;
}

bool measure_tolerances(HookKey *key, const HookCaller *solution, Problem *problem)
{
    Answers perturbed = {0};
    const bool measured =
        run_perturbed_cases(key, solution, &perturbed, problem) && keep_fair_cases(key, &perturbed, problem);
    LIST_FREE(&perturbed);
    return measured;
}
