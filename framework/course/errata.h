/* A sheet's errata, which the instructor writes into worksheets/sheetN/errata.md. */
#ifndef COURSE_ERRATA_H
#define COURSE_ERRATA_H

#include "course/course.h"

/* The file's path from the top of the course, whatever the case of its name. It is empty if the sheet has no
 * errata. */
Path errata_of(const Course *course, const Sheet *sheet);

#endif
