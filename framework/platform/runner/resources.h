/* Measuring and limiting the time and memory that this program uses.
 *
 * The three measurements are safe to take from a trap (see traps.h). */
#ifndef PLATFORM_RUNNER_RESOURCES_H
#define PLATFORM_RUNNER_RESOURCES_H

#include <stdbool.h>
#include <stddef.h>

/* The CPU time used so far. Time spent waiting, for input or for a turn on a processor, does not count. */
double resources_cpu_seconds(void);
/* The most memory that the program has had in use at any one time, in bytes. */
long resources_peak_memory(void);
/* Whether errno says that an allocation has failed. Set errno to 0 to forget an earlier failure. */
bool resources_allocation_failed(void);

/* Neither limit can be raised again afterwards. If the system's own is already lower, that one stays. */
void resources_limit_stack(size_t bytes);
void resources_limit_address_space(size_t bytes);

#endif
