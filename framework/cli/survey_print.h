/* What `hooke check` prints on standard output. */
#ifndef CLI_SURVEY_PRINT_H
#define CLI_SURVEY_PRINT_H

#include "lab/check/survey.h"

/* Only a terminal gets colours and a cleared screen, and not even that where NO_COLOR is set. */
bool output_is_styled(void);

/* Each task's heading and story. */
void print_tasks(const Survey *survey, const Workbench *bench);
void print_scenes(const Survey *survey);
void print_total(const Survey *survey);
/* A line for each sheet, then the next task. */
void print_course(const Survey *survey, const Workbench *bench);
/* One object on one line. */
void print_json(const Survey *survey);

#endif
