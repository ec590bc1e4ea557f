/* `hooke run`: opens a scene in the viewer. */
#include "cli/run_report.h"
#include "cli/scene_options.h"
#include "viewer/viewer.h"

#define DEFAULT_SCENE "7"

/* A student's copy for sheet 1 or 2 does not have the default scene yet. It opens the first scene of its
 * latest sheet instead. */
static bool default_scene(Workspace *workspace, Scene *scene, Problem *problem)
{
    if (find_named_scene(workspace, DEFAULT_SCENE, scene, problem))
        return true;
    SceneList scenes = {0};
    const bool found = scene_list(&workspace->host, &scenes, NULL) && scenes.count > 0;
    for (size_t i = 0; found && i < scenes.count; i++)
        if (i == 0 || scenes.items[i].sheet > scene->sheet)
            *scene = scenes.items[i];
    LIST_FREE(&scenes);
    return found;
}

static bool open_viewer(Workspace *workspace, const Arguments *arguments, Problem *problem)
{
    const char *word = operand(arguments, 0);
    Scene scene;
    if (!(word != NULL ? find_named_scene(workspace, word, &scene, problem)
                       : default_scene(workspace, &scene, problem)))
        return false;
    SceneOptions options;
    const bool opened =
        read_scene_options(workspace, arguments, &scene, &options, problem) &&
        (viewer_run(&workspace->host, &(ViewerStart){&scene, &options.replay, &options.plots}, print_run_log,
                    problem) ||
         FAIL(problem, "%s\nThis needs no window: `./hooke shot %d -o hooke-%d.png --compare`.",
              problem->message, scene.number, scene.number));
    replay_free(&options.replay);
    return opened;
}

static ExitStatus run(const Arguments *arguments)
{
    Workspace workspace;
    Problem problem;
    const bool opened =
        workspace_open(&workspace, arguments, &problem) && open_viewer(&workspace, arguments, &problem);
    workspace_close(&workspace);
    return opened ? EXIT_DONE : refuse(&problem);
}

const Command run_command = {
    .name = "run",
    .operands = "[SCENE]",
    .summary = "watch a scene run on your code, beside its reference",
    .details = "Opens scene " DEFAULT_SCENE
               " unless you name another. Leave the window open while you work: it runs\n"
               "the scene again whenever you save a file. H in the window lists the keys.",
    .audience = FOR_STUDENTS,
    .options = {source_options, experiment_options},
    .run = run,
};
