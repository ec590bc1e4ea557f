/* Calling one task's hooks in a child process, so that no fault of theirs can harm this one.
 *
 *     Runner *runner = runner_open(host, task);
 *     ApplyForceCall calls[100] = ...;
 *     CallNote notes[100];
 *     Batch batch = {.hook = SIGNATURE(apply_force), .calls = calls, .notes = notes, .count = 100};
 *     if (!runner_call(runner, &batch))
 *         puts(batch.failure.message);
 *     runner_close(runner);
 *
 * Nothing that the child replies is trusted: any number may be NaN, and a bool may be any byte, so read
 * it with field_get(). After a failure, the next batch starts a new child.
 * Under RUN_GDB each child runs in the debugger, so send it only the case to be looked at. */
#ifndef HOST_CONNECTION_TASK_RUNNER_H
#define HOST_CONNECTION_TASK_RUNNER_H

#include "host/compiling/build.h"

typedef struct Runner Runner;

typedef struct CallNote {
    bool todo;                  /* HK_TODO() ran in the task's own file */
    const Signature *unwritten; /* a hook of another task that it called and that ran HK_TODO(); or NULL */
    const char *printed;        /* valid UTF-8, "" for nothing; good until runner_close() */
    bool printed_was_cut;
} CallNote;

typedef struct Batch {
    const Signature *hook;
    void *calls;     /* `count` of the hook's call structs; each becomes what it is after its call */
    CallNote *notes; /* `count` of them to fill in, or NULL */
    size_t count;

    /* How many calls returned. If the next one failed, it is unchanged and its note has what it printed. */
    size_t finished;
    Failure failure;
} Batch;

/* Compiles the task's file, and those of other tasks whose hooks it calls. Never NULL. */
Runner *runner_open(Host *host, const Task *task);
/* The task's own module: its source, and its warnings or why it failed (FAILURE_NO_FILE among others). */
const Module *runner_module(const Runner *runner);
/* True if every call returned. */
bool runner_call(Runner *runner, Batch *batch);
void runner_close(Runner *runner);

#endif
