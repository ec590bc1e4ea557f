/* The channel to a child process is one end of a pair of sockets. */
#include "platform/process_channel.h"

#include <errno.h>
#include <math.h>
#include <poll.h>
#include <sys/socket.h>
#include <unistd.h>

/* Whether the call that has just failed may succeed later. */
static bool can_try_again(void)
{
    return errno == EAGAIN || errno == EINTR;
}

bool process_channel_wait(const Process *process, bool wants_to_send, double seconds)
{
    struct pollfd channel = {.fd = process->channel, .events = wants_to_send ? POLLIN | POLLOUT : POLLIN};
    poll(&channel, 1, (int)ceil(1000 * fmax(0, seconds)));
    return (channel.revents & POLLIN) != 0;
}

bool process_channel_send(const Process *process, const void *bytes, size_t count, size_t *sent)
{
    /* Without MSG_NOSIGNAL, sending to a child that has ended would kill this program with SIGPIPE. */
    const ssize_t result = send(process->channel, bytes, count, MSG_DONTWAIT | MSG_NOSIGNAL);
    if (result < 0)
        return can_try_again();
    *sent += (size_t)result;
    return true;
}

bool process_channel_receive(const Process *process, Text *received)
{
    char block[65536];
    const ssize_t result = recv(process->channel, block, sizeof block, MSG_DONTWAIT);
    if (result <= 0)
        return result < 0 && can_try_again();
    text_add_bytes(received, block, (size_t)result);
    return true;
}

void process_channel_close(Process *process)
{
    if (process->channel >= 0)
        close(process->channel);
    process->channel = -1;
}
