/* Receiving the host's requests, and sending replies. When the host closes the channel, the runner ends.
 *
 * Replies are collected in a buffer and sent together, which is much faster than sending each by itself. A
 * reply may be larger than that buffer. Sending allocates no memory, so it still works after a crash. */
#ifndef RUNNER_CHANNEL_H
#define RUNNER_CHANNEL_H

#include "runner/protocol.h"

/* Sends the buffered replies, waits for the next request, and replaces `body` with its bytes. */
MessageKind channel_receive(Text *body);

void channel_reply(MessageKind kind, const void *bytes, size_t size);
/* For a reply in several parts: first give its kind and total size, and then add each part. */
void channel_begin_reply(MessageKind kind, size_t size);
void channel_add(const void *bytes, size_t size);
/* Sends the buffered replies now. */
void channel_flush(void);

#endif
