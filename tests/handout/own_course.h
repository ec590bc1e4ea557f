/* A course that a test may change, and the copy that it hands out. */
#ifndef HANDOUT_OWN_COURSE_H
#define HANDOUT_OWN_COURSE_H

#include "support/support.h"

extern Path own_course, own_copy;

/* A fixture that makes the course, and names a new folder for the copy. */
void start_own_course(void);
/* These give the whole path of a file. */
const char *in_course(const char *name);
const char *in_copy(const char *name);

void append_to_file(const char *path, const char *text);
void leave_out_task(const char *id);
/* Adds the report 3.5, whose folder is sheet3/experiment. */
void add_report_task(void);

#define IN_COURSE(...) RUN_IN(own_course.text, hooke_program(), __VA_ARGS__)
#define IN_OWN_COPY(...) RUN_IN(own_copy.text, hooke_program(), __VA_ARGS__)
/* Takes the sheet and any options, and returns what the command tells the instructor. */
#define HAND_OUT(sheet, ...) errors_of_success(IN_COURSE("handout", sheet, own_copy.text, __VA_ARGS__))
const char *errors_of_success(Run run);

#endif
