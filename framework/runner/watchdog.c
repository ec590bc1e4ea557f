/* Signal handlers, a ticking timer, and the calls that a hook must not make. */
#include "runner/watchdog.h"

#include "runner/channel.h"
#include "runner/modules.h"
#include "runner/printing.h"

#include <errno.h>
#include <execinfo.h>
#include <signal.h>
#include <stdio.h>
#include <sys/resource.h>
#include <sys/time.h>
#include <time.h>
#include <unistd.h>

enum {
    TICK_MICROSECONDS = 100000,
    IDLE_TICKS = 8,            /* in a row, within one call and without CPU time: it waits for something */
    MAX_MEMORY = 512 << 20,    /* bytes; a world of 100,000 bodies fits */
    GREEDY_MEMORY = 128 << 20, /* code that fails while it holds this much has failed for memory */
    STACK_SIZE = 8 << 20,
    LARGEST_LOCAL = 1 << 30, /* a fault this near below the stack is taken for a huge local array */
    SANITIZER_SLOWDOWN = 5,
    DEEPEST_TRACE = 48,
};

/* s of CPU time in a tick. The handler takes far less, and any turn on a processor gives more. */
static const double IDLE_SECONDS = 0.0005;

static volatile sig_atomic_t inside, is_new_stretch, was_flooded;
static volatile double allowed_each, allowed_in_all;
static double slowdown = 1;
static uintptr_t stack_top;
static long memory_at_start;

static long peak_memory(void)
{
    struct rusage usage;
    getrusage(RUSAGE_SELF, &usage);
#ifdef __APPLE__
    return usage.ru_maxrss;
#else
    return usage.ru_maxrss * 1024;
#endif
}

/* In the trace of a signal, the address after `trampoline` is the very instruction. All others are
 * where a call returns to, which may be the next line already. */
static void trace_calls(CrashReport *words, const void *trampoline)
{
    void *addresses[DEEPEST_TRACE];
    const int count = backtrace(addresses, DEEPEST_TRACE);
    for (int i = 1; i < count && words->place_count < MAX_PLACES; i++) {
        const char *address = (const char *)addresses[i] - (addresses[i - 1] == trampoline ? 0 : 1);
        if (modules_locate(address, &words->places[words->place_count]))
            words->place_count++;
    }
}

static CrashReport last_words;

static _Noreturn void send_last_words(void)
{
    channel_reply(REPLY_CRASH_REPORT, &last_words, sizeof last_words);
    channel_flush();
    _exit(1);
}

static _Noreturn void end_with(FailureKind kind, int detail, const void *trampoline)
{
    const bool is_greedy = errno == ENOMEM || peak_memory() - memory_at_start > GREEDY_MEMORY;
    inside = false;
    const bool is_flood = printing_pass_on() || was_flooded;
    if (is_greedy && (kind == FAILURE_CRASH || kind == FAILURE_ENDLESS_LOOP))
        kind = FAILURE_MEMORY;
    if (is_flood && kind == FAILURE_ENDLESS_LOOP)
        kind = FAILURE_FLOOD;
    last_words.kind = (int)kind;
    last_words.detail = detail;
    trace_calls(&last_words, trampoline);
    send_last_words();
}

void guard_end(FailureKind kind, int detail, const char *text)
{
    snprintf(last_words.text, sizeof last_words.text, "%s", text);
    end_with(kind, detail, NULL);
}

static void on_fault(int signal, siginfo_t *info, void *context)
{
    (void)context;
    /* A damaged stack can make the trace itself crash. The rest is still worth sending. */
    if (last_words.kind != FAILURE_NONE)
        send_last_words();
    const uintptr_t depth = stack_top - (uintptr_t)info->si_addr;
    const bool is_overflow =
        (signal == SIGSEGV || signal == SIGBUS) && depth > STACK_SIZE / 2 && depth < LARGEST_LOCAL;
    end_with(signal == SIGABRT ? FAILURE_ABORT
             : is_overflow     ? FAILURE_STACK_OVERFLOW
                               : FAILURE_CRASH,
             signal, __builtin_return_address(0));
}

static double cpu_seconds_since_last_asked(void)
{
    static double before;
    struct timespec now;
    clock_gettime(CLOCK_PROCESS_CPUTIME_ID, &now);
    const double used = (double)now.tv_sec + 1e-9 * (double)now.tv_nsec - before;
    before += used;
    return used;
}

static void on_tick(int signal, siginfo_t *info, void *context)
{
    (void)signal, (void)info, (void)context;
    static double used_by_stretch;
    static int idle_ticks;
    const double used = cpu_seconds_since_last_asked();
    if (!inside)
        return;
    used_by_stretch = is_new_stretch ? 0 : used_by_stretch + used;
    idle_ticks = is_new_stretch || used > IDLE_SECONDS ? 0 : idle_ticks + 1;
    is_new_stretch = false;
    allowed_in_all -= used;

    if (peak_memory() - memory_at_start > MAX_MEMORY)
        end_with(FAILURE_MEMORY, 0, __builtin_return_address(0));
    if (used_by_stretch > allowed_each || allowed_in_all < 0)
        end_with(FAILURE_ENDLESS_LOOP, 0, __builtin_return_address(0));
    if (idle_ticks >= IDLE_TICKS)
        end_with(FAILURE_WAITING, 0, __builtin_return_address(0));
}

static void on_exit_called(void)
{
    end_with(FAILURE_EXIT, 0, NULL);
}

static void lower_limit(int resource, rlim_t most)
{
    struct rlimit limit;
    if (getrlimit(resource, &limit) == 0 && limit.rlim_max >= most)
        setrlimit(resource, &(struct rlimit){most, most});
}

static void catch_signals(void)
{
    /* After an overflow, the handler needs a stack of its own. */
    static char spare_stack[1 << 18];
    sigaltstack(&(stack_t){.ss_sp = spare_stack, .ss_size = sizeof spare_stack}, NULL);
    struct sigaction action = {.sa_flags = SA_SIGINFO | SA_ONSTACK | SA_RESTART | SA_NODEFER};
    sigemptyset(&action.sa_mask);
    sigaddset(&action.sa_mask, SIGALRM);
    action.sa_sigaction = on_fault;
    const int faults[] = {SIGSEGV, SIGBUS, SIGFPE, SIGILL, SIGTRAP, SIGABRT};
    for (size_t i = 0; i < COUNT_OF(faults); i++)
        sigaction(faults[i], &action, NULL);
    action.sa_sigaction = on_tick;
    sigaction(SIGALRM, &action, NULL);
    const struct timeval tick = {.tv_usec = TICK_MICROSECONDS};
    setitimer(ITIMER_REAL, &(struct itimerval){tick, tick}, NULL);
}

void guard_start(void)
{
    stack_top = (uintptr_t)__builtin_frame_address(0);
    memory_at_start = peak_memory();
    /* The first trace loads a library, which would fail once memory has run out. */
    void *address = NULL;
    backtrace(&address, 1);
    lower_limit(RLIMIT_STACK, STACK_SIZE);
    /* AddressSanitizer reserves terabytes of addresses; under it, only the ticks watch the memory. */
    if (modules_are_sanitized())
        slowdown = SANITIZER_SLOWDOWN;
    else
        lower_limit(RLIMIT_AS, MAX_MEMORY);
    printing_capture();
    catch_signals();
    atexit(on_exit_called);
}

void guard_allow(double each, double in_all)
{
    allowed_each = each * slowdown;
    allowed_in_all = in_all * slowdown;
    was_flooded = false;
}

void guard_enter(void)
{
    errno = 0;
    is_new_stretch = true;
    inside = true;
}

void guard_leave(void)
{
    inside = false;
    if (printing_pass_on())
        was_flooded = true;
}
