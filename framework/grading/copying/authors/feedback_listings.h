/* Reading a student's name and code back from their feedback page. The results of Hooke 1.0 have the code
 * nowhere else. */
#ifndef GRADING_COPYING_AUTHORS_FEEDBACK_LISTINGS_H
#define GRADING_COPYING_AUTHORS_FEEDBACK_LISTINGS_H

#include "course/course.h"
#include "host/submission/submitted_files.h"

/* Adds the start of the page, without its pictures, to `page`. */
bool feedback_read(const char *path, Text *page);
/* Empty if the page has no heading. Release the result with text_free(). */
Text feedback_student_name(const Text *page);
/* Adds the listed files under their bare names. The file that was graded for a task gets that task's name. */
void feedback_listed_files(const Text *page, const Sheet *sheet, SubmittedFiles *files);

#endif
