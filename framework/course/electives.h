/* The file in which a student's copy or a site remembers which electives it holds, and in what order they
 * were set. sheet_set.h explains electives. */
#ifndef COURSE_ELECTIVES_H
#define COURSE_ELECTIVES_H

#include "course/course.h"

#define ELECTIVES_FILE ".electives"

typedef struct Electives {
    int count;
    int sheets[LAST_SHEET]; /* in the order in which they were set */
} Electives;

/* Reads the file in `folder`, which need not have one. Sheets that the course lacks are left out. */
bool electives_read(Electives *electives, const Course *course, const char *folder, Problem *problem);
/* The contents of the file, which are empty if there are no electives. */
Text electives_record(const Electives *electives);

SheetSet electives_as_set(const Electives *electives);
/* Adds the sheet at the end, unless it is there already or is no elective. */
void electives_add(Electives *electives, int sheet);

#endif
