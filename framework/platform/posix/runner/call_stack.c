/* The call stack, from backtrace() and the dynamic loader. */
#define _GNU_SOURCE /* for dladdr */
#include "platform/runner/call_stack.h"

#include <dlfcn.h>
#include <execinfo.h>
#include <stdbool.h>

/* The first backtrace loads a library, which needs memory. */
void call_stack_prepare(void)
{
    void *address = NULL;
    backtrace(&address, 1);
}

size_t call_stack_read(const TrapContext *context, CallSite sites[MAX_CALL_SITES])
{
    void *addresses[MAX_CALL_SITES];
    const int address_count = backtrace(addresses, MAX_CALL_SITES);
    size_t count = 0;
    for (int i = 1; i < address_count; i++) {
        /* The address of an interrupted instruction is exact. Every other one is where a call will return
         * to, which may already belong to the next line of source, so step back into the call. */
        const bool was_interrupted = addresses[i - 1] == (const void *)context;
        const char *address = (const char *)addresses[i] - (was_interrupted ? 0 : 1);
        Dl_info info;
        if (dladdr(address, &info) != 0 && info.dli_fname != NULL)
            sites[count++] = (CallSite){info.dli_fname, (uint32_t)(address - (const char *)info.dli_fbase)};
    }
    return count;
}
