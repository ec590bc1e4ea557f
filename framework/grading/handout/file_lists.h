/* What goes into a student's copy, a new course and an autograder. Call manifest_free() after each of
 * these functions, whether or not it succeeded. */
#ifndef GRADING_HANDOUT_FILE_LISTS_H
#define GRADING_HANDOUT_FILE_LISTS_H

#include "grading/handout/handout_plan.h"
#include "grading/handout/manifest.h"
#include "host/host.h"

/* Everything that a student needs up to the plan's sheet, without the answers to that sheet or any later one.
 */
bool manifest_for_handout(Manifest *manifest, Host *host, const HandoutPlan *plan, Problem *problem);
/* The same, for a web site. */
bool manifest_for_site(Manifest *manifest, Host *host, const HandoutPlan *plan, Problem *problem);
/* The whole course, including the answers, with untouched stubs in assignments/. */
bool manifest_for_course(Manifest *manifest, const Course *course, Problem *problem);
/* The course as a Gradescope autograder, which runs `hooke grade SHEET OPTIONS` on each submission. */
bool manifest_for_autograder(Manifest *manifest, const Course *course, int sheet, const char *options,
                             Problem *problem);

#endif
