/* Making and freeing a key, and small questions about its parts. */
#include "checker/key.h"

#include "checker/key/contents.h"

Key *key_new(void)
{
    return NEW(Key);
}

HookKey *key_add_hook(Key *key, const Signature *hook, Problem *problem)
{
    HookKey added = {.hook = hook};
    if (!checks_find(hook, &added.checks, problem))
        return NULL;
    added.uses = NEW_ARRAY(FieldUse, hook->field_count);
    LIST_ADD(&key->hooks, added);
    return &key->hooks.items[key->hooks.count - 1];
}

bool solution_reads(const HookKey *key, const Field *field)
{
    return key->uses[field_index(key->hook, field)].read;
}

bool solution_writes(const HookKey *key, const Field *field)
{
    return key->uses[field_index(key->hook, field)].written;
}

bool is_in_output_list(const HookKey *key, const Field *field)
{
    return field->count != NULL && solution_writes(key, field->count);
}

int case_number(const HookKey *key, const Case *test)
{
    int number = 0;
    while (case_numbered(key, number) != test)
        number++;
    return number;
}

const Case *case_numbered(const HookKey *key, int number)
{
    const size_t index = (size_t)number;
    if (number < 0 || index >= key->cases.count + key->round_cases.count)
        return NULL;
    return index < key->cases.count ? &key->cases.items[index]
                                    : &key->round_cases.items[index - key->cases.count];
}

bool case_is_example(const Case *test)
{
    return test->sentence[0] != '\0';
}

bool case_has_quantity(const Case *test, size_t quantity)
{
    FOR_EACH (const QuantityValue, value, &test->quantities)
        if (value->quantity == quantity)
            return true;
    return false;
}

double case_tolerance(const HookKey *key, const Case *test, const Field *field)
{
    return (double)test->tolerances[field_index(key->hook, field)];
}

void case_free(Case *test)
{
    free(test->sentence);
    free(test->tolerances);
    LIST_FREE(&test->quantities);
}

void recorded_mistake_free(RecordedMistake *mistake)
{
    free(mistake->id);
    free(mistake->explanation);
    free(mistake->nudge);
    free(mistake->wildcard_field);
    LIST_FREE(&mistake->answers);
    LIST_FREE(&mistake->answers_at_one);
}

void key_free(Key *key)
{
    if (key == NULL)
        return;
    FOR_EACH (HookKey, hook, &key->hooks) {
        FOR_EACH (Case, test, &hook->cases)
            case_free(test);
        FOR_EACH (Case, test, &hook->round_cases)
            case_free(test);
        FOR_EACH (RecordedMistake, mistake, &hook->mistakes)
            recorded_mistake_free(mistake);
        LIST_FREE(&hook->cases);
        LIST_FREE(&hook->stub);
        LIST_FREE(&hook->mistakes);
        LIST_FREE(&hook->round_cases);
        LIST_FREE(&hook->pairs);
        strings_free(&hook->quantities);
        free(hook->uses);
    }
    LIST_FREE(&key->hooks);
    free(key);
}
