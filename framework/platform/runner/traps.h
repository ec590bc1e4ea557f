/* Traps take control away from running code: when it faults, when it tries to sleep, and at regular ticks.
 *
 * A handler may interrupt the code at any instruction, even in the middle of malloc(). So it must not
 * allocate memory, and the variables that it shares with the rest of the program must be volatile. */
#ifndef PLATFORM_RUNNER_TRAPS_H
#define PLATFORM_RUNNER_TRAPS_H

#include <stddef.h>

typedef enum Fault {
    FAULT_CRASH, /* a bad pointer, or any fault that is not listed below */
    FAULT_DIVISION_BY_ZERO,
    FAULT_STACK_OVERFLOW,
    FAULT_ABORT,
} Fault;

/* Says where a trap interrupted the code. Its only use is to be passed to call_stack_read(). */
typedef struct TrapContext TrapContext;

typedef struct TrapOptions {
    size_t stack_size;   /* bytes; needed to tell a stack overflow from other faults */
    double tick_seconds; /* on the clock, so ticks also come while the code waits; less than 1 */
    /* Must end the program. It works after a stack overflow, and is called again if it faults itself. */
    void (*on_fault)(Fault fault, const TrapContext *context);
    /* If it returns, the code carries on. No tick ever interrupts either of the two handlers. */
    void (*on_tick)(const TrapContext *context);
} TrapOptions;

/* Call this close to main(), because the depth of the stack is measured from the caller. */
void traps_start(const TrapOptions *options);

/* From now on, sleep(), usleep(), nanosleep() and pause() call `on_sleep` instead, which must end the
 * program. This works with or without traps_start(). */
void traps_catch_sleep(void (*on_sleep)(void));

#endif
