/* What the instructor has asked a handout or a site to hold. */
#ifndef GRADING_HANDOUT_HANDOUT_PLAN_H
#define GRADING_HANDOUT_HANDOUT_PLAN_H

#include "base/text.h"
#include "course/course.h"

/* The file in which a copy or a site remembers whose answers are held back. */
#define HELD_BACK_FILE ".held-back"

typedef struct HandoutPlan {
    const Course *course;
    const Sheet *sheet; /* the latest one to hand out */
    const char *folder;
    bool earlier_answers;
    bool held_back[LAST_SHEET + 1]; /* by the sheet's number */
} HandoutPlan;

/* Holds back the sheets that the folder remembers and those in `to_hold`, except for those in `to_release`.
 * An item of either list may name several sheets, as in "3,4". */
bool plan_held_back(HandoutPlan *plan, const Strings *to_hold, const Strings *to_release, Problem *problem);
/* The contents of HELD_BACK_FILE, which are empty if no such file is needed. */
Text held_back_record(const HandoutPlan *plan);
/* The earlier sheets that lack their answers only because they are held back, as in "sheets 2 and 3". */
Path held_back_sheets(const HandoutPlan *plan);

bool plan_gives_answers(const HandoutPlan *plan, int sheet);
/* Tells the instructor which sheets and answers the folder now holds. */
void plan_print(const HandoutPlan *plan, const char *last_sentence);

#endif
