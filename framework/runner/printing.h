/* Passing on to the host what a student's code prints.
 *
 * It is sent as a reply of its own, and only the first part is kept. So however much the code prints, it
 * cannot block the runner, fill the host's memory or be mistaken for a result. */
#ifndef RUNNER_PRINTING_H
#define RUNNER_PRINTING_H

#include <stdbool.h>

void printing_start_capture(void);
/* Sends the start of what has been printed since the last call. Returns true if there was more than that. */
bool printing_send(void);

#endif
