/* The table through which the runner calls every hook.
 *
 * For each hook, tools/signatures.awk generates four small functions:
 *
 *   the forwarder     has the hook's own name, and calls whatever is in the table. The engine, the scene and
 *                     other tasks' files all call the forwarder, so a hook can be replaced while a scene runs
 *   the invoker       calls the forwarder with the arguments that it finds in a call struct
 *   the watcher       takes the hook's place in the table while calls are watched (see scene/hook_watch.h).
 *                     It calls the real hook, and reports the arguments from before and after
 *   the placeholder   is in the table until a module supplies the hook, and reports it as missing */
#ifndef RUNNER_HOOK_ADAPTERS_H
#define RUNNER_HOOK_ADAPTERS_H

#include "course/signature.h"

/* A pointer to this is cast to the hook's own type before each call. */
typedef void AnyHook(void);

typedef struct HookAdapters {
    void (*invoke)(AnyCall *call);
    AnyHook *watcher;
    AnyHook *placeholder;
} HookAdapters;

extern const HookAdapters hook_adapters[HOOK_COUNT];
extern AnyHook *hook_table[HOOK_COUNT];

/* For the placeholders: sends a crash report and ends the runner. */
_Noreturn void hook_table_report_missing(HookId hook);

/* For the watchers: the real hooks, and the function that is told of each call. */
extern AnyHook *hook_watch_real_hooks[HOOK_COUNT];
void hook_watch_report(const Signature *hook, const void *before, const void *after);

#endif
