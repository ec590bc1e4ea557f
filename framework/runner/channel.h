/* The runner's end of the channel. When the lab closes its end, the runner ends. */
#ifndef RUNNER_CHANNEL_H
#define RUNNER_CHANNEL_H

#include "runner/protocol.h"

/* Sends what is held back, waits for the next request, and replaces `body` with its bytes. */
MessageKind channel_receive(Text *body);

/* Replies are held back and sent together. None of this allocates, so it works after a crash. */
void channel_reply(MessageKind kind, const void *bytes, size_t size);
/* For a reply in parts: its kind and whole size, and then each part. */
void channel_begin(MessageKind kind, size_t size);
void channel_add(const void *bytes, size_t size);
void channel_flush(void);

#endif
