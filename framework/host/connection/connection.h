/* One runner process, seen from the lab: starting it, and passing messages without ever blocking on it. */
#ifndef HOST_CONNECTION_CONNECTION_H
#define HOST_CONNECTION_CONNECTION_H

#include "host/compiling/build.h"
#include "runner/protocol.h"

/* Set `build` and the rest to zeros. */
typedef struct Connection {
    const Build *build; /* a module's number is its place in here */
    const char *doing;  /* the subject of a failure's message, where no function is known */
    bool running;
    Process process;
    Text outbox, inbox;
    size_t sent, taken;
    double patient_until;
    Text last_printed;
    Failure failure;
    bool died_silently;
} Connection;

/* The bytes are not aligned, and are good until the next connection_receive(). */
typedef struct Reply {
    uint32_t kind;
    const char *bytes;
    size_t size;
} Reply;

/* Starts it and has it load the build's ready modules. Under gdb it stops at `breakpoint`, or for NULL
 * at the hooks of the newest sheet in the build. A failure shows at the first connection_receive(). */
void connection_start(Connection *child, const Signature *breakpoint);
void connection_load(Connection *child, const Module *module);
/* A stopped child can be started again. */
void connection_stop(Connection *child);

void message_add(Text *messages, MessageKind kind, const void *bytes, size_t size);
void connection_send(Connection *child, const Text *messages);
/* Waits at most `seconds` for a reply. False if none came, and `failure` says if none ever will. */
bool connection_receive(Connection *child, double seconds, Reply *reply);

/* Copies a reply that must be `size` bytes long. If it is not, the child is rejected. */
bool connection_unpack(Connection *child, const Reply *reply, void *into, size_t size);
/* The hook that a REPLY_UNWRITTEN names; NULL if the child was rejected for it. */
const Signature *connection_unpack_hook(Connection *child, const Reply *reply);
/* Fails the child for a reply that makes no sense. Returns false. */
bool connection_reject(Connection *child);

#endif
