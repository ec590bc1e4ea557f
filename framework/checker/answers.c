/* Running a hook on its cases, aligning the answers, and comparing them with the expected ones. */
#include "checker/answers.h"

void answers_add_inputs(Answers *calls, const HookKey *key)
{
    FOR_EACH (const Case, test, &key->cases)
        LIST_ADD(calls, test->given);
}

/* An AnyCall is as large as the largest call of any hook, but a batch is an array of the hook's own struct.
 * So the calls are packed into the batch, and unpacked again afterwards. */
static Batch pack_batch(const Answers *calls, const Signature *hook, CallNote *notes)
{
    char *packed = allocate(calls->count, hook->size);
    for (size_t i = 0; i < calls->count; i++)
        memcpy(packed + i * hook->size, &calls->items[i], hook->size);
    return (Batch){.hook = hook, .calls = packed, .notes = notes, .count = calls->count};
}

static void unpack_and_free_batch(Batch *batch, Answers *calls)
{
    const char *packed = batch->calls;
    calls->count = batch->finished;
    for (size_t i = 0; i < calls->count; i++)
        memcpy(&calls->items[i], packed + i * batch->hook->size, batch->hook->size);
    free(batch->calls);
}

bool answers_run(Answers *calls, const Signature *hook, const HookCaller *code, CallNote *notes,
                 Failure *failure)
{
    Batch batch = pack_batch(calls, hook, notes);
    const bool returned = code->call(code->context, &batch);
    *failure = batch.failure;
    unpack_and_free_batch(&batch, calls);
    return returned;
}

bool answers_run_in_fresh_copy(Answers *calls, const Signature *hook, const HookCaller *code, CallNote *notes)
{
    Batch batch = pack_batch(calls, hook, notes);
    const bool returned = code->call_in_fresh_copy(code->context, &batch);
    unpack_and_free_batch(&batch, calls);
    return returned;
}

/* A hook that fills in a list may leave anything in the items beyond its count. */
static void ignore_unused_items(AnyCall *answer, const HookKey *key, const Case *test)
{
    static const AnyCall all_zeros;
    FOR_EACH_FIELD (field, key->hook)
        if (is_in_output_list(key, field) && !field_is_in_use(field, answer))
            field_copy(field, answer, field_is_in_use(field, &test->expected) ? &all_zeros : &test->expected);
}

void answer_align(AnyCall *answer, const HookKey *key, const Case *test)
{
    /* Reading a bool that is neither true nor false is undefined behaviour. If the hook returned one, show
     * the checks `true` in its place, and put the real byte back afterwards. */
    const Field *result = &key->hook->fields[key->hook->field_count - 1];
    const bool is_invalid = field_is_invalid_bool(result, answer);
    unsigned char *result_byte = (unsigned char *)answer + result->offset;
    const unsigned char returned_byte = *result_byte;
    if (is_invalid)
        *result_byte = true;
    ignore_unused_items(answer, key, test);
    key->checks.align(&test->given, &test->expected, answer);
    if (is_invalid)
        *result_byte = returned_byte;
}

void answers_align(Answers *answers, const HookKey *key)
{
    for (size_t i = 0; i < answers->count; i++)
        answer_align(&answers->items[i], key, &key->cases.items[i]);
}

bool field_passes(const HookKey *key, const Case *test, const Field *field, const AnyCall *answer)
{
    return field_difference(field, answer, &test->expected) <= case_tolerance(key, test, field);
}

bool case_passes(const HookKey *key, const Case *test, const AnyCall *answer)
{
    FOR_EACH_FIELD (field, key->hook)
        if (!field_passes(key, test, field, answer))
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

const Field *wrong_decision(const HookKey *key, const Case *test, const AnyCall *answer)
{
    const Field *decision = signature_decision(key->hook);
    return decision != NULL && !field_passes(key, test, decision, answer) ? decision : NULL;
}
