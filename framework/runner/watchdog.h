/* Watching the student's code from inside: crashes, exits, time and memory.
 *
 * Time is CPU time, so a crowded machine gives the same verdict. Whatever ends the runner, it first
 * sends its last words: the cause, and the calls that were under way. */
#ifndef RUNNER_WATCHDOG_H
#define RUNNER_WATCHDOG_H

#include "course/failure.h"

/* Not called under a debugger, which does the watching itself. */
void guard_start(void);
/* Sets the seconds for each stretch of student code, and for all of them until the next time. */
void guard_allow(double each, double in_all);
/* Around each stretch of student code. Leaving passes on what it printed. */
void guard_enter(void);
void guard_leave(void);

/* `detail` and `text` are as in CrashReport. */
_Noreturn void guard_end(FailureKind kind, int detail, const char *text);

#endif
