/* Getting answers to a hook's cases, and holding them against the key. */
#include "checker/answers.h"

bool answers_run(Runner *runner, const Signature *hook, Answers *calls, CallNote *notes, Failure *failure)
{
    unsigned char *packed = allocate(calls->count, hook->size);
    for (size_t i = 0; i < calls->count; i++)
        memcpy(packed + i * hook->size, &calls->items[i], hook->size);

    Batch batch = {.hook = hook, .calls = packed, .notes = notes, .count = calls->count};
    const bool returned = runner_call(runner, &batch);
    calls->count = batch.finished;
    for (size_t i = 0; i < calls->count; i++)
        memcpy(&calls->items[i], packed + i * hook->size, hook->size);
    free(packed);
    *failure = batch.failure;
    return returned;
}

void answers_add_given(Answers *calls, const HookKey *key)
{
    FOR_EACH (const Case, sample, &key->cases)
        LIST_ADD(calls, sample->given);
}

bool field_is_garbage(const Field *field, const AnyCall *call)
{
    return field->type == FIELD_BOOL && field_get(field, call, 0) > 1.0;
}

static const Field *last_field(const Signature *hook)
{
    return &hook->fields[hook->field_count - 1];
}

void answer_align(AnyCall *answer, const HookKey *key, const Case *sample)
{
    /* C may not even read such a result as a bool, so the checks never see it. */
    const Field *result = last_field(key->hook);
    const bool is_garbage = field_is_garbage(result, answer);
    unsigned char *place = (unsigned char *)answer + result->offset;
    const unsigned char byte = *place;
    if (is_garbage)
        *place = true;
    key->checks.align(&sample->given, &sample->expected, answer);
    if (is_garbage)
        *place = byte;
}

void answers_align(Answers *answers, const HookKey *key)
{
    for (size_t i = 0; i < answers->count; i++)
        answer_align(&answers->items[i], key, &key->cases.items[i]);
}

double field_size(const Field *field, const AnyCall *call)
{
    double size = 0.0;
    for (size_t i = 0; i < field_width(field); i++)
        size = fmax(size, fabs(field_get(field, call, i)));
    return size;
}

double field_difference(const Field *field, const AnyCall *call, const AnyCall *other)
{
    double largest = 0.0;
    for (size_t i = 0; i < field_width(field); i++) {
        const double value = field_get(field, call, i);
        const double other_value = field_get(field, other, i);
        if (value == other_value || (isnan(value) && isnan(other_value)))
            continue;
        const double difference = fabs(value - other_value);
        largest = isnan(difference) ? HUGE_VAL : fmax(largest, difference);
    }
    return largest;
}

bool call_is_finite(const Signature *hook, const AnyCall *call)
{
    FOR_EACH_FIELD (field, hook)
        if (!field_is_finite(field, call))
            return false;
    return true;
}

bool field_passes(const HookKey *key, const Case *sample, const Field *field, const AnyCall *answer)
{
    return field_difference(field, answer, &sample->expected) <=
           (double)sample->tolerances[field - key->hook->fields];
}

bool case_passes(const HookKey *key, const Case *sample, const AnyCall *answer)
{
    FOR_EACH_FIELD (field, key->hook)
        if (!field_passes(key, sample, field, answer))
            return false;
    return true;
}

const Case *first_failing_case(const HookKey *key, const Answers *answers)
{
    for (size_t i = 0; i < answers->count; i++)
        if (!case_passes(key, &key->cases.items[i], &answers->items[i]))
            return &key->cases.items[i];
    return NULL;
}

const Field *wrong_decision(const HookKey *key, const Case *sample, const AnyCall *answer)
{
    const Field *decision = signature_decision(key->hook);
    return decision != NULL && !field_passes(key, sample, decision, answer) ? decision : NULL;
}
