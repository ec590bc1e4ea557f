/* What a file in worksheets/sheetN/checks/ uses to say how a hook is checked.
 *
 * Such a file chooses inputs and states laws. It is handed out, so it never works out an answer: the
 * expected values, and how close to them an answer must come, are recorded from the solution. That no
 * number is NaN and that nothing else was changed is checked for every hook. */
#ifndef CHECKER_CASES_CHECKS_H
#define CHECKER_CASES_CHECKS_H

#include "checker/cases/dice.h"
#include "checker/cases/laws.h"

typedef struct Cases Cases;

/* Adds a case that can be worked out by hand, the simplest first. `law` is the sentence that a student
 * reads if it fails and no law is broken. A special case is a degenerate one: missing only those costs half
 * the points. */
#define EXAMPLE(cases, law, ...) ADD_EXAMPLE(cases, law, false, (__VA_ARGS__))
#define SPECIAL_EXAMPLE(cases, law, ...) ADD_EXAMPLE(cases, law, true, (__VA_ARGS__))
#define ADD_EXAMPLE(cases, law, special, call) \
    cases_add((cases), (law), (special), (__typeof__(call)[]){call}, sizeof call)
void cases_add(Cases *cases, const char *law, bool special, const void *call, size_t size);
/* For examples that need ASK_SOLUTION. */
Dice *cases_dice(Cases *cases);

enum {
    MAX_LAWS = 8
};

/* The fields of HOOK_CHECKS, where Call is the hook's call struct. Only the first three are needed. */
#define CHECKS_FIELDS(Call)                                                                             \
    /* Said of a failing random case that breaks none of the laws. */                                   \
    const char *rule;                                                                                   \
    void (*examples)(Cases * cases);                                                                    \
    /* Fills in a random case. The call starts full of junk, which shows what a hook fails to set.      \
     * Cases too close to a threshold or a tie for a fair verdict are dropped by themselves. */         \
    void (*draw)(Dice * dice, Call * call);                                                             \
    /* Turns such a case into a degenerate one. */                                                      \
    void (*make_special)(Dice * dice, Call * call);                                                     \
    /* Where several answers are right: rewrites `got` into the form that `expected` has, if that keeps \
     * its meaning. To accept an answer by a test of your own, copy the expected values into it. */     \
    void (*align)(const Call *given, const Call *expected, Call *got);                                  \
    /* These only explain a failure; the first that is broken is shown. The solution must keep them.    \
     * They are asked only about answers whose truth values and counts are right. */                    \
    struct {                                                                                            \
        bool (*holds)(const Call *given, const Call *got);                                              \
        const char *sentence;                                                                           \
    } laws[MAX_LAWS];                                                                                   \
    /* How the names of functions start that the task's file may not call; ends with NULL. */           \
    const char *const *forbidden;                                                                       \
    const char *why_forbidden;

/* The same for any hook, as the checker uses it. */
typedef struct Checks {
    const char *rule;
    void (*examples)(Cases *cases);
    bool has_special_draws;
    void (*draw)(Dice *dice, AnyCall *call, bool special);
    void (*align)(const AnyCall *given, const AnyCall *expected, AnyCall *got);
    const char *(*broken_law)(const AnyCall *given, const AnyCall *got);
    const char *const *forbidden;
    const char *why_forbidden;
} Checks;

bool checks_find(const Signature *hook, Checks *checks, Problem *problem);

/* Defines a hook's checks. The build finds it where it starts a line. */
#define HOOK_CHECKS(hook, ...)                                                            \
    typedef __typeof__(((AnyCall *)NULL)->hook) hook##_call;                              \
    static const struct {                                                                 \
        CHECKS_FIELDS(hook##_call)                                                        \
    } hook##_typed = {__VA_ARGS__};                                                       \
    static void hook##_draw(Dice *dice, AnyCall *call, bool special)                      \
    {                                                                                     \
        hook##_typed.draw(dice, &call->hook);                                             \
        if (special && hook##_typed.make_special != NULL)                                 \
            hook##_typed.make_special(dice, &call->hook);                                 \
    }                                                                                     \
    static void hook##_align(const AnyCall *given, const AnyCall *expected, AnyCall *got) \
    {                                                                                     \
        if (hook##_typed.align != NULL)                                                   \
            hook##_typed.align(&given->hook, &expected->hook, &got->hook);                \
    }                                                                                     \
    static const char *hook##_broken_law(const AnyCall *given, const AnyCall *got)        \
    {                                                                                     \
        for (size_t i = 0; i < MAX_LAWS && hook##_typed.laws[i].holds != NULL; i++)       \
            if (!hook##_typed.laws[i].holds(&given->hook, &got->hook))                    \
                return hook##_typed.laws[i].sentence;                                     \
        return NULL;                                                                      \
    }                                                                                     \
    Checks hook##_checks(void);                                                           \
    Checks hook##_checks(void)                                                            \
    {                                                                                     \
        return (Checks){hook##_typed.rule,                                                \
                        hook##_typed.examples,                                            \
                        hook##_typed.make_special != NULL,                                \
                        hook##_draw,                                                      \
                        hook##_align,                                                     \
                        hook##_broken_law,                                                \
                        hook##_typed.forbidden,                                           \
                        hook##_typed.why_forbidden};                                      \
    }                                                                                     \
    Checks hook##_checks(void)

#endif
