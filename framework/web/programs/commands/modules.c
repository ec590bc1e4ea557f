/* `hooke modules SCENE`: compiles a scene, makes sure that it starts, and prints its modules as JSON.
 * framework/web/export/export_page.ts has the types. */
#include "base/json.h"
#include "cli/scene_options.h"
#include "host/scenes/scene_modules.h"
#include "host/scenes/simulation.h"

#include <stdio.h>

static bool scene_starts(Host *host, const Scene *scene)
{
    Simulation *simulation = simulation_start(host, scene, NULL);
    const bool starts = simulation_next(simulation, HUGE_VAL) != NULL;
    if (!starts)
        fprintf(stderr, "hooke: %s\n", simulation_failure(simulation)->message);
    simulation_free(simulation);
    return starts;
}

/* An answer is listed under the student's file, even if it was compiled from a solution or a stub. */
static void add_module(Text *json, const Module *module)
{
    const Task *task = module->task;
    const Path file = task != NULL ? path_of("assignments/%s", task->file)
                                   : path_of("scenes/%s", path_name(module->source.text));
    json_start_item(json);
    text_add(json, "{");
    json_add_text(json, "task", task != NULL ? task->id : NULL);
    json_add_text(json, "file", file.text);
    json_add_text(json, "library", module->library.text);
    text_add(json, "}");
}

static void print_modules(Host *host, const Scene *scene)
{
    Build build = {.host = host};
    scene_modules_add(&build, scene, false);
    build_wait(&build, HUGE_VAL);
    Text json = {0};
    text_add(&json, "{");
    json_add_number(&json, "number", scene->number);
    json_add_text(&json, "title", scene->title);
    json_add_text(&json, "lookFor", scene->look_for);
    text_add(&json, ", \"modules\": [");
    FOR_EACH (const Module, module, &build.modules)
        add_module(&json, module);
    printf("%s]}\n", json.chars);
    text_free(&json);
    build_free(&build);
}

static ExitStatus run(const Arguments *arguments)
{
    Workspace workspace;
    Scene scene;
    Problem problem;
    ExitStatus status = EXIT_DONE;
    if (!workspace_open(&workspace, arguments, &problem) ||
        !find_named_scene(&workspace, operand(arguments, 0), &scene, &problem))
        status = refuse(&problem);
    else if (scene_starts(&workspace.host, &scene))
        print_modules(&workspace.host, &scene);
    else
        status = EXIT_NOT_PASSED;
    workspace_close(&workspace);
    return status;
}

const Command modules_command = {
    .name = "modules",
    .operands = "SCENE",
    .summary = "compile a scene, and list its modules as JSON",
    .audience = FOR_THE_BUILD,
    .options = {source_options},
    .run = run,
};
