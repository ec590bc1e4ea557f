/* Splitting the channel's bytes into messages, and buffering the replies. */
#include "runner/channel.h"

#include "platform/runner/host_channel.h"

static char buffer[65536];
static size_t buffered;

/* Once the host has gone, there is nothing left to do. _Exit() skips the watchdog's handler for exit(). */
static void write_or_end(const void *bytes, size_t size)
{
    if (!host_channel_write(bytes, size))
        _Exit(EXIT_SUCCESS);
}

static void read_or_end(void *bytes, size_t size)
{
    if (!host_channel_read(bytes, size))
        _Exit(EXIT_SUCCESS);
}

void channel_flush(void)
{
    write_or_end(buffer, buffered);
    buffered = 0;
}

static void add_bytes(const void *bytes, size_t size)
{
    if (size > sizeof buffer - buffered)
        channel_flush();
    if (size > sizeof buffer) {
        write_or_end(bytes, size);
    } else if (size > 0) {
        memcpy(buffer + buffered, bytes, size);
        buffered += size;
    }
}

void channel_reply_in_parts(MessageKind kind, const ReplyPart *parts, size_t count)
{
    MessageHead head = {.kind = kind};
    for (size_t i = 0; i < count; i++)
        head.size += (uint32_t)parts[i].size;
    add_bytes(&head, sizeof head);
    for (size_t i = 0; i < count; i++)
        add_bytes(parts[i].bytes, parts[i].size);
}

void channel_reply(MessageKind kind, const void *bytes, size_t size)
{
    channel_reply_in_parts(kind, &(ReplyPart){bytes, size}, 1);
}

MessageKind channel_receive(Text *body)
{
    channel_flush();
    MessageHead head;
    read_or_end(&head, sizeof head);
    body->chars = make_room(body->chars, &body->capacity, (size_t)head.size + 1, 1);
    body->length = head.size;
    read_or_end(body->chars, head.size);
    return (MessageKind)head.kind;
}
