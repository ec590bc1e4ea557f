/* Printing the results of `hooke check` on standard output. */
#ifndef CLI_RESULTS_PRINT_H
#define CLI_RESULTS_PRINT_H

#include "host/checking/check_results.h"

/* True if we may use colours and clear the screen. That needs a terminal, and NO_COLOR must not be set. */
bool output_is_styled(void);

/* Prints each task's status, and what is wrong with it, and then the reports. */
void print_tasks(const CheckResults *results, const Host *host);
/* Prints the lines that the tutor has found, if any. `with_heading` says which task they belong to. */
void print_repairs(const TaskResult *result, const Host *host, bool with_heading);
void print_report(const ReportFolder *folder);
/* Points to the sheet's errata, if it has any. */
void print_errata(const Course *course, const Sheet *sheet);
void print_scenes(const CheckResults *results);
void print_total(const CheckResults *results);
/* Prints an overview of each sheet, and then the task to work on next. */
void print_course(const CheckResults *results, const Host *host);
/* Prints all the results as one JSON object, on one line. */
/* `notes` are for `submit`, and may be NULL. */
void print_json(const CheckResults *results, const Strings *notes);

#endif
