/* What `hooke check` prints on standard output. */
#ifndef CLI_RESULTS_PRINT_H
#define CLI_RESULTS_PRINT_H

#include "host/checking/check_results.h"

/* Only a terminal gets colours and a cleared screen, and not even that where NO_COLOR is set. */
bool output_is_styled(void);

/* Each task's heading and story. */
void print_tasks(const CheckResults *results, const Host *host);
void print_scenes(const CheckResults *results);
void print_total(const CheckResults *results);
/* A line for each sheet, then the next task. */
void print_course(const CheckResults *results, const Host *host);
/* One object on one line. */
void print_json(const CheckResults *results);

#endif
