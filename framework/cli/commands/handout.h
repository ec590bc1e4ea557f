/* What `hooke site` has in common with `hooke handout`. */
#ifndef CLI_COMMANDS_HANDOUT_H
#define CLI_COMMANDS_HANDOUT_H

#include "cli/command.h"
#include "course/course.h"

typedef struct HandoutPlan HandoutPlan;

/* The options that choose which answers go out. */
extern const Option answer_options[];

/* Reads those options, and the operands SHEET and DIR. */
bool read_handout_plan(HandoutPlan *plan, const Course *course, const Arguments *arguments, Problem *problem);

#endif
