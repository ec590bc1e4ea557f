/* The two-way channel to a child process that was started with the `channel` option.
 *
 * Sending and receiving never wait, so a child that has stopped listening cannot block this program. */
#ifndef PLATFORM_PROCESS_CHANNEL_H
#define PLATFORM_PROCESS_CHANNEL_H

#include "platform/process.h"

/* Waits at most `seconds` for something to receive or, if `wants_to_send`, for room to send. Returns whether
 * there is something to receive. */
bool process_channel_wait(const Process *process, bool wants_to_send, double seconds);

/* Sends as many of the bytes as there is room for, which may be none, and adds their number to `sent`.
 * Returns false if the channel is closed. */
bool process_channel_send(const Process *process, const void *bytes, size_t count, size_t *sent);
/* Adds bytes that have arrived, if any, to `received`. Returns false if the channel is closed and empty. */
bool process_channel_receive(const Process *process, Text *received);

/* Tells the child that nothing more will come, without stopping it. */
void process_channel_close(Process *process);

#endif
