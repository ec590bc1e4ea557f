/* Reading requests and writing replies. */
#include "runner/channel.h"

#include "platform/process.h"

#include <errno.h>
#include <unistd.h>

static char held[65536];
static size_t held_count;

/* How far a read or a write got. Without the lab there is nothing left to do. */
static size_t progress(ssize_t count)
{
    if (count == 0 || (count < 0 && errno != EINTR))
        _exit(0);
    return count > 0 ? (size_t)count : 0;
}

static void write_all(const char *bytes, size_t size)
{
    for (size_t done = 0; done < size;)
        done += progress(write(PROCESS_CHANNEL, bytes + done, size - done));
}

static void read_all(char *bytes, size_t size)
{
    for (size_t done = 0; done < size;)
        done += progress(read(PROCESS_CHANNEL, bytes + done, size - done));
}

void channel_flush(void)
{
    write_all(held, held_count);
    held_count = 0;
}

void channel_add(const void *bytes, size_t size)
{
    if (size > sizeof held - held_count)
        channel_flush();
    if (size > sizeof held) {
        write_all(bytes, size);
    } else if (size > 0) {
        memcpy(held + held_count, bytes, size);
        held_count += size;
    }
}

void channel_begin(MessageKind kind, size_t size)
{
    channel_add(&(MessageHead){kind, (uint32_t)size}, sizeof(MessageHead));
}

void channel_reply(MessageKind kind, const void *bytes, size_t size)
{
    channel_begin(kind, size);
    channel_add(bytes, size);
}

MessageKind channel_receive(Text *body)
{
    channel_flush();
    MessageHead head;
    read_all((char *)&head, sizeof head);
    body->chars = make_room(body->chars, &body->capacity, (size_t)head.size + 1, 1);
    body->length = head.size;
    read_all(body->chars, head.size);
    return (MessageKind)head.kind;
}
