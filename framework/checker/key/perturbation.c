/* Runs the solution on perturbed copies of the cases, and measures how far its results move. */
#include "checker/key/perturbation.h"

#include "checker/key/expected.h"

/* If a result moves by more than this fraction of its magnitude, the case either lies on a threshold or
 * proves nothing. */
static const double MAX_RELATIVE_SPREAD = 0.125;

bool run_perturbed_cases(const HookKey *key, const HookCaller *solution, Answers *runs, Problem *problem)
{
    Random random = {0};
    FOR_EACH (const Case, test, &key->cases)
        for (size_t i = 0; i < RUNS_PER_CASE; i++) {
            AnyCall call = test->given;
            FOR_EACH_FIELD (field, key->hook)
                if (solution_reads(key, field) && field_is_in_use(field, &call))
                    field_perturb(field, &call, PERTURBATION, &random);
            LIST_ADD(runs, call);
        }
    return run_solution(key, solution, runs, problem);
}

double result_magnitude(const PerturbedCase *perturbed, const Field *field)
{
    const Case *test = perturbed->test;
    return fmax(field_magnitude(field, &test->expected),
                solution_reads(perturbed->key, field) ? field_magnitude(field, &test->given) : 0.0);
}

double result_spread(const PerturbedCase *perturbed, const Field *field)
{
    double spread = 0.0;
    for (size_t i = 0; i < RUNS_PER_CASE; i++)
        spread = fmax(spread, field_difference(field, &perturbed->runs[i], &perturbed->test->expected));
    return spread;
}

/* The largest spread of any result, as a fraction of that result's magnitude. */
static double relative_spread(const PerturbedCase *perturbed)
{
    double largest = 0.0;
    FOR_EACH_FIELD (field, perturbed->key->hook) {
        const double spread = solution_writes(perturbed->key, field) ? result_spread(perturbed, field) : 0.0;
        if (spread == 0.0)
            continue;
        const double magnitude = result_magnitude(perturbed, field);
        if (field_is_discrete(field) || magnitude == 0.0)
            return HUGE_VAL;
        largest = fmax(largest, spread / magnitude);
    }
    return largest;
}

bool results_are_stable(const PerturbedCase *perturbed)
{
    return relative_spread(perturbed) <= MAX_RELATIVE_SPREAD;
}

double condition_number(const PerturbedCase *perturbed)
{
    return relative_spread(perturbed) / PERTURBATION;
}
