/* Finding the call that makes the first NaN.
 *
 * Watching every call would make a large scene several times slower. So the lab runs unwatched, and on
 * seeing a NaN repeats the run, which is the same bit for bit, with the last steps watched. */
#ifndef RUNNER_NAN_WATCH_H
#define RUNNER_NAN_WATCH_H

#include <stdbool.h>

/* Puts the watchers into the table of hooks, or takes them out. A report will name `step`. */
void watch_hooks(bool wanted, int step);

#endif
