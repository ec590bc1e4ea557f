/* Recognising the source files of earlier releases of Hooke.
 *
 * If the course is updated during a term, students may hand in copies that still have the earlier
 * framework. Its files differ from the course's, but nobody has edited them. */
#ifndef GRADING_SUBMISSIONS_RELEASED_FILES_H
#define GRADING_SUBMISSIONS_RELEASED_FILES_H

#include "base/text.h"

/* `place` is the file's path within the course, such as "framework/physics/step.c". */
bool is_released_file(const char *place, const Text *code);
/* A hash of the path and of the code without its white space. */
uint64_t released_file_hash(const char *place, const Text *code);

#endif
