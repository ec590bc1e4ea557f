/* The table of hooks, and what tools/signatures.awk writes for each hook:
 *
 *   a forwarder   has the hook's own name and calls through the table. The world, the scene and other
 *                 tasks' files all call this one, so an entry can change while a scene runs
 *   an invoker    calls the forwarder with the arguments in a call struct
 *   a watcher     calls the hook in `watched_hooks`, and shows watch_call() its arguments before and after
 *   a stand-in    fills the table where no module has the hook */
#ifndef RUNNER_HOOK_TABLE_H
#define RUNNER_HOOK_TABLE_H

#include "course/signature.h"

/* Cast to the hook's own type before each call. */
typedef void AnyHook(void);

typedef struct Glue {
    void (*invoke)(AnyCall *call);
    AnyHook *watcher;
    AnyHook *stand_in;
} Glue;

extern const Glue glue[HOOK_COUNT];
extern AnyHook *hook_table[HOOK_COUNT];
extern AnyHook *watched_hooks[HOOK_COUNT];

_Noreturn void hook_is_lacking(HookId hook);
void watch_call(const Signature *hook, const void *before, const void *after);

#endif
