/* How close an answer must come, measured without knowing any formula.
 *
 * Rounding inside a right formula has the effect of slightly different inputs. So each case is shaken:
 * the solution is run again on inputs that are off by many times what rounding can do, and an answer
 * may be as far off as those runs were. The tolerance is thus wide where large numbers cancel, and
 * narrow where they do not. A field that the solution never changes may not change at all. */
#include "checker/answers.h"

enum {
    SHAKES = 12,
    PROBED_CASES = 30, /* on so many, each field is tried alone to see whether it is read */
};

/* Of each input's size: 64 to 128 times the rounding of one float operation. */
static const double SHAKE = 0x1p-17;
/* A few random shakes rarely find the worst direction. */
static const double SAFETY = 2.0;
/* A random case whose tolerance is a larger part of its values lies on a threshold, or shows nothing. */
static const double UNSTEADY = 0.25;
/* A right formula may find one body's value by way of the other's, and so inherit its rounding. */
static const double PART_OF_TWIN = 0x1p-20;
/* An example may lie on a threshold on purpose, where shaking makes the answer jump. Its numbers are
 * near 1, and its tolerance is at most this part of them. */
static const double LOOSEST_EXAMPLE = 1e-3;

static bool run_solution(const HookKey *key, Runner *solution, Answers *calls, Problem *problem)
{
    Failure failure;
    if (!answers_run(solution, key->hook, calls, NULL, &failure))
        return FAIL(problem, "the solution of %s does not work: %s", key->hook->name, failure.message);
    return true;
}

static bool is_whole(const Field *field)
{
    return field->type == FIELD_INT || field->type == FIELD_BOOL;
}

static void shake_field(Random *random, const Field *field, AnyCall *call, double part)
{
    const double reach = part * field_size(field, call);
    for (size_t i = 0; i < field_width(field) && !is_whole(field); i++)
        field_set(field, call, i, field_get(field, call, i) + reach * (double)random_between(random, -1, 1));
}

/* A solution may leave a NaN in what nobody reads, such as a contact that it does not report. */
static void set_expected(const HookKey *key, Case *sample, const AnyCall *answer)
{
    AnyCall finite = *answer;
    FOR_EACH_FIELD (field, key->hook)
        for (size_t i = 0; i < field_width(field) && !field_is_finite(field, answer); i++)
            field_set(field, &finite, i, field_get(field, &sample->given, i));
    sample->expected = *answer;
    if (!call_is_finite(key->hook, answer))
        key->checks.align(&sample->given, &finite, &sample->expected);
}

static bool record_expected(HookKey *key, Runner *solution, Problem *problem)
{
    Answers answers = {0};
    answers_add_given(&answers, key);
    const bool ran = run_solution(key, solution, &answers, problem);
    for (size_t i = 0; i < answers.count; i++) {
        Case *sample = &key->cases.items[i];
        set_expected(key, sample, &answers.items[i]);
        FOR_EACH_FIELD (field, key->hook)
            key->uses[field - key->hook->fields].written |=
                field->role == FIELD_RESULT || field_difference(field, &sample->given, &sample->expected) > 0;
    }
    LIST_FREE(&answers);
    return ran;
}

/* Whether changing the input `changed` made a difference, other than by being left as it was. */
static bool made_a_difference(const HookKey *key, const Case *sample, const Field *changed,
                              const AnyCall *answer)
{
    FOR_EACH_FIELD (field, key->hook) {
        const bool passed_through =
            field == changed && field_difference(field, &sample->given, &sample->expected) == 0;
        if (!passed_through && field_difference(field, answer, &sample->expected) > 0)
            return true;
    }
    return false;
}

static bool find_read_fields(HookKey *key, Runner *solution, Problem *problem)
{
    Random random = {0};
    const size_t stride = key->cases.count / PROBED_CASES + 1;
    Answers probes = {0};
    bool ran = true;
    FOR_EACH_FIELD (field, key->hook) {
        probes.count = 0;
        for (size_t i = 0; i < key->cases.count; i += stride) {
            AnyCall probe = key->cases.items[i].given;
            shake_field(&random, field, &probe, 0.5);
            /* Some fields matter only in whether they are 0. */
            if (probes.count % 4 == 0)
                field_set(field, &probe, 0, 0.0);
            LIST_ADD(&probes, probe);
        }
        ran = ran && (field->role == FIELD_RESULT || run_solution(key, solution, &probes, problem));
        for (size_t i = 0; i < probes.count && ran && field->role != FIELD_RESULT; i++)
            key->uses[field - key->hook->fields].read |=
                made_a_difference(key, &key->cases.items[i * stride], field, &probes.items[i]);
    }
    LIST_FREE(&probes);
    return ran;
}

/* The size of b.velocity for a.velocity, of contact.point_a for contact.point_b, and so on; or 0. */
static double size_of_twin(const HookKey *key, const Field *field, const AnyCall *call)
{
    Path path = path_of("%s", field->path);
    char *side = path.text[1] == '.' ? path.text : strrchr(path.text, '_');
    if (side != NULL && *side == '_')
        side++;
    if (side == NULL || (*side != 'a' && *side != 'b'))
        return 0.0;
    *side = *side == 'a' ? 'b' : 'a';
    const Field *twin = signature_field(key->hook, path.text);
    return twin != NULL ? field_size(twin, call) : 0.0;
}

/* Sets the case's tolerances from its shaken answers. False if it allows no fair verdict. */
static bool set_tolerances(const HookKey *key, Case *sample, const AnyCall shaken[SHAKES])
{
    const bool is_example = sample->law[0] != '\0';
    bool steady = true;
    FOR_EACH_FIELD (field, key->hook) {
        const size_t index = (size_t)(field - key->hook->fields);
        if (!key->uses[index].written)
            continue;
        double spread = 0.0;
        for (size_t i = 0; i < SHAKES; i++)
            spread = fmax(spread, field_difference(field, &shaken[i], &sample->expected));

        const double size = fmax(field_size(field, &sample->expected),
                                 key->uses[index].read ? field_size(field, &sample->given) : 0.0);
        steady = steady && SAFETY * spread <= (is_whole(field) ? 0.0 : UNSTEADY * size);
        const bool changes = field_difference(field, &sample->given, &sample->expected) > 0;
        const double tolerance = SAFETY * spread + SHAKE * size +
                                 (changes ? PART_OF_TWIN * size_of_twin(key, field, &sample->expected) : 0.0);
        if (!is_whole(field))
            sample->tolerances[index] =
                (float)(is_example ? fmin(tolerance, LOOSEST_EXAMPLE * (1.0 + size)) : tolerance);
    }
    return steady || is_example;
}

static bool shake_cases(const HookKey *key, Runner *solution, Answers *shaken, Problem *problem)
{
    Random random = {0};
    FOR_EACH (const Case, sample, &key->cases)
        for (size_t i = 0; i < SHAKES; i++) {
            AnyCall call = sample->given;
            FOR_EACH_FIELD (field, key->hook)
                if (key->uses[field - key->hook->fields].read)
                    shake_field(&random, field, &call, SHAKE);
            LIST_ADD(shaken, call);
        }
    if (!run_solution(key, solution, shaken, problem))
        return false;
    for (size_t i = 0; i < shaken->count; i++)
        answer_align(&shaken->items[i], key, &key->cases.items[i / SHAKES]);
    return true;
}

static bool keep_steady_cases(HookKey *key, const Answers *shaken, Problem *problem)
{
    const size_t drawn = key->cases.count;
    key->cases.count = 0;
    for (size_t i = 0; i < drawn; i++) {
        Case *sample = &key->cases.items[i];
        if (set_tolerances(key, sample, &shaken->items[i * SHAKES]))
            key->cases.items[key->cases.count++] = *sample;
        else
            case_free(sample);
    }
    if (key->cases.count < drawn / 2)
        return FAIL(problem,
                    "only %zu of the %zu cases of %s allow a fair verdict. Draw them further from thresholds "
                    "and ties, and with less cancelling of large numbers.",
                    key->cases.count, drawn, key->hook->name);
    return true;
}

bool measure_cases(HookKey *key, Runner *solution, Problem *problem)
{
    Answers shaken = {0};
    const bool measured =
        record_expected(key, solution, problem) && find_read_fields(key, solution, problem) &&
        shake_cases(key, solution, &shaken, problem) && keep_steady_cases(key, &shaken, problem);
    LIST_FREE(&shaken);
    return measured;
}
