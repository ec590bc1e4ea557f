/* Carrying out the host's requests, one at a time. */
#ifndef RUNNER_REQUESTS_H
#define RUNNER_REQUESTS_H

#include "runner/protocol.h"

/* `body` must be aligned for any type, as allocated memory is. The replies may still be buffered. */
void requests_answer(MessageKind kind, const void *body);

#endif
