/* Finding the call of a hook that produces a scene's first NaN.
 *
 * Checking every call would make a large scene several times slower, so a scene normally runs unchecked. When
 * the host sees a NaN, it repeats the run, which is the same bit for bit, and asks for only the last steps to
 * be checked. At the call that makes the NaN, the runner sends a NanReport and ends. */
#ifndef RUNNER_NAN_WATCH_H
#define RUNNER_NAN_WATCH_H

#include <stdbool.h>

/* Puts the NaN watchers into the table of hooks, or takes them out again. A report will name `step`. */
void nan_watch_enable(bool enabled, int step);

#endif
