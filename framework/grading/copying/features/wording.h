/* The features of an answer that show how it is written, and which a careful disguise removes. */
#ifndef GRADING_COPYING_FEATURES_WORDING_H
#define GRADING_COPYING_FEATURES_WORDING_H

#include "grading/copying/features/lexemes.h"

/* Call find_structure() first, so that the author's own names are known. */
void find_phrases(const Lexemes *lexemes, Features *features);
/* Strings count as comments. Case, punctuation and line breaks are ignored. */
void find_comments(const Text *code, const Lexemes *lexemes, Features *features);
/* The features that an answer would get by quoting this prose in a comment, or by taking a name from it. */
void find_quotations(const Text *prose, Features *features);

#endif
