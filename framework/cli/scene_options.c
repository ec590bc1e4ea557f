/* Reading the scene and the experiment from the command line. An experiment holds the settings that the user
 * has changed. */
#include "cli/scene_options.h"

#include "platform/files.h"

const Option experiment_options[] = {
    {"--dt", "SECONDS", "the length of a step (normally 1/120)", NULL},
    {"--passes", "N", "the solver's passes in each step (normally 8)", NULL},
    {"--no-warm-start", NULL, "start each step's passes from zero", NULL},
    {"--explicit-euler", NULL, "move by the velocity of the step's start", NULL},
    {0},
};

/* The step length may also be written as a fraction, such as 1/240. */
static bool read_step_length(const Arguments *arguments, double *dt, Problem *problem)
{
    static const double MIN_STEP = 1e-5, MAX_STEP = 1; /* s */
    const char *text = option_text(arguments, "--dt");
    double steps_per_second = 0;
    if (text != NULL && string_starts_with(text, "1/") && string_to_double(text + 2, &steps_per_second) &&
        steps_per_second * MAX_STEP >= 1 && steps_per_second * MIN_STEP <= 1) {
        *dt = 1 / steps_per_second;
        return true;
    }
    return option_number(arguments, "--dt", MIN_STEP, MAX_STEP, dt, problem);
}

bool read_experiment(const Arguments *arguments, Experiment *experiment, Problem *problem)
{
    *experiment = (Experiment){.no_warm_start = option_given(arguments, "--no-warm-start"),
                               .explicit_euler = option_given(arguments, "--explicit-euler")};
    double dt = 0;
    const bool is_valid = read_step_length(arguments, &dt, problem) &&
                          option_integer(arguments, "--passes", 1, 1000, &experiment->passes, problem);
    experiment->dt = (float)dt;
    return is_valid;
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
    if (digits == 0 || digits > 9 || (name[digits] != '\0' && name[digits] != '_'))
        return FAIL(problem, "there is no scene %.200s. `./hooke scenes` lists them.", word);
    return scene_find(&workspace->host, (int)strtol(name, NULL, 10), scene, problem) &&
           has_solutions_for(workspace, scene, problem);
}
