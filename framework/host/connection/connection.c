/* The channel to a runner. The runner watches its own time and memory, and can say where the trouble
 * was; the limit here only catches code that has disabled that watch. */
#include "host/connection/connection.h"

#include "host/connection/crash_report.h"
#include "host/connection/launch.h"
#include "platform/clock.h"

#include <errno.h>
#include <poll.h>
#include <signal.h>
#include <sys/socket.h>
#include <unistd.h>

/* s on the clock for one answer: far above the runner's own limits, even on a crowded machine. */
static const double TIMEOUT_S = 120;
/* s that the rest of a reply is waited for. A large frame does not fit into the channel at once. */
static const double PATIENCE_FOR_THE_REST = 0.004;

static bool is_debugged(const Connection *child)
{
    return child->build->host->toolchain.mode == RUN_GDB;
}

static void renew_patience(Connection *child)
{
    child->patient_until = is_debugged(child) ? HUGE_VAL : clock_seconds() + TIMEOUT_S;
}

void message_add(Text *messages, MessageKind kind, const void *bytes, size_t size)
{
    text_add_bytes(messages, &(MessageHead){kind, (uint32_t)size}, sizeof(MessageHead));
    text_add_bytes(messages, bytes, size);
}

static void send_what_fits(Connection *child)
{
    if (child->sent == child->outbox.length)
        return;
    const ssize_t count = send(child->process.channel, child->outbox.chars + child->sent,
                               child->outbox.length - child->sent, MSG_DONTWAIT | MSG_NOSIGNAL);
    if (count > 0)
        child->sent += (size_t)count;
    if (child->sent == child->outbox.length || (count < 0 && errno != EAGAIN && errno != EINTR)) {
        text_cut(&child->outbox, 0);
        child->sent = 0;
    }
}

void connection_send(Connection *child, const Text *messages)
{
    if (!child->running || child->failure.kind != FAILURE_NONE)
        return;
    text_add_bytes(&child->outbox, messages->chars, messages->length);
    send_what_fits(child);
    renew_patience(child);
}

void connection_load(Connection *child, const Module *module)
{
    LoadRequest request = {.module = (int)(module - child->build->modules.items),
                           .is_scene = module->task == NULL,
                           .library = module->library};
    for (size_t i = 0; module->task != NULL && i < module->task->hooks.count; i++)
        request.hooks[module->task->hooks.items[i]->id] = true;
    message_add(&child->outbox, REQUEST_LOAD, &request,
                offsetof(LoadRequest, library) + strlen(request.library.text) + 1);
}

void connection_start(Connection *child, const Signature *breakpoint)
{
    connection_stop(child);
    child->failure.kind = FAILURE_NONE;
    child->died_silently = false;
    Problem problem;
    child->running = launch_runner(&child->process, child->build, breakpoint, &problem);
    if (!child->running)
        failure_set(&child->failure, FAILURE_HOST, "%s", problem.message);
    FOR_EACH (const Module, module, &child->build->modules)
        if (module->state == MODULE_READY)
            connection_load(child, module);
    renew_patience(child);
}

void connection_stop(Connection *child)
{
    if (child->running && is_debugged(child)) {
        /* The runner ends when its channel does; the user ends gdb. */
        close(child->process.channel);
        child->process.channel = -1;
        process_wait(&child->process, HUGE_VAL);
        signal(SIGINT, SIG_DFL);
    }
    if (child->running)
        process_free(&child->process);
    child->running = false;
    child->sent = child->taken = 0;
    text_free(&child->outbox);
    text_free(&child->inbox);
    text_free(&child->last_printed);
}

bool connection_reject(Connection *child)
{
    failure_set(&child->failure, FAILURE_GARBLED,
                "%s damaged the program that runs it, whose reply made no sense.\nLook for a write through a "
                "wrong pointer or past the end of an array; --sanitize finds most of them.",
                child->doing);
    return false;
}

bool connection_unpack(Connection *child, const Reply *reply, void *into, size_t size)
{
    if (reply->size != size)
        return connection_reject(child);
    memcpy(into, reply->bytes, size);
    return true;
}

const Signature *connection_unpack_hook(Connection *child, const Reply *reply)
{
    int id = -1;
    if (connection_unpack(child, reply, &id, sizeof id) && id >= 0 && id < HOOK_COUNT)
        return &signatures[id];
    connection_reject(child);
    return NULL;
}

static bool take_reply(Connection *child, Reply *reply)
{
    MessageHead head;
    const size_t available = child->inbox.length - child->taken;
    if (available < sizeof head)
        return false;
    memcpy(&head, child->inbox.chars + child->taken, sizeof head);
    if (head.kind < REPLY_PRINTED || head.kind > REPLY_CRASH_REPORT ||
        head.size > (head.kind == REPLY_FRAME ? LARGEST_REPLY : MAX_PRINTED_AT_ONCE))
        return connection_reject(child);
    if (available - sizeof head < head.size)
        return false;
    *reply = (Reply){head.kind, child->inbox.chars + child->taken + sizeof head, head.size};
    child->taken += sizeof head + head.size;
    return true;
}

/* Returns whether anything came. */
static bool listen_for(Connection *child, double seconds)
{
    if (child->taken > 0) {
        memmove(child->inbox.chars, child->inbox.chars + child->taken, child->inbox.length - child->taken);
        text_cut(&child->inbox, child->inbox.length - child->taken);
        child->taken = 0;
    }
    struct pollfd channel = {child->process.channel, child->outbox.length > 0 ? POLLIN | POLLOUT : POLLIN, 0};
    poll(&channel, 1, (int)ceil(1000 * fmax(0, fmin(seconds, 0.05))));
    send_what_fits(child);
    /* Asked before reading, so that the last words of a runner that has just ended are not missed. */
    const bool ended = (channel.revents & POLLIN) == 0 && process_wait(&child->process, 0);
    char block[65536];
    const ssize_t count = recv(channel.fd, block, sizeof block, MSG_DONTWAIT);
    if (count > 0) {
        text_add_bytes(&child->inbox, block, (size_t)count);
    } else if (ended || count == 0 || (errno != EAGAIN && errno != EINTR) ||
               clock_seconds() > child->patient_until) {
        child->died_silently = explain_silent_end(child, clock_seconds() > child->patient_until);
    }
    return count > 0;
}

/* False for the reply that ends the child. */
static bool note_reply(Connection *child, const Reply *reply)
{
    CrashReport words;
    if (reply->kind == REPLY_CALL || reply->kind == REPLY_FRAME) {
        renew_patience(child);
    } else if (reply->kind == REPLY_CRASH_REPORT) {
        if (connection_unpack(child, reply, &words, sizeof words) && !explain_crash_report(child, &words))
            connection_reject(child);
        return false;
    } else if (clock_seconds() > child->patient_until + TIMEOUT_S) {
        return connection_reject(child); /* it talks and talks, but never answers */
    }
    text_cut(&child->last_printed, 0);
    if (reply->kind == REPLY_PRINTED)
        text_add_printable(&child->last_printed, reply->bytes, reply->size);
    return true;
}

bool connection_receive(Connection *child, double seconds, Reply *reply)
{
    const double until = clock_seconds() + seconds;
    while (child->failure.kind == FAILURE_NONE) {
        if (take_reply(child, reply))
            return note_reply(child, reply);
        const double least = child->inbox.length > child->taken ? PATIENCE_FOR_THE_REST : 0;
        if (child->failure.kind == FAILURE_NONE && !listen_for(child, fmax(until - clock_seconds(), least)) &&
            clock_seconds() >= until)
            break;
    }
    return false;
}
