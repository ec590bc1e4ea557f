/* One runner process, seen from the lab: starting it, and passing messages without ever blocking on it. */
#ifndef LAB_CHILD_H
#define LAB_CHILD_H

#include "lab/build.h"
#include "lab/protocol.h"

/* Set `build` and the rest to zeros. */
typedef struct Child {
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
} Child;

/* The bytes are not aligned, and are good until the next child_receive(). */
typedef struct Reply {
    uint32_t kind;
    const char *bytes;
    size_t size;
} Reply;

/* Starts it and has it load the build's ready modules. Under gdb it stops at `breakpoint`, or for NULL
 * at the hooks of the newest sheet in the build. A failure shows at the first child_receive(). */
void child_start(Child *child, const Signature *breakpoint);
void child_load(Child *child, const Module *module);
/* A stopped child can be started again. */
void child_stop(Child *child);

void message_add(Text *messages, MessageKind kind, const void *bytes, size_t size);
void child_send(Child *child, const Text *messages);
/* Waits at most `seconds` for a reply. False if none came, and `failure` says if none ever will. */
bool child_receive(Child *child, double seconds, Reply *reply);

/* Copies a reply that must be `size` bytes long. If it is not, the child is rejected. */
bool child_unpack(Child *child, const Reply *reply, void *into, size_t size);
/* The hook that a REPLY_UNWRITTEN names; NULL if the child was rejected for it. */
const Signature *child_unpack_hook(Child *child, const Reply *reply);
/* Fails the child for a reply that makes no sense. Returns false. */
bool child_reject(Child *child);

#endif
