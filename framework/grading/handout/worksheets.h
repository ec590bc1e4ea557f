/* Turning the instructor's worksheets into those that students get. */
#ifndef GRADING_HANDOUT_WORKSHEETS_H
#define GRADING_HANDOUT_WORKSHEETS_H

#include "grading/handout/handout_plan.h"
#include "grading/handout/manifest.h"

/* Takes out the tasks that are left out, and adds the materials, the notices and the files that are linked
 * to. The manifest must be complete otherwise. */
void prepare_worksheets(Manifest *manifest, const HandoutPlan *plan);

#endif
