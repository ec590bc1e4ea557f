/* The adjustments file: the instructor's decisions on appeals, extensions and reports. Hooke only reads it.
 */
#ifndef GRADING_TERM_ADJUSTMENTS_H
#define GRADING_TERM_ADJUSTMENTS_H

#include "course/course.h"
#include "grading/term/directory.h"
#include "grading/term/spreadsheet.h"

typedef struct Adjustments {
    Spreadsheet file;
    LIST(Adjustment) all;
    Strings unused; /* a sentence for each row whose student has no mark in this run */
} Adjustments;

/* Call adjustments_free() afterwards, whether or not this succeeded. */
bool adjustments_read(Adjustments *adjustments, const char *path, const Sheet *sheet, Problem *problem);
/* Adds each adjustment to the circumstances of those whom it names. Somebody who has handed nothing in but is
 * given points becomes a student without uploads. */
bool adjustments_assign(Adjustments *adjustments, Directory *directory, Problem *problem);
void adjustments_free(Adjustments *adjustments);

#endif
