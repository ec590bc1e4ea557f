/* A class that is graded in the tiny course, whose one task is worth 5 points. All its files lie in one
 * folder. */
#ifndef GRADING_TINY_CLASS_H
#define GRADING_TINY_CLASS_H

#include "classroom.h"
#include "tiny_course.h"

/* The fixture for each test. */
void tiny_class_open(void);
const char *tiny_class_course(void);
/* A path in the folder, where the submissions are in class/ and the results in marks/. */
const char *in_folder(const char *name);
/* Writes a file there, and returns its path. */
const char *save(const char *name, const char *text);
/* Puts a right or a wrong answer at this path below class/. */
void hand_in_force(const char *path, bool right);
/* Adds lines to the top of tasks.txt. */
void set_up_sheet(const char *lines);

#define GRADE_TINY(...)                                                                     \
    RUN_IN(tiny_class_course(), hooke_program(), "grade", "1", in_folder("class"), "--out", \
           in_folder("marks"), "--no-pictures", __VA_ARGS__)

const char *tiny_result(const char *name);
#define ASSERT_TOTAL(id, total) ck_assert_str_eq(grade_cell(in_folder("marks"), (id), "total"), (total))
void assert_refusal(Run run, const char *reason);

#endif
