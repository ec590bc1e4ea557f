/* What is inside a key. Only the checker and its tests need to know this. */
#ifndef CHECKER_KEY_CONTENTS_H
#define CHECKER_KEY_CONTENTS_H

#include "checker/cases/checks.h"
#include "checker/fields.h"
#include "checker/key.h"

/* A value that one of the worksheet's quantities, such as "the tension", takes in a case. A quantity may have
 * several, if the solution works it out in a loop or for each body, or none if it is not needed. */
typedef struct QuantityValue {
    size_t quantity; /* its index in the key's list of names */
    size_t count;    /* 1 for a number, 3 for a vector, and so on */
    float numbers[9];
} QuantityValue;

/* One test of a hook. It is either an example that the checks spell out, or a random case. Variables of this
 * type are named `test`, because `case` is a keyword of C. */
typedef struct Case {
    char *sentence;    /* what an example is meant to show; "" for a random case */
    bool special;      /* its inputs are degenerate, such as two fixed bodies; other cases are "main" cases */
    AnyCall given;     /* the call before the hook runs */
    AnyCall expected;  /* the call after the solution has run */
    float *tolerances; /* for each field, how far each of its numbers may be from the expected one */
    LIST(QuantityValue) quantities; /* for round cases, examples and the first random cases */
} Case;
typedef LIST(Case) CaseList;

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

/* What two known mistakes do together. This is stored for just a few cases, in which both of them matter. */
enum {
    CASES_PER_PAIR = 4
};
typedef struct RecordedPair {
    size_t mistakes[2]; /* indices in the hook's mistakes */
    size_t cases[CASES_PER_PAIR];
    AnyCall answers[CASES_PER_PAIR];
} RecordedPair;

/* See checker/symmetries.h. */
typedef enum Symmetry {
    SYMMETRY_MASS, /* these three change a unit */
    SYMMETRY_LENGTH,
    SYMMETRY_TIME,
    SYMMETRY_ORIGIN,
    SYMMETRY_FRAME,
    SYMMETRY_SWAP,
    SYMMETRY_COUNT
} Symmetry;

/* What the solution does with one field of the call. */
typedef struct FieldUse {
    bool read;    /* its results depend on the field */
    bool written; /* it changes the field in at least one case */
} FieldUse;

/* The part of a key that belongs to one hook. */
typedef struct HookKey {
    const Signature *hook;
    Checks checks;  /* these are code, so they are linked into the program and not stored with the key */
    FieldUse *uses; /* one for each field */
    CaseList cases; /* the main cases and then the special ones, each with their examples first */
    Answers stub;
    LIST(RecordedMistake) mistakes;

    /* The rest only helps to explain a failure, and never affects a mark. A key of format 1 has none of it.
     */
    CaseList round_cases; /* the simplest first */
    Strings quantities;   /* their names, in the worksheet's order */
    LIST(RecordedPair) pairs;
    uint32_t symmetric_cases[SYMMETRY_COUNT]; /* a bit for each tested case in which the solution has it */
} HookKey;

struct Key {
    LIST(HookKey) hooks;
};

/* Adds a hook that has no cases yet. Returns NULL if the course defines no checks for it. */
HookKey *key_add_hook(Key *key, const Signature *hook, Problem *problem);

bool solution_reads(const HookKey *key, const Field *field);
bool solution_writes(const HookKey *key, const Field *field);
/* True if the field belongs to an item of a list that the hook fills in, so that it sets the count too. */
bool is_in_output_list(const HookKey *key, const Field *field);

/* The cases are numbered from 0, and the round cases follow on from the others. */
int case_number(const HookKey *key, const Case *test);
/* Returns NULL if there is no such case. */
const Case *case_numbered(const HookKey *key, int number);
bool case_is_example(const Case *test);
bool case_has_quantity(const Case *test, size_t quantity);
double case_tolerance(const HookKey *key, const Case *test, const Field *field);
void case_free(Case *test);

void recorded_mistake_free(RecordedMistake *mistake);

#endif
