/* The table through which the runner calls every hook.
 *
 * For each hook, tools/signatures.awk generates four small functions:
 *
 *   the forwarder     has the hook's own name, and calls whatever is in the table. The engine, the scene and
 *                     other tasks' files all call the forwarder, so a hook can be replaced while a scene runs
 *   the invoker       calls the forwarder with the arguments that it finds in a call struct
 *   the NaN watcher   takes the hook's place in the table while we look for a NaN (see nan_watch.h). It calls
 *                     the real hook, and passes the arguments from before and after to be compared
 *   the placeholder   is in the table until a module supplies the hook, and reports it as missing */
#ifndef RUNNER_HOOK_ADAPTERS_H
#define RUNNER_HOOK_ADAPTERS_H

#include "course/signature.h"

/* A pointer to this is cast to the hook's own type before each call. */
typedef void AnyHook(void);

typedef struct HookAdapters {
    void (*invoke)(AnyCall *call);
    AnyHook *nan_watcher;
    AnyHook *placeholder;
} HookAdapters;

extern const HookAdapters hook_adapters[HOOK_COUNT];
extern AnyHook *hook_table[HOOK_COUNT];

/* For the placeholders: sends a crash report and ends the runner. */
_Noreturn void hook_table_report_missing(HookId hook);

/* For the NaN watchers: the real hooks, and the function that compares two call structs. */
extern AnyHook *nan_watch_real_hooks[HOOK_COUNT];
void nan_watch_check_call(const Signature *hook, const void *before, const void *after);

#endif
