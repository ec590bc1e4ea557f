/* Replacements for the C library's functions that sleep. The dynamic loader looks for a name in the program
 * before it looks in the C library, so a module that calls one of them arrives here. */
#include "platform/runner/traps.h"

#include <stdlib.h>
#include <time.h>
#include <unistd.h>

static void (*sleep_handler)(void) = abort;

void traps_catch_sleep(void (*on_sleep)(void))
{
    sleep_handler = on_sleep;
}

static _Noreturn void trap_sleep(void)
{
    sleep_handler();
    abort(); /* the handler must not return */
}

/* NOLINTBEGIN(readability-inconsistent-declaration-parameter-name): the library's names are reserved */
unsigned sleep(unsigned seconds)
{
    (void)seconds;
    trap_sleep();
}

int usleep(useconds_t microseconds)
{
    (void)microseconds;
    trap_sleep();
}

int nanosleep(const struct timespec *wanted, struct timespec *left)
{
    (void)wanted, (void)left;
    trap_sleep();
}

int pause(void)
{
    trap_sleep();
}
/* NOLINTEND(readability-inconsistent-declaration-parameter-name) */
