/* Some students hand in their whole copy of the course. This separates the course's files from their own. */
#ifndef HOST_SUBMISSION_COURSE_FILES_H
#define HOST_SUBMISSION_COURSE_FILES_H

#include "course/course.h"
#include "host/submission/submitted_files.h"

/* Moves the course's own files to `removed`, so that none of them is ever graded or compiled. They are its
 * framework, tests, scenes, stubs and solutions, and copies of its headers. Each gets the path that it has
 * within the course. */
void remove_course_files(SubmittedFiles *files, const Course *course, SubmittedFiles *removed);

/* Adds the folders on this path that it shows to be copies of the course. Each is "" or ends in a slash. */
void add_course_copies(Strings *roots, const char *path);
/* The rest of the path if it leads into a folder such as worksheets/ in one of those copies, or else NULL. */
const char *place_in_course_folders(const char *path, const Strings *roots);

#endif
