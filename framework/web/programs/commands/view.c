/* `hooke view`: runs the viewer inside the page. It is the page's counterpart of `hooke run`. */
#include "cli/scene_options.h"
#include "viewer/viewer.h"
#include "web/programs/viewer_controls.h"
#include "web/programs/viewer_report.h"

static void talk_to_page(Viewer *viewer)
{
    viewer_controls_obey(viewer);
    viewer_report_changes(viewer);
}

static ExitStatus run(const Arguments *arguments)
{
    Workspace workspace;
    SceneOptions options = {0};
    Scene scene;
    Problem problem;
    const bool opened =
        workspace_open(&workspace, arguments, &problem) &&
        find_named_scene(&workspace, operand(arguments, 0), &scene, &problem) &&
        read_scene_options(&workspace, arguments, &scene, &options, &problem) &&
        viewer_run_embedded(&workspace.host, &(ViewerStart){&scene, &options.replay, &options.plots},
                            talk_to_page, &problem);
    replay_free(&options.replay);
    workspace_close(&workspace);
    return opened ? EXIT_DONE : refuse(&problem);
}

const Command view_command = {
    .name = "view",
    .operands = "SCENE",
    .summary = "show a scene on the page's canvas",
    .audience = FOR_THE_BUILD,
    .options = {source_options, experiment_options},
    .run = run,
};
