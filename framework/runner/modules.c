/* All that the runner asks of the dynamic loader. */
#define _GNU_SOURCE /* for dladdr */
#include "runner/modules.h"

#include "runner/hook_table.h"
#include "runner/watchdog.h"

#include <dlfcn.h>

/* s of CPU time for loading, which runs any constructor that the module has. */
static const double SECONDS_TO_LOAD = 2;

AnyHook *hook_table[HOOK_COUNT];
static char *libraries[MAX_MODULES];
static const HkScene *scene;

void modules_start(void)
{
    for (size_t id = 0; id < HOOK_COUNT; id++)
        hook_table[id] = glue[id].stand_in;
}

void hook_is_lacking(HookId hook)
{
    guard_end(FAILURE_NO_HOOK, (int)hook, "");
}

void modules_load(const LoadRequest *request)
{
    if (request->module < MAX_MODULES)
        libraries[request->module] = string_copy(request->library.text);
    guard_allow(SECONDS_TO_LOAD, SECONDS_TO_LOAD);
    guard_enter();
    /* Local, so that no other module sees its names; and now, so that a misspelt one shows at once. */
    void *library = dlopen(request->library.text, RTLD_NOW | RTLD_LOCAL);
    guard_leave();
    if (library == NULL) {
        const char *reason = dlerror();
        const size_t skipped =
            string_starts_with(reason, request->library.text) ? strlen(request->library.text) + 2 : 0;
        guard_end(FAILURE_COMPILE, request->module, reason + skipped);
    }
    if (request->is_scene)
        scene = dlsym(library, "hk_scene");
    for (size_t id = 0; id < HOOK_COUNT; id++) {
        void *address = request->hooks[id] ? dlsym(library, signatures[id].name) : NULL;
        /* C has no cast from a pointer to data to a pointer to a function. */
        if (address != NULL)
            memcpy(&hook_table[id], &address, sizeof address);
    }
}

const HkScene *modules_scene(void)
{
    static const HkScene none;
    return scene != NULL ? scene : &none;
}

bool modules_locate(const void *address, CodePlace *place)
{
    Dl_info info;
    if (dladdr(address, &info) == 0 || info.dli_fname == NULL)
        return false;
    for (int module = 0; module < MAX_MODULES; module++)
        if (libraries[module] != NULL && string_is(libraries[module], info.dli_fname)) {
            *place = (CodePlace){module, (uint32_t)((const char *)address - (const char *)info.dli_fbase)};
            return true;
        }
    return false;
}

bool modules_are_sanitized(void)
{
    return dlsym(RTLD_DEFAULT, "__asan_init") != NULL;
}
