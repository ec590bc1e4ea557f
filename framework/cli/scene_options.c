/* Reading the scene, its settings and its plots from the command line. */
#include "cli/scene_options.h"

#include "cli/knob_options.h"
#include "platform/files.h"

const Option experiment_options[] = {
    {"--set", "NAME=VALUE", "turn one of the scene's knobs; may be repeated", NULL},
    {"--dt", "SECONDS", "the length of a step (normally 1/120)", NULL},
    {"--passes", "N", "the solver's passes in each step (normally 8)", NULL},
    {"--no-warm-start", NULL, "start each step's passes from zero", NULL},
    {"--explicit-euler", NULL, "move by the velocity of the step's start", NULL},
    {"--replay", "FILE", "repeat the inputs that the viewer has saved", NULL},
    {"--plots", "LIST", "all, or some of energy,momentum,distance,height:BODY,...", NULL},
    {0},
};

/* Only the scene itself knows its knobs and its bodies, so it is built once just to ask. */
static Simulation *build_if_needed(Host *host, const Arguments *arguments, const Scene *scene)
{
    const char *plots = option_text(arguments, "--plots");
    if (!option_given(arguments, "--set") && (plots == NULL || strchr(plots, ':') == NULL))
        return NULL;
    return simulation_start(host, scene, NULL);
}

static bool read_knobs_and_plots(Host *host, const Arguments *arguments, const Scene *scene,
                                 SceneOptions *options, Problem *problem)
{
    const char *plots = option_text(arguments, "--plots");
    const RunMode mode = host->toolchain.mode;
    host->toolchain.mode = RUN_PLAIN;
    Simulation *simulation = build_if_needed(host, arguments, scene);
    const Frame *start = simulation != NULL ? simulation_next(simulation, HUGE_VAL) : NULL;
    const bool is_valid = read_knob_options(arguments, start != NULL ? simulation_knobs(simulation) : NULL,
                                            &options->replay.experiment, problem) &&
                          (plots == NULL || plot_choice_parse(&options->plots, plots, start, problem));
    simulation_free(simulation);
    host->toolchain.mode = mode;
    return is_valid;
}

bool read_scene_options(Workspace *workspace, const Arguments *arguments, const Scene *scene,
                        SceneOptions *options, Problem *problem)
{
    *options = (SceneOptions){0};
    const char *file = option_text(arguments, "--replay");
    if (file != NULL && !replay_read(&options->replay, file, scene->number, problem))
        return false;
    Experiment *experiment = &options->replay.experiment;
    const float recorded_dt = experiment->dt;
    experiment->no_warm_start |= option_given(arguments, "--no-warm-start");
    experiment->explicit_euler |= option_given(arguments, "--explicit-euler");
    if (!option_integer(arguments, "--passes", 1, MAX_EXPERIMENT_PASSES, &experiment->passes, problem) ||
        !read_knobs_and_plots(&workspace->host, arguments, scene, options, problem))
        return false;
    return file == NULL || experiment->dt == recorded_dt ||
           FAIL(problem, "a replay counts its time in steps, so their length cannot change. Leave out either "
                         "--replay or the new length.");
}

Simulation *start_with_options(Workspace *workspace, const Scene *scene, const SceneOptions *options)
{
    Simulation *simulation = simulation_start(&workspace->host, scene, &options->replay.experiment);
    simulation_add_inputs(simulation, &options->replay.inputs);
    return simulation;
}

static bool has_solutions_for(const Workspace *workspace, const Scene *scene, Problem *problem)
{
    const Sheet *sheet = course_sheet(&workspace->course, scene->sheet, NULL);
    if (!workspace->host.sources.use_solution || sheet == NULL)
        return true;
    FOR_EACH (const Task, task, &sheet->tasks)
        if (!file_exists(sources_file(&workspace->host.sources, task, sheet->number).text))
            return FAIL(
                problem,
                "this copy has no solutions of sheet %d. Leave out --solution; `./hooke run %d` shows "
                "the reference as a ghost.",
                sheet->number, scene->number);
    return true;
}

bool find_named_scene(Workspace *workspace, const char *word, Scene *scene, Problem *problem)
{
    const char *name = path_name(word);
    const size_t digits = strspn(name, "0123456789");
    const bool has_number = digits > 0 && digits <= 9 && (name[digits] == '\0' || name[digits] == '_');
    /* A name that starts with a number need not be spelt out, as in "07_spring". */
    const bool found =
        scene_find_by_name(&workspace->host, name, scene, problem) ||
        (has_number && scene_find(&workspace->host, (int)strtol(name, NULL, 10), scene, problem));
    return found && has_solutions_for(workspace, scene, problem);
}
