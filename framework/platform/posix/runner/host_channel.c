/* The channel to the host is a socket, which the runner inherits as file descriptor PROCESS_CHANNEL. */
#include "platform/runner/host_channel.h"

#include "platform/process.h"

#include <errno.h>
#include <unistd.h>

/* Adds the result of one read() or write() to `done`. Returns false if the channel is closed. A call that
 * was only interrupted by a signal is simply made again. */
static bool count_progress(ssize_t result, size_t *done)
{
    if (result > 0)
        *done += (size_t)result;
    return result > 0 || (result < 0 && errno == EINTR);
}

bool host_channel_read(void *bytes, size_t size)
{
    for (size_t done = 0; done < size;)
        if (!count_progress(read(PROCESS_CHANNEL, (char *)bytes + done, size - done), &done))
            return false;
    return true;
}

bool host_channel_write(const void *bytes, size_t size)
{
    for (size_t done = 0; done < size;)
        if (!count_progress(write(PROCESS_CHANNEL, (const char *)bytes + done, size - done), &done))
            return false;
    return true;
}
