/* What a handout adds below the titles of its pages: the course's name, the deadline, errata and the like. */
#ifndef GRADING_HANDOUT_NOTICES_H
#define GRADING_HANDOUT_NOTICES_H

#include "grading/handout/handout_plan.h"
#include "grading/handout/manifest.h"

/* The manifest must have its answers, stubs and materials already. */
void add_notices(Manifest *manifest, const HandoutPlan *plan);

#endif
