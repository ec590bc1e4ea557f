/* hooke run: the viewer. */
#include "cli/lab_options.h"
#include "viewer/viewer.h"

#define FIRST_SCENE "7"

/* A copy for sheet 1 or 2 has no bridge yet, and opens a scene of its last sheet. */
static bool default_scene(Lab *lab, Scene *scene, Problem *problem)
{
    if (scene_from(lab, FIRST_SCENE, scene, problem))
        return true;
    SceneList scenes = {0};
    const bool found = scene_list(&lab->host, &scenes, NULL) && scenes.count > 0;
    for (size_t i = 0; found && i < scenes.count; i++)
        if (i == 0 || scenes.items[i].sheet > scene->sheet)
            *scene = scenes.items[i];
    LIST_FREE(&scenes);
    return found;
}

static bool view(Lab *lab, const Arguments *arguments, Problem *problem)
{
    const char *word = operand(arguments, 0);
    Experiment experiment;
    Scene scene;
    if (!experiment_from(arguments, &experiment, problem) ||
        !(word != NULL ? scene_from(lab, word, &scene, problem) : default_scene(lab, &scene, problem)))
        return false;
    return viewer_run(&lab->host, &scene, &experiment, print_run_log, problem) ||
           FAIL(problem, "%s\nThis needs no window: `./hooke shot %d -o hooke-%d.png --compare`.",
                problem->message, scene.number, scene.number);
}

static ExitStatus run(const Arguments *arguments)
{
    Lab lab;
    Problem problem;
    const bool viewed = lab_open(&lab, arguments, &problem) && view(&lab, arguments, &problem);
    lab_close(&lab);
    return viewed ? EXIT_DONE : refuse(&problem);
}

const Command run_command = {
    .name = "run",
    .operands = "[SCENE]",
    .summary = "watch a scene run on your code, beside its reference",
    .details =
        "Opens scene " FIRST_SCENE " unless you name another. Leave the window open while you work: it runs\n"
        "the scene again whenever you save a file. H in the window lists the keys.",
    .audience = FOR_STUDENTS,
    .options = {source_options, experiment_options},
    .run = run,
};
