/* What grading has to say about a submission besides its marks. The student reads it too. */
#ifndef GRADING_NOTES_H
#define GRADING_NOTES_H

#include "base/text.h"

typedef struct Notes {
    Strings lines;   /* whole sentences */
    bool needs_look; /* a rule decided something that a person should confirm */
} Notes;

#define NOTE(notes, ...) strings_printf(&(notes)->lines, __VA_ARGS__)
#define NOTE_FOR_A_LOOK(notes, ...) ((notes)->needs_look = true, NOTE(notes, __VA_ARGS__))

/* "a, b, c and 7 more". Release it with text_free(). */
Text first_few(const Strings *names);

#endif
