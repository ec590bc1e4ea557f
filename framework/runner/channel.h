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

typedef struct ReplyPart {
    const void *bytes;
    size_t size;
} ReplyPart;

#define LIST_PART(list) ((ReplyPart){(list)->items, LIST_BYTES(list)})

/* Sends one reply, which is made of these parts one after the other. */
void channel_reply_in_parts(MessageKind kind, const ReplyPart *parts, size_t count);
/* Sends the buffered replies now. */
void channel_flush(void);

#endif
