/* One call after another, each under the guard. */
#include "runner/hook_calls.h"

#include "runner/channel.h"
#include "runner/hook_table.h"
#include "runner/watchdog.h"

/* s of CPU time. A right answer takes a millionth of the first. */
static const double SECONDS_FOR_A_CALL = 1;
static const double SECONDS_FOR_A_BATCH = 5;

static const Signature *called; /* NULL in a scene */
/* The names that HK_TODO() gave in this call, or in this whole scene; each is reported once. */
static const char *unwritten[HOOK_COUNT];
static size_t unwritten_count;

void hk_todo(const char *hook)
{
    for (size_t i = 0; i < unwritten_count; i++)
        if (unwritten[i] == hook)
            return;
    if (unwritten_count == COUNT_OF(unwritten))
        return;
    unwritten[unwritten_count++] = hook;
    /* A mark in a helper counts for the hook that was called. */
    const Signature *named = signature_named(hook);
    const Signature *marked = named != NULL ? named : called;
    if (marked != NULL)
        channel_reply(REPLY_UNWRITTEN, &(int){(int)marked->id}, sizeof(int));
}

/* Fills the stack that the hook is about to use with NaNs. A variable that it forgets to set then gives
 * the same wrong result on every run, and never a right one by luck. */
__attribute__((noinline, no_sanitize("address"))) static void spoil_stack(void)
{
    char stack[8192];
    memset(stack, 0xFF, sizeof stack);
    __asm__ volatile("" : : "r"(stack) : "memory"); /* or the compiler would drop the unread array */
}

void call_batch(const CallsRequest *request, const char *calls)
{
    /* Off the stack, so that a hook's stray write cannot take the way back with it. */
    static AnyCall call;
    called = &signatures[request->hook];
    guard_allow(SECONDS_FOR_A_CALL, SECONDS_FOR_A_BATCH);
    for (size_t i = 0; i < (size_t)request->count; i++) {
        memcpy(&call, calls + i * called->size, called->size);
        unwritten_count = 0;
        guard_enter();
        spoil_stack();
        glue[called->id].invoke(&call);
        guard_leave();
        channel_reply(REPLY_CALL, &call, called->size);
        if (request->reply_at_once)
            channel_flush();
    }
}
