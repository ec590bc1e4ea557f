/* Submissions that are a whole copy of the course: which files are the course's, and which were edited. */
#ifndef GRADING_SUBMISSIONS_COURSE_COPY_H
#define GRADING_SUBMISSIONS_COURSE_COPY_H

#include "course/course.h"
#include "grading/submissions/contents.h"

/* Takes the course's own files out of `files`: its framework, tests, scenes, stubs and solutions, and
 * copies of its headers. So none of them is ever graded or compiled. Notes those that were edited. */
void drop_course_files(SubmittedFiles *files, const Course *course, Notes *notes);
/* Whether `code` is what the file at `path` holds, but for white space. */
bool is_same_code(const Text *code, const char *path);
bool codes_agree(const Text *code, const Text *other);

#endif
