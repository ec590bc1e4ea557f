/* The features of an answer that survive a disguise: what it calculates, and by which steps. */
#ifndef GRADING_COPYING_FEATURES_STRUCTURE_H
#define GRADING_COPYING_FEATURES_STRUCTURE_H

#include "grading/copying/features/lexemes.h"

/* Adds values, shapes and names, and marks the lexemes that are the author's own names. */
void find_structure(Lexemes *lexemes, Features *features);

#endif
