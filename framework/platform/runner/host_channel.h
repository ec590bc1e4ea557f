/* The runner's end of the two-way channel to the host. The other end is in platform/process_channel.h.
 *
 * Both functions wait until all the bytes have been transferred, and return false if the host has closed its
 * end. They are safe to call from a trap (see traps.h). */
#ifndef PLATFORM_RUNNER_HOST_CHANNEL_H
#define PLATFORM_RUNNER_HOST_CHANNEL_H

#include <stdbool.h>
#include <stddef.h>

bool host_channel_read(void *bytes, size_t size);
bool host_channel_write(const void *bytes, size_t size);

#endif
