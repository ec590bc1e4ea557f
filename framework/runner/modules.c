/* The loaded modules, and the table of the hooks that they supply. */
#include "runner/modules.h"

#include "platform/runner/shared_library.h"
#include "runner/hook_adapters.h"
#include "runner/watchdog.h"

/* CPU time. Loading needs a limit too, because it runs any constructor that the module has. */
static const double SECONDS_TO_LOAD = 2;

AnyHook *hook_table[HOOK_COUNT];
static char *paths[MAX_MODULES]; /* by module number */
static const HkScene *scene;

void modules_start(void)
{
    for (size_t id = 0; id < HOOK_COUNT; id++)
        hook_table[id] = hook_adapters[id].placeholder;
}

void hook_table_report_missing(HookId hook)
{
    watchdog_fail(FAILURE_NO_HOOK, (int)hook, "");
}

void modules_load(const LoadRequest *request)
{
    if (request->module < MAX_MODULES)
        paths[request->module] = string_copy(request->library.text);
    const char *reason = NULL;
    watchdog_set_time_limits(SECONDS_TO_LOAD, SECONDS_TO_LOAD);
    watchdog_enter();
    SharedLibrary *library = shared_library_open(request->library.text, &reason);
    watchdog_leave();
    if (library == NULL)
        watchdog_fail(FAILURE_COMPILE, request->module, reason);
    if (request->is_scene)
        scene = shared_library_variable(library, "hk_scene");
    for (size_t id = 0; id < HOOK_COUNT; id++) {
        AnyHook *hook = request->hooks[id] ? shared_library_function(library, signatures[id].name) : NULL;
        if (hook != NULL)
            hook_table[id] = hook;
    }
}

const HkScene *modules_scene(void)
{
    static const HkScene none;
    return scene != NULL ? scene : &none;
}

bool modules_find_number(const char *path, int *number)
{
    for (int module = 0; module < MAX_MODULES; module++)
        if (paths[module] != NULL && string_is(paths[module], path)) {
            *number = module;
            return true;
        }
    return false;
}
