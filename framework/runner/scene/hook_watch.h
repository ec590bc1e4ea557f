/* Watching every call of a hook. That makes a large scene several times slower, so it is normally off. */
#ifndef RUNNER_SCENE_HOOK_WATCH_H
#define RUNNER_SCENE_HOOK_WATCH_H

#include "course/signature.h"

/* Gets the hook's call struct as it was before the call, and as it is afterwards. */
typedef void HookWatcher(const Signature *hook, const void *before, const void *after);

/* NULL stops the watching. Returns the watcher that was set before. */
HookWatcher *hook_watch_set(HookWatcher *watcher);

#endif
