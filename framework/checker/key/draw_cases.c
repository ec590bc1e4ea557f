/* Collects a hook's cases from its checks: the examples, and then the random ones. */
#include "checker/key/draw_cases.h"

enum {
    MAIN_DRAWS = 140,
    SPECIAL_DRAWS = 40,
    ROUND_DRAWS = 200,
    ROLLS_PER_ROUND_DRAW = 1000,
    TAME_DIVISOR = 5, /* the first fifth of each kind of draws is tame: its sizes stay near 1 */
};

/* Enough to change every result by many times its tolerance, and too little to change what a case tests. */
static const float JITTER = 0.002f;

/* What a check's EXAMPLE() adds its case to. */
struct Cases {
    HookKey *key;
    Dice dice;
    /* The main cases are collected first and the special ones afterwards. A check lists both kinds of example
     * in one function, so that function runs twice, and each time the other kind is ignored. */
    bool collecting_special;
};

Dice *cases_dice(Cases *cases)
{
    return &cases->dice;
}

void cases_add(Cases *cases, const char *sentence, bool special, const void *call, size_t size)
{
    const Signature *hook = cases->key->hook;
    if (size != hook->size)
        give_up("an example for %s has another hook's call struct: \"%s\"", hook->name, sentence);
    if (special != cases->collecting_special)
        return;
    Case test = {.sentence = string_copy(sentence), .special = special};
    test.tolerances = NEW_ARRAY(float, hook->field_count);
    memcpy(&test.given, call, size);
    LIST_ADD(&cases->key->cases, test);
}

/* If the arguments started as zeros, a hook that forgets to set an output could be right by luck. */
static void fill_with_junk(Dice *dice, const Signature *hook, AnyCall *call)
{
    memset(call, 0, sizeof *call);
    FOR_EACH_FIELD (field, hook)
        for (size_t i = 0; i < field_width(field) && field->role != FIELD_RESULT; i++)
            field_set(field, call, i, 1 + dice_below(dice, 7));
}

/* Junk in all the unused items of a list would make the key large. The first of them keeps its junk, which
 * reveals a loop that runs one item too far. */
static void clear_unused_items(const Signature *hook, AnyCall *call)
{
    static const AnyCall all_zeros;
    FOR_EACH_FIELD (field, hook)
        if (field->count != NULL && field->place > field_get(field->count, call, 0))
            field_copy(field, call, &all_zeros);
}

static void add_draw(Cases *cases, bool special)
{
    AnyCall call;
    fill_with_junk(&cases->dice, cases->key->hook, &call);
    cases->key->checks.draw(&cases->dice, &call, special);
    clear_unused_items(cases->key->hook, &call);
    cases_add(cases, "", special, &call, cases->key->hook->size);
}

static void collect_cases(Cases *cases, bool special, int draws)
{
    cases->collecting_special = special;
    cases->dice.tame = true;
    cases->key->checks.examples(cases);
    for (int i = 0; i < draws; i++) {
        cases->dice.tame = i < draws / TAME_DIVISOR;
        add_draw(cases, special);
    }
}

bool draw_cases(HookKey *key, const HookCaller *solutions, CaseSeeds seeds, Problem *problem)
{
    const uint64_t plan = hash_string(seeds.plan, key->hook->name);
    Cases cases = {.key = key,
                   .dice = {.random = {hash_bytes(plan, &seeds.jitter, sizeof seeds.jitter)},
                            .plan = {plan},
                            .jitter = seeds.jitter == PUBLIC_SEED ? 0.0f : JITTER,
                            .solutions = solutions}};
    collect_cases(&cases, false, MAIN_DRAWS);
    collect_cases(&cases, true, key->checks.has_special_draws ? SPECIAL_DRAWS : 0);
    if (cases.dice.failure.kind != FAILURE_NONE)
        return FAIL(problem, "the checks of %s need a solution that does not work: %s", key->hook->name,
                    cases.dice.failure.message);
    return true;
}

bool draw_round_cases(HookKey *key, const HookCaller *solutions)
{
    Cases cases = {.key = key,
                   .dice = {.plan = {hash_string(0, key->hook->name)}, .tame = true, .solutions = solutions}};
    for (int i = 0; i < ROUND_DRAWS; i++) {
        cases.dice.round_rolls = ROLLS_PER_ROUND_DRAW;
        add_draw(&cases, false);
    }
    return cases.dice.failure.kind == FAILURE_NONE;
}
