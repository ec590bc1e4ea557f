/* What is inside a key. Only the checker and its tests need to know this. */
#ifndef CHECKER_KEY_CONTENTS_H
#define CHECKER_KEY_CONTENTS_H

#include "checker/cases/checks.h"
#include "checker/fields.h"
#include "checker/key.h"

/* One test of a hook. It is either an example that the checks spell out, or a random case. Variables of this
 * type are named `test`, because `case` is a keyword of C. */
typedef struct Case {
    char *sentence;    /* what an example is meant to show; "" for a random case */
    bool special;      /* its inputs are degenerate, such as two fixed bodies; other cases are "main" cases */
    AnyCall given;     /* the call before the hook runs */
    AnyCall expected;  /* the call after the solution has run */
    float *tolerances; /* for each field, how far each of its numbers may be from the expected one */
} Case;

/* The calls that some code returned for a hook's cases, in the order of the cases. If the code crashed or
 * hung, the list ends before the case in which it did. */
typedef LIST(AnyCall) Answers;

/* What one known mistake does in one hook. Its answers are aligned (see checker/answers.h). */
typedef struct RecordedMistake {
    char *id;
    char *explanation;
    char *nudge;
    char *wildcard_field; /* the path of a field that may be wrong in any way, or "" */
    bool inherited;       /* the mistake is really in an earlier function of the file, which this one calls */
    bool hangs;
    /* A mistake may have a free constant, such as whatever number a student used for the restitution. Then
     * `answers` is recorded with 0 for the constant, and `answers_at_one` with 1. Otherwise `answers_at_one`
     * is empty. */
    Answers answers;
    Answers answers_at_one;
} RecordedMistake;

/* What the solution does with one field of the call. */
typedef struct FieldUse {
    bool read;    /* its results depend on the field */
    bool written; /* it changes the field in at least one case */
} FieldUse;

/* The part of a key that belongs to one hook. */
typedef struct HookKey {
    const Signature *hook;
    Checks checks;    /* these are code, so they are linked into the program and not stored with the key */
    FieldUse *uses;   /* one for each field */
    LIST(Case) cases; /* the main cases and then the special ones, each with their examples first */
    Answers stub;
    LIST(RecordedMistake) mistakes;
} HookKey;

struct Key {
    LIST(HookKey) hooks;
};

/* Adds a hook that has no cases yet. Returns NULL if the course defines no checks for it. */
HookKey *key_add_hook(Key *key, const Signature *hook, Problem *problem);

bool solution_reads(const HookKey *key, const Field *field);
bool solution_writes(const HookKey *key, const Field *field);

bool case_is_example(const Case *test);
double case_tolerance(const HookKey *key, const Case *test, const Field *field);
void case_free(Case *test);

void recorded_mistake_free(RecordedMistake *mistake);

#endif
