/* A mutant is a solution with one operator, sign, constant or field changed. */
#ifndef CHECK_MUTATION_H
#define CHECK_MUTATION_H

#include "course/course.h"

typedef struct Mutant {
    size_t start; /* of the replaced text, in the solution */
    size_t length;
    char replacement[64];
} Mutant;

typedef LIST(Mutant) Mutants;

/* Adds every mutant of the marked answers in `source`, which must be formatted. A few will not compile. */
void mutants_find(Mutants *mutants, const char *source, const Task *task);
/* Adds the changed line without its indentation, which is how a survivor is listed. */
void mutant_add_line(Text *text, const char *source, const Mutant *mutant);
/* Adds one C file that holds all these mutants, each under names of its own and with `#line` naming it
 * "mutant-N". Its hooks run the mutant whose N is written in the file `choice`. */
void mutants_add_file(Text *text, const char *source, const Task *task, const Mutant *mutants, size_t count,
                      const char *choice);

#endif
