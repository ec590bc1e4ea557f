/* Finding the functions and the macros that an answer defines. */
#ifndef GRADING_COPYING_FEATURES_DEFINITIONS_H
#define GRADING_COPYING_FEATURES_DEFINITIONS_H

#include "grading/copying/features/lexemes.h"

enum {
    MAX_PARAMETERS = 16
};

typedef struct Definition {
    Lexeme *name;
    Lexeme *parameters[MAX_PARAMETERS]; /* their names */
    size_t parameter_count;
    bool takes_arguments; /* false for a macro without parentheses */
    Lexeme *body;
    Lexeme *end; /* just after the body */
} Definition;

typedef LIST(Definition) Definitions;

/* They point into the lexemes, and are in the order of the code. Only the first hundred are found. */
Definitions definitions_in(const Lexemes *lexemes);
/* The lexeme after the line that `lexeme` is on. */
Lexeme *first_lexeme_of_next_line(Lexeme *lexeme);

#endif
