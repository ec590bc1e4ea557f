/* Choosing a scene's modules. Without optimised hooks, a scene is up to twelve times slower. */
#include "host/scenes/scene_modules.h"

/* The debugger and the sanitizers give clearer results on unoptimised code. */
static bool wants_optimised(const Host *host)
{
    return host->toolchain.optimise_scenes && host->toolchain.mode == RUN_PLAIN;
}

static void add_task(Build *build, const Task *task, int sheet, bool quick_start)
{
    Module wanted = module_or_stub(&build->host->sources, task, sheet);
    wanted.optimised = wants_optimised(build->host);
    build_add(build, &wanted);
    /* If the optimised module was not in the cache, replace it by the unoptimised one. */
    if (quick_start && wanted.optimised &&
        build->modules.items[build->modules.count - 1].state == MODULE_WAITING) {
        build->modules.count--;
        wanted.optimised = false;
        build_add(build, &wanted);
    }
}

void scene_modules_add(Build *build, const Scene *scene, bool quick_start)
{
    build_add(build, &(Module){.source = scene->file});
    FOR_EACH (const Sheet, sheet, &build->host->course->sheets)
        FOR_EACH (const Task, task, &sheet->tasks)
            if (has_sheet(scene->sheets_used, sheet->number))
                add_task(build, task, scene->sheet, quick_start);
}

void scene_modules_add_optimised(Build *build)
{
    const size_t count = wants_optimised(build->host) ? build->modules.count : 0;
    for (size_t i = 1; i < count; i++) {
        Module wanted = build->modules.items[i];
        if (!wanted.optimised) {
            wanted.optimised = true;
            build_add(build, &wanted);
        }
    }
}

bool scene_modules_are_ready(const Build *build, Text *warnings, Failure *failure)
{
    FOR_EACH (const Module, module, &build->modules) {
        if (module->students || module->task == NULL)
            text_add(warnings, text_string(&module->warnings));
        if (module->state != MODULE_FAILED)
            continue;
        *failure = module->failure;
        return false;
    }
    return true;
}
