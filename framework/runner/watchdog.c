/* The limits on a student's code, and the rules that decide what a failure is called. A timer interrupts the
 * code ten times a second, and the limits are checked at each of these ticks.
 *
 * Most of this file runs inside traps (see platform/runner/traps.h), so it must not allocate memory. */
#include "runner/watchdog.h"

#include "platform/runner/call_stack.h"
#include "platform/runner/resources.h"
#include "platform/runner/shared_library.h"
#include "platform/runner/traps.h"
#include "runner/channel.h"
#include "runner/modules.h"
#include "runner/printing.h"

#include <errno.h>
#include <stdio.h>

enum {
    MAX_MEMORY = 512 << 20,        /* bytes; enough for a world of 100,000 bodies */
    SUSPICIOUS_MEMORY = 128 << 20, /* bytes; if code fails while using more, we blame its use of memory */
    STACK_SIZE = 8 << 20,          /* bytes */
    MAX_IDLE_TICKS = 8, /* this many in a row, within one section, mean that the code waits for input */
};

/* The factor on all time limits under --sanitize. A runner that was itself built with sanitizers is only for
 * Hooke's own tests, whose answers are quick enough for the normal limits. */
#ifdef __SANITIZE_ADDRESS__
static const int SANITIZER_SLOWDOWN = 1;
#else
static const int SANITIZER_SLOWDOWN = 5;
#endif

static const double TICK_SECONDS = 0.1;
/* A tick is idle if no more CPU time than this was used since the one before. Handling a tick takes far less
 * than this, while code that is really running gets more, even on a busy machine. */
static const double IDLE_CPU_SECONDS = 0.0005;

static volatile bool in_section;
static volatile bool section_is_new; /* no tick has come since it began */
static volatile bool printed_too_much;
static volatile double seconds_per_section, seconds_left;
static double time_factor = 1;
static long memory_at_start;
static CrashReport report;

static long memory_used(void)
{
    return resources_peak_memory() - memory_at_start;
}

static void add_call_stack_to_report(const TrapContext *context)
{
    CallSite sites[MAX_CALL_SITES];
    const size_t count = call_stack_read(context, sites);
    for (size_t i = 0; i < count && report.call_count < MAX_REPORTED_CALLS; i++) {
        int module = 0;
        if (modules_find_number(sites[i].file, &module))
            report.calls[report.call_count++] = (CodeAddress){module, sites[i].offset};
    }
}

static _Noreturn void send_report_and_end(void)
{
    channel_reply(REPLY_CRASH_REPORT, &report, sizeof report);
    channel_flush();
    _Exit(EXIT_FAILURE);
}

/* A crash or an endless loop is often just the symptom of endless allocation or printing. If so, the report
 * names that cause instead. */
static _Noreturn void fail(FailureKind kind, int detail, const TrapContext *context)
{
    const bool short_of_memory = resources_allocation_failed() || memory_used() > SUSPICIOUS_MEMORY;
    in_section = false;
    const bool flooded = printing_send() || printed_too_much;
    if (short_of_memory && (kind == FAILURE_CRASH || kind == FAILURE_ENDLESS_LOOP))
        kind = FAILURE_MEMORY;
    if (flooded && kind == FAILURE_ENDLESS_LOOP)
        kind = FAILURE_FLOOD;
    report.kind = (int)kind;
    report.detail = detail;
    add_call_stack_to_report(context);
    send_report_and_end();
}

void watchdog_fail(FailureKind kind, int detail, const char *text)
{
    snprintf(report.text, sizeof report.text, "%s", text);
    fail(kind, detail, NULL);
}

static void on_fault(Fault fault, const TrapContext *context)
{
    /* Reading a damaged call stack can cause a second fault. The rest of the report is still useful. */
    if (report.kind != FAILURE_NONE)
        send_report_and_end();
    if (fault == FAULT_ABORT)
        fail(FAILURE_ABORT, 0, context);
    if (fault == FAULT_STACK_OVERFLOW)
        fail(FAILURE_STACK_OVERFLOW, 0, context);
    fail(FAILURE_CRASH, fault == FAULT_DIVISION_BY_ZERO ? CRASH_DIVISION_BY_ZERO : CRASH_UNSPECIFIED,
         context);
}

static double cpu_seconds_since_last_tick(void)
{
    static double at_last_tick;
    const double now = resources_cpu_seconds();
    const double used = now - at_last_tick;
    at_last_tick = now;
    return used;
}

static void on_tick(const TrapContext *context)
{
    static double used_by_section;
    static int idle_ticks;
    const double used = cpu_seconds_since_last_tick();
    if (!in_section)
        return;
    used_by_section = section_is_new ? 0 : used_by_section + used;
    idle_ticks = section_is_new || used > IDLE_CPU_SECONDS ? 0 : idle_ticks + 1;
    section_is_new = false;
    seconds_left -= used;

    if (memory_used() > MAX_MEMORY)
        fail(FAILURE_MEMORY, 0, context);
    if (used_by_section > seconds_per_section || seconds_left < 0)
        fail(FAILURE_ENDLESS_LOOP, 0, context);
    if (idle_ticks >= MAX_IDLE_TICKS)
        fail(FAILURE_WAITING, 0, context);
}

static void on_exit_called(void)
{
    fail(FAILURE_EXIT, 0, NULL);
}

/* Any sleep ends the run at once. Otherwise the next tick would cut each sleep short, no limit would be
 * reached, and the check would crawl along for minutes. */
static void on_sleep(void)
{
    fail(FAILURE_SLEEP, 0, NULL);
}

void watchdog_start(bool in_debugger)
{
    traps_catch_sleep(on_sleep);
    if (in_debugger)
        return;
    memory_at_start = resources_peak_memory();
    call_stack_prepare();
    resources_limit_stack(STACK_SIZE);
    /* AddressSanitizer reserves terabytes of address space, so under it only the ticks limit the memory. */
    if (shared_library_has_global("__asan_init"))
        time_factor = SANITIZER_SLOWDOWN;
    else
        resources_limit_address_space(MAX_MEMORY);
    printing_start_capture();
    traps_start(&(TrapOptions){
        .stack_size = STACK_SIZE, .tick_seconds = TICK_SECONDS, .on_fault = on_fault, .on_tick = on_tick});
    atexit(on_exit_called);
}

void watchdog_set_time_limits(double seconds_each, double seconds_in_total)
{
    seconds_per_section = seconds_each * time_factor;
    seconds_left = seconds_in_total * time_factor;
    printed_too_much = false;
}

void watchdog_enter(void)
{
    errno = 0; /* an allocation that failed earlier is not this section's fault */
    section_is_new = true;
    in_section = true;
}

void watchdog_leave(void)
{
    in_section = false;
    if (printing_send())
        printed_too_much = true;
}
