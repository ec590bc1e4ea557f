/* Calling one hook on a batch of cases, and noting HK_TODO(). */
#ifndef RUNNER_HOOK_CALLS_H
#define RUNNER_HOOK_CALLS_H

#include "runner/protocol.h"

/* `calls` holds the request's call structs. */
void call_batch(const CallsRequest *request, const char *calls);

#endif
