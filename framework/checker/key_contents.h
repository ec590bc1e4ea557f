/* What a key holds, for the checker's own files. */
#ifndef CHECKER_KEY_CONTENTS_H
#define CHECKER_KEY_CONTENTS_H

#include "checker/cases/checks.h"
#include "checker/key.h"

typedef struct Case {
    char *law;    /* an example's sentence; "" for a random case */
    bool special; /* a degenerate case */
    AnyCall given;
    AnyCall expected;
    float *tolerances; /* for each field: how far each of its numbers may be off */
} Case;

/* What some code made of a hook's cases, in their order. Fewer than the cases, if it did not return. */
typedef LIST(AnyCall) Answers;

/* How one known mistake shows in one hook. Its answers are aligned with the expected ones. */
typedef struct Symptoms {
    char *id;
    char *explanation;
    char *nudge;
    char *whatever; /* the path of a field that is wrong in any way at all, or "" */
    bool inherited; /* the mistake is in an earlier function of the file, which this one calls */
    bool hangs;
    Answers answers;        /* where it has a free constant: with 0 for that */
    Answers answers_at_one; /* and with 1; otherwise empty */
} Symptoms;

typedef struct FieldUse {
    bool read;    /* the solution's answers depend on it */
    bool written; /* the solution changes it in some case */
} FieldUse;

typedef struct HookKey {
    const Signature *hook;
    Checks checks;
    FieldUse *uses;   /* for each field */
    LIST(Case) cases; /* the main ones before the special ones, and of each the examples first */
    Answers stub;
    LIST(Symptoms) mistakes;
} HookKey;

struct Key {
    LIST(HookKey) hooks;
};

/* Adds a hook without any cases. NULL if it has no checks. */
HookKey *key_add_hook(Key *key, const Signature *hook, Problem *problem);
void case_free(Case *sample);
void symptoms_free(Symptoms *symptoms);

/* The steps of recording, each of which runs the solution. */
bool draw_cases(HookKey *key, Host *solutions, uint64_t seed, Problem *problem);
/* Fills in what is expected, the uses and the tolerances; drops the cases that allow no fair verdict. */
bool measure_cases(HookKey *key, Runner *solution, Problem *problem);

#endif
