/* Requests to stop, which POSIX delivers as signals. */
#include "platform/signals.h"

#include <signal.h>
#include <stddef.h>

static volatile sig_atomic_t stop_requested;

static void note_stop_request(int signal)
{
    (void)signal;
    stop_requested = 1;
}

/* This is a handler rather than SIG_IGN, because the debugger would inherit SIG_IGN. */
static void do_nothing(int signal)
{
    (void)signal;
}

void catch_stop_requests(bool ctrl_c_is_for_debugger)
{
    const struct sigaction note = {.sa_handler = note_stop_request};
    const struct sigaction ignore = {.sa_handler = do_nothing};
    sigaction(SIGINT, ctrl_c_is_for_debugger ? &ignore : &note, NULL);
    sigaction(SIGTERM, &note, NULL);
    sigaction(SIGHUP, &note, NULL);
}

bool stop_was_requested(void)
{
    return stop_requested != 0;
}

void ignore_ctrl_c(bool ignored)
{
    signal(SIGINT, ignored ? SIG_IGN : SIG_DFL);
}
