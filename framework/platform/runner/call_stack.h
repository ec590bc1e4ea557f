/* The call stack: the chain of function calls that led to the current instruction. */
#ifndef PLATFORM_RUNNER_CALL_STACK_H
#define PLATFORM_RUNNER_CALL_STACK_H

#include "platform/runner/traps.h"

#include <stdint.h>

enum {
    MAX_CALL_SITES = 48
};

/* The instruction that one of those functions has reached. */
typedef struct CallSite {
    const char *file; /* the program or shared library that holds it, by the path that it was loaded from */
    uint32_t offset;  /* bytes from the start of that file in memory, which is what addr2line expects */
} CallSite;

/* Call this early, so that call_stack_read() still works when memory has run out. */
void call_stack_prepare(void);

/* Fills in the innermost calls first, and returns how many there are. Inside a trap, pass its context;
 * otherwise pass NULL. If the stack has been overwritten, this function may itself fault. */
size_t call_stack_read(const TrapContext *context, CallSite sites[MAX_CALL_SITES]);

#endif
