/* Comparing the names of people and groups, which a download and a roster seldom write in the same way.
 *
 * Moodle leaves some characters out of file names, and Canvas writes "Lovelace, Ada" as "lovelaceada". The
 * family name may come first or last, and macOS stores "é" as two characters. */
#ifndef GRADING_ROSTER_NAMES_H
#define GRADING_ROSTER_NAMES_H

#include "base/text.h"

/* The examples are for "Zoé O'Neil-Li". */
typedef struct Name {
    char *spelling; /* without the characters that a file name may have lost: "Zoé ONeil-Li" */
    char *folded;   /* the spelling in lower case: "zoé oneil-li" */
    Strings words;  /* without accents or punctuation: "zoe", "oneil", "li" */
    char *letters;  /* the words run together: "zoeoneilli" */
} Name;

/* Release the result with name_free(). */
Name name_of(const char *text);
void name_free(Name *name);

/* Whether `part` consists of some or all of the words of `name`, in any order. A part that has no letters
 * or digits must be spelt exactly like the name, and an empty one is never contained. */
bool name_contains(const Name *name, const Name *part);
/* Whether both have the same words, in any order. */
bool is_same_name(const Name *name, const Name *other);
/* Whether two titles of columns have the same letters and digits. People retype titles, and other programs
 * change their case and punctuation. */
bool is_same_title(const char *title, const char *other);
/* What the spellings of a team's name have in common: it is without regard to case, to how Unicode encodes a
 * letter, to repeated spaces and to a final full stop. Release the result with free(). */
char *team_key(const char *team);

#endif
