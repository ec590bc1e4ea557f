/* Swapping the generated watchers into the table of hooks, and out again. */
#include "runner/scene/hook_watch.h"

#include "runner/hook_adapters.h"

AnyHook *hook_watch_real_hooks[HOOK_COUNT];
static HookWatcher *current;

HookWatcher *hook_watch_set(HookWatcher *watcher)
{
    HookWatcher *const previous = current;
    for (size_t id = 0; id < HOOK_COUNT && (watcher == NULL) != (previous == NULL); id++) {
        if (watcher != NULL)
            hook_watch_real_hooks[id] = hook_table[id];
        hook_table[id] = watcher != NULL ? hook_adapters[id].watcher : hook_watch_real_hooks[id];
    }
    current = watcher;
    return previous;
}

void hook_watch_report(const Signature *hook, const void *before, const void *after)
{
    current(hook, before, after);
}
