/* Calling one hook on a batch of cases, and noting HK_TODO(). */
#ifndef LAB_RUNNER_CALLING_H
#define LAB_RUNNER_CALLING_H

#include "lab/protocol.h"

/* `calls` holds the request's call structs. */
void call_batch(const CallsRequest *request, const char *calls);

#endif
