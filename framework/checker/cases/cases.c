/* Collects a hook's cases from its checks: the examples, and random ones from a seed. */
#include "checker/key_contents.h"

enum {
    MAIN_DRAWS = 140,
    SPECIAL_DRAWS = 40,
    TAME_SHARE = 5, /* the first fifth of each */
};

struct Cases {
    HookKey *key;
    Dice dice;
    bool special; /* the kind that is being collected */
};

Dice *cases_dice(Cases *cases)
{
    return &cases->dice;
}

void cases_add(Cases *cases, const char *law, bool special, const void *call, size_t size)
{
    const Signature *hook = cases->key->hook;
    if (size != hook->size)
        give_up("an example for %s has another hook's call struct: \"%s\"", hook->name, law);
    if (special != cases->special)
        return;
    Case sample = {.law = string_copy(law), .special = special};
    sample.tolerances = NEW_ARRAY(float, hook->field_count);
    memcpy(&sample.given, call, size);
    LIST_ADD(&cases->key->cases, sample);
}

static void fill_with_junk(Dice *dice, const Signature *hook, AnyCall *call)
{
    memset(call, 0, sizeof *call);
    FOR_EACH_FIELD (field, hook)
        for (size_t i = 0; i < field_width(field) && field->role != FIELD_RESULT; i++)
            field_set(field, call, i, 1 + dice_below(dice, 7));
}

static void collect(Cases *cases, bool special, int draws)
{
    const Checks *checks = &cases->key->checks;
    cases->special = special;
    cases->dice.tame = true;
    checks->examples(cases);
    for (int i = 0; i < draws; i++) {
        AnyCall call;
        cases->dice.tame = i < draws / TAME_SHARE;
        fill_with_junk(&cases->dice, cases->key->hook, &call);
        checks->draw(&cases->dice, &call, special);
        cases_add(cases, "", special, &call, cases->key->hook->size);
    }
}

bool draw_cases(HookKey *key, Host *solutions, uint64_t seed, Problem *problem)
{
    Cases cases = {.key = key,
                   .dice = {.random = {hash_string(seed, key->hook->name)}, .solutions = solutions}};
    collect(&cases, false, MAIN_DRAWS);
    collect(&cases, true, key->checks.has_special_draws ? SPECIAL_DRAWS : 0);
    dice_free(&cases.dice);
    if (cases.dice.failure.kind != FAILURE_NONE)
        return FAIL(problem, "the checks of %s need a solution that does not work: %s", key->hook->name,
                    cases.dice.failure.message);
    return true;
}
