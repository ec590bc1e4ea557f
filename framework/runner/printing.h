/* What the student's code prints. It goes into a pipe that drops whatever does not fit, so no flood
 * of printing can block the runner, fill the lab's memory or pass for a result. */
#ifndef RUNNER_PRINTING_H
#define RUNNER_PRINTING_H

#include <stdbool.h>

/* Also gives standard input a pipe that never speaks, so that a wait for input can be seen as one. */
void printing_capture(void);
/* Replies with the start of what was printed since the last time. True if there was more. */
bool printing_pass_on(void);

#endif
