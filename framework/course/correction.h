/* The correction of a stub. If the instructor changes a stub that was handed out, the student's file is left
 * alone, and the copy gets both the first stub and the latest. */
#ifndef COURSE_CORRECTION_H
#define COURSE_CORRECTION_H

#include "base/text.h"
#include "course/course.h"

/* The lines in which the two stubs differ, without their indentation. */
typedef struct Correction {
    Strings removed;
    Strings added;
    bool is_untouched;     /* the student's file is still the first stub */
    bool has_removed_line; /* the student's file has one of those that were removed */
    bool lacks_added_line;
} Correction;

/* Where a copy keeps the first stub, from the top of the course. Only a corrected stub has such a file. */
Path first_stub_name(const Task *task);
/* `file` is the student's. The correction is empty if there is none. Release it with correction_free(). */
Correction correction_of(const Course *course, const Task *task, const char *file);
void correction_free(Correction *correction);

#endif
