/* Correcting a stub that students have already.
 *
 * They edit the files in assignments/, so if a copy in a git repository changed or removed one of those,
 * their next `git pull` would stop or conflict. Such a file therefore stays as it was first handed out. The
 * correction travels in recorded/, and course/correction.h shows it to the student. */
#ifndef GRADING_HANDOUT_PUBLISHED_STUBS_H
#define GRADING_HANDOUT_PUBLISHED_STUBS_H

#include "grading/handout/handout_plan.h"
#include "grading/handout/manifest.h"

/* Changes the manifest to suit what the plan's folder has been given before. */
void respect_published_stubs(Manifest *manifest, const HandoutPlan *plan);

#endif
