/* Noticing that the user wants the program to stop, so that it can tidy up first. */
#ifndef PLATFORM_SIGNALS_H
#define PLATFORM_SIGNALS_H

#include <stdbool.h>

/* From now on Ctrl-C, a request to terminate and a closed terminal no longer end the program: they make
 * stop_was_requested() true. With `ctrl_c_is_for_debugger`, Ctrl-C is left to a debugger that this program
 * has started on the same terminal. */
void catch_stop_requests(bool ctrl_c_is_for_debugger);
bool stop_was_requested(void);

/* Makes this program ignore Ctrl-C, or makes Ctrl-C end it again. Start a debugger before ignoring it,
 * because a child would ignore it too. */
void ignore_ctrl_c(bool ignored);

#endif
