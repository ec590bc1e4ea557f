/* A module's calls of the C library's ways to sleep come here, and end the run at once. Otherwise the
 * guard's tick would cut each sleep short, and the check would crawl along for minutes. */
#include "runner/watchdog.h"

#include <time.h>
#include <unistd.h>

/* NOLINTBEGIN(readability-inconsistent-declaration-parameter-name): the library's names are reserved */
unsigned sleep(unsigned seconds)
{
    (void)seconds;
    guard_end(FAILURE_SLEEP, 0, "");
}

int usleep(useconds_t microseconds)
{
    (void)microseconds;
    guard_end(FAILURE_SLEEP, 0, "");
}

int nanosleep(const struct timespec *wanted, struct timespec *left)
{
    (void)wanted, (void)left;
    guard_end(FAILURE_SLEEP, 0, "");
}

int pause(void)
{
    guard_end(FAILURE_SLEEP, 0, "");
}
/* NOLINTEND(readability-inconsistent-declaration-parameter-name) */
