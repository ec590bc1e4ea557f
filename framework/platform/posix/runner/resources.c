/* Time and memory, from the kernel's accounts of this process. */
#include "platform/runner/resources.h"

#include <errno.h>
#include <sys/resource.h>
#include <time.h>

double resources_cpu_seconds(void)
{
    struct timespec now;
    clock_gettime(CLOCK_PROCESS_CPUTIME_ID, &now);
    return (double)now.tv_sec + 1e-9 * (double)now.tv_nsec;
}

long resources_peak_memory(void)
{
    struct rusage usage;
    getrusage(RUSAGE_SELF, &usage);
#ifdef __APPLE__
    return usage.ru_maxrss;
#else
    return usage.ru_maxrss * 1024; /* Linux counts in kilobytes */
#endif
}

bool resources_allocation_failed(void)
{
    return errno == ENOMEM;
}

static void set_limit(int resource, rlim_t bytes)
{
    struct rlimit limit;
    if (getrlimit(resource, &limit) == 0 && limit.rlim_max >= bytes)
        setrlimit(resource, &(struct rlimit){bytes, bytes});
}

void resources_limit_stack(size_t bytes)
{
    set_limit(RLIMIT_STACK, bytes);
}

void resources_limit_address_space(size_t bytes)
{
    set_limit(RLIMIT_AS, bytes);
}
