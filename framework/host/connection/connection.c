/* Sending requests to a runner, and splitting what comes back into replies.
 *
 * The runner's watchdog limits its time and memory, and can say on which line the trouble was. The timeout
 * here only catches code that has disabled the watchdog. */
#include "host/connection/connection.h"

#include "host/connection/crash_report.h"
#include "host/connection/launch.h"
#include "platform/clock.h"
#include "platform/paths.h"
#include "platform/process_channel.h"
#include "platform/signals.h"

/* How long we wait for one result, in real time. It is far above the watchdog's limits, even on a busy
 * machine. */
static const double TIMEOUT_S = 120;
/* A large frame arrives in pieces. Even a caller in a hurry waits this long for the next piece. */
static const double NEXT_PIECE_S = 0.004;
/* How often we check that a silent runner is still alive. */
static const double POLL_INTERVAL_S = 0.05;

static bool is_debugged(const Connection *connection)
{
    return connection->build->host->toolchain.mode == RUN_GDB;
}

static void renew_deadline(Connection *connection)
{
    connection->deadline = is_debugged(connection) ? HUGE_VAL : clock_seconds() + TIMEOUT_S;
}

void message_add(Text *messages, MessageKind kind, const void *bytes, size_t size)
{
    text_add_bytes(messages, &(MessageHead){kind, (uint32_t)size}, sizeof(MessageHead));
    text_add_bytes(messages, bytes, size);
}

static void send_what_fits(Connection *connection)
{
    if (connection->sent == connection->outbox.length)
        return;
    const bool is_open =
        process_channel_send(&connection->process, connection->outbox.chars + connection->sent,
                             connection->outbox.length - connection->sent, &connection->sent);
    if (!is_open || connection->sent == connection->outbox.length) {
        text_cut(&connection->outbox, 0);
        connection->sent = 0;
    }
}

void connection_send(Connection *connection, const Text *messages)
{
    if (!connection->running || connection->failure.kind != FAILURE_NONE)
        return;
    text_add_bytes(&connection->outbox, messages->chars, messages->length);
    send_what_fits(connection);
    renew_deadline(connection);
}

void connection_load(Connection *connection, const Module *module)
{
    LoadRequest request = {.module = (int)(module - connection->build->modules.items),
                           .is_scene = module->task == NULL,
                           .library = module->library};
    for (size_t i = 0; module->task != NULL && i < module->task->hooks.count; i++)
        request.hooks[module->task->hooks.items[i]->id] = true;
    message_add(&connection->outbox, REQUEST_LOAD, &request,
                offsetof(LoadRequest, library) + strlen(request.library.text) + 1);
}

void connection_start(Connection *connection, const Signature *breakpoint)
{
    connection_stop(connection);
    connection->failure = (Failure){0};
    connection->limits_cpu_time = breakpoint != NULL;
    connection->started_at = clock_seconds();
    connection->died_silently = false;
    const Failure *not_restored = build_restore(connection->build);
    if (not_restored != NULL) {
        connection->failure = *not_restored;
        return;
    }
    Problem problem;
    connection->running = launch_runner(&connection->process, connection->build, breakpoint, &problem);
    if (!connection->running)
        failure_set(&connection->failure, FAILURE_HOST, "%s", problem.message);
    FOR_EACH (const Module, module, &connection->build->modules)
        if (module->state == MODULE_READY)
            connection_load(connection, module);
    renew_deadline(connection);
}

void connection_stop(Connection *connection)
{
    if (connection->running && is_debugged(connection)) {
        /* Closing the channel ends the runner. Then we wait for the user to quit gdb. */
        process_channel_close(&connection->process);
        process_wait(&connection->process, HUGE_VAL);
        ignore_ctrl_c(false);
    }
    if (connection->running)
        process_free(&connection->process);
    connection->running = false;
    connection->sent = connection->taken = 0;
    text_free(&connection->outbox);
    text_free(&connection->inbox);
    text_free(&connection->last_printed);
}

bool connection_reject(Connection *connection)
{
    failure_set(&connection->failure, FAILURE_GARBLED,
                "%s damaged the program that runs it, whose reply made no sense.\nLook for a write through a "
                "wrong pointer or past the end of an array. " HOW_TO_FIND_A_STRAY_WRITE,
                connection->subject);
    connection->failure.repeats_needed = 1;
    return false;
}

bool connection_unpack(Connection *connection, const Reply *reply, void *into, size_t size)
{
    if (reply->size != size)
        return connection_reject(connection);
    memcpy(into, reply->bytes, size);
    return true;
}

const Signature *connection_unpack_hook(Connection *connection, const Reply *reply)
{
    int id = -1;
    if (connection_unpack(connection, reply, &id, sizeof id) && id >= 0 && id < HOOK_COUNT)
        return &signatures[id];
    connection_reject(connection);
    return NULL;
}

/* A reply's head is checked before its bytes are collected, so a wrong size cannot fill the host's memory. */
static bool is_valid_head(MessageHead head)
{
    static const size_t max_sizes[] = {
        [REPLY_PRINTED] = MAX_PRINTED_AT_ONCE,
        [REPLY_UNWRITTEN] = sizeof(int),
        [REPLY_ENGINE_MESSAGE] = MAX_PRINTED_AT_ONCE,
        [REPLY_CALL] = sizeof(AnyCall),
        [REPLY_DESCRIPTION] = sizeof(SceneDescription),
        [REPLY_FRAME] = MAX_FRAME_SIZE,
        [REPLY_MODEL] = MAX_MODEL_BYTES,
        [REPLY_KNOBS] = sizeof(Knobs),
        [REPLY_PHASE] = MAX_FRAME_SIZE,
        [REPLY_HOOK_CALL] = sizeof(HookCall),
        [REPLY_NAN] = sizeof(NanReport),
        [REPLY_CRASH_REPORT] = sizeof(CrashReport),
    };
    return head.kind >= REPLY_PRINTED && head.kind < COUNT_OF(max_sizes) && head.size <= max_sizes[head.kind];
}

/* Takes the next reply from the inbox, if all of it has arrived. */
static bool take_reply(Connection *connection, Reply *reply)
{
    MessageHead head;
    const size_t available = connection->inbox.length - connection->taken;
    if (available < sizeof head)
        return false;
    memcpy(&head, connection->inbox.chars + connection->taken, sizeof head);
    if (!is_valid_head(head))
        return connection_reject(connection);
    if (available - sizeof head < head.size)
        return false;
    *reply = (Reply){head.kind, connection->inbox.chars + connection->taken + sizeof head, head.size};
    connection->taken += sizeof head + head.size;
    return true;
}

/* Waits at most `seconds`, sends and receives what it can, and returns whether anything arrived. */
static bool exchange_bytes(Connection *connection, double seconds)
{
    if (connection->taken > 0) {
        memmove(connection->inbox.chars, connection->inbox.chars + connection->taken,
                connection->inbox.length - connection->taken);
        text_cut(&connection->inbox, connection->inbox.length - connection->taken);
        connection->taken = 0;
    }
    const bool has_input = process_channel_wait(&connection->process, connection->outbox.length > 0,
                                                fmin(seconds, POLL_INTERVAL_S));
    send_what_fits(connection);
    /* Ask this before reading, so as not to miss the crash report of a runner that has only just ended. */
    const bool ended = !has_input && process_wait(&connection->process, 0);
    const size_t length_before = connection->inbox.length;
    const bool is_open = process_channel_receive(&connection->process, &connection->inbox);
    if (connection->inbox.length > length_before)
        return true;
    const bool timed_out = clock_seconds() > connection->deadline;
    if (ended || !is_open || timed_out)
        connection->died_silently = explain_silent_end(connection, timed_out);
    return false;
}

/* Does what every reply needs, whoever asked for it. Returns false if the reply makes the connection fail. */
static bool handle_reply(Connection *connection, const Reply *reply)
{
    CrashReport report;
    if (reply->kind == REPLY_CALL || reply->kind == REPLY_FRAME) {
        renew_deadline(connection);
    } else if (reply->kind == REPLY_CRASH_REPORT) {
        if (connection_unpack(connection, reply, &report, sizeof report) &&
            !explain_crash_report(connection, &report))
            connection_reject(connection);
        return false;
    } else if (clock_seconds() > connection->deadline + TIMEOUT_S) {
        return connection_reject(connection); /* it keeps sending replies, but never a result */
    }
    text_cut(&connection->last_printed, 0);
    if (reply->kind == REPLY_PRINTED)
        text_add_printable(&connection->last_printed, reply->bytes, reply->size);
    return true;
}

static bool receive_reply(Connection *connection, double seconds, Reply *reply)
{
    const double until = clock_seconds() + seconds;
    while (connection->failure.kind == FAILURE_NONE) {
        if (take_reply(connection, reply))
            return handle_reply(connection, reply);
        const double shortest_wait = connection->inbox.length > connection->taken ? NEXT_PIECE_S : 0;
        if (connection->failure.kind == FAILURE_NONE &&
            !exchange_bytes(connection, fmax(until - clock_seconds(), shortest_wait)) &&
            clock_seconds() >= until)
            break;
    }
    return false;
}

bool connection_receive(Connection *connection, double seconds, Reply *reply)
{
    const bool had_failed = connection->failure.kind != FAILURE_NONE;
    if (receive_reply(connection, seconds, reply))
        return true;
    /* A module that is deleted just before it is loaded, or damaged while it runs, looks like broken code. */
    if (!had_failed && connection->failure.kind != FAILURE_NONE && !build_is_intact(connection->build))
        failure_set(&connection->failure, FAILURE_HOST,
                    "the compiled code in %s was deleted or changed while it was in use.\n"
                    "Try again, and it will be compiled afresh.",
                    path_for_user(connection->build->host->cache.folder.text).text);
    return false;
}
