/* What the instructor has asked a handout or a site to hold. */
#ifndef GRADING_HANDOUT_HANDOUT_PLAN_H
#define GRADING_HANDOUT_HANDOUT_PLAN_H

#include "base/text.h"
#include "course/electives.h"

/* The file in which a copy or a site remembers whose answers are held back. */
#define HELD_BACK_FILE ".held-back"

typedef struct HandoutPlan {
    const Course *course;
    const Sheet *sheet; /* the latest one to hand out */
    const char *folder;
    bool earlier_answers;
    Electives electives; /* those to hand out, which end with `sheet` if it is one */
    SheetSet held_back;
} HandoutPlan;

/* Chooses the electives: those that the folder has already, then those in `set_before`, and then the plan's
 * own sheet. An item of the list may name several sheets, as in "9,11". */
bool plan_electives(HandoutPlan *plan, const Strings *set_before, Problem *problem);
/* All the sheets to hand out. */
SheetSet plan_sheets(const HandoutPlan *plan);
bool plan_has_sheet(const HandoutPlan *plan, int sheet);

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
