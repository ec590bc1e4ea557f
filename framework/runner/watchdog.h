/* The watchdog notices when a student's code crashes, exits, waits, or uses too much time or memory.
 *
 * It then sends the host a crash report, with the cause and the call stack, and ends the runner. Its limits
 * are on CPU time rather than time on the clock, so a busy machine gives the same verdict as an idle one. */
#ifndef RUNNER_WATCHDOG_H
#define RUNNER_WATCHDOG_H

#include "course/failure.h"

/* In a debugger no limits apply, and crashes and printing are left for the user to see. */
void watchdog_start(bool in_debugger);

/* Put these two around anything that may run a student's code. We call what lies between them a section.
 * Leaving a section also sends the host whatever was printed in it. */
void watchdog_enter(void);
void watchdog_leave(void);
/* Sets the CPU time for each of the following sections, and for all of them together. */
void watchdog_set_time_limits(double seconds_each, double seconds_in_total);

/* Sends a crash report and ends the runner. `detail` and `text` are as in CrashReport. */
_Noreturn void watchdog_fail(FailureKind kind, int detail, const char *text);

#endif
