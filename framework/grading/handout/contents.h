/* What goes into a student's copy, a new course and an autograder.
 * Call parcel_free() after each, whether or not it succeeded. */
#ifndef GRADING_HANDOUT_CONTENTS_H
#define GRADING_HANDOUT_CONTENTS_H

#include "grading/handout/parcel.h"
#include "host/host.h"

/* All that a student needs up to `sheet`, and no answer to that sheet or a later one. */
bool pack_handout(Parcel *parcel, Host *host, int sheet, bool earlier_answers, Problem *problem);
/* The whole course, answers included, with pristine stubs. */
bool pack_course(Parcel *parcel, const Course *course, Problem *problem);
/* The course as Gradescope takes it, to run `hooke grade SHEET OPTIONS` on each submission. */
bool pack_autograder(Parcel *parcel, const Course *course, int sheet, const char *options, Problem *problem);

#endif
