/* Which answers a handout gives, and recognising the others in any file. */
#ifndef GRADING_HANDOUT_ANSWERS_H
#define GRADING_HANDOUT_ANSWERS_H

#include "grading/handout/handout_plan.h"
#include "grading/handout/manifest.h"

/* Adds the answers to the earlier sheets, and those to the tasks that are left out, which the scenes need. */
void add_answers(Manifest *manifest, const HandoutPlan *plan);
bool has_answer(const Manifest *manifest, const Task *task);
/* A task that the manifest has no answer to, but whose answer is quoted in `contents`; or NULL. */
const Task *withheld_answer_in(const Text *contents, const Manifest *manifest, const Course *course);

#endif
