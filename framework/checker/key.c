/* The life of a key. */
#include "checker/key_contents.h"
#include "host/checking/key_files.h"

HookKey *key_add_hook(Key *key, const Signature *hook, Problem *problem)
{
    HookKey added = {.hook = hook};
    if (!checks_find(hook, &added.checks, problem))
        return NULL;
    added.uses = NEW_ARRAY(FieldUse, hook->field_count);
    LIST_ADD(&key->hooks, added);
    return &key->hooks.items[key->hooks.count - 1];
}

void case_free(Case *sample)
{
    free(sample->law);
    free(sample->tolerances);
}

void symptoms_free(Symptoms *symptoms)
{
    free(symptoms->id);
    free(symptoms->explanation);
    free(symptoms->nudge);
    free(symptoms->whatever);
    LIST_FREE(&symptoms->answers);
    LIST_FREE(&symptoms->answers_at_one);
}

void key_free(Key *key)
{
    if (key == NULL)
        return;
    FOR_EACH (HookKey, hook, &key->hooks) {
        FOR_EACH (Case, sample, &hook->cases)
            case_free(sample);
        FOR_EACH (Symptoms, symptoms, &hook->mistakes)
            symptoms_free(symptoms);
        LIST_FREE(&hook->cases);
        LIST_FREE(&hook->stub);
        LIST_FREE(&hook->mistakes);
        free(hook->uses);
    }
    LIST_FREE(&key->hooks);
    free(key);
}

Path key_path(const Course *course, const Task *task)
{
    return path_of("%s/recorded/keys/%s.key", course->root.text, task->id);
}
