/* From shared options to a host, an experiment and a scene. */
#include "cli/lab_options.h"

#include "platform/files.h"

#include <stdio.h>

const Option source_options[] = {
    {"--solution", NULL, "run the code in solutions/", NULL},
    {"--assignments", "DIR", "take your code from DIR, laid out like assignments/", NULL},
    {"--all-mine", NULL, "take the earlier sheets from your code too", NULL},
    {"--gdb", NULL, "run in the debugger, with breakpoints on your hooks", NULL},
    {"--sanitize", NULL, "stop at the first stray pointer or undefined operation", NULL},
    {0},
};

const Option experiment_options[] = {
    {"--dt", "SECONDS", "the length of a step (normally 1/120)", NULL},
    {"--passes", "N", "the solver's passes in each step (normally 8)", NULL},
    {"--no-warm-start", NULL, "start each step's passes from zero", NULL},
    {"--explicit-euler", NULL, "move by the velocity of the step's start", NULL},
    {0},
};

static bool exclude_each_other(const Arguments *arguments, const char *one, const char *other,
                               Problem *problem)
{
    return !(option_given(arguments, one) && option_given(arguments, other)) ||
           FAIL(problem, "%s and %s do not go together. Leave one out.", one, other);
}

static bool has_a_sheet_folder(const Course *course, const char *folder)
{
    FOR_EACH (const Sheet, sheet, &course->sheets)
        if (folder_exists(path_of("%s/sheet%d", folder, sheet->number).text))
            return true;
    return false;
}

static bool use_assignments(Host *host, const char *folder, Problem *problem)
{
    if (!folder_exists(folder))
        return FAIL(problem,
                    "there is no folder %s. Give --assignments one that is laid out like assignments/.",
                    folder);
    host->sources.assignments = path_absolute(folder);
    if (!has_a_sheet_folder(host->course, folder))
        fprintf(stderr, "hooke: %s has no folder such as sheet1/, so every task counts as not written.\n",
                folder);
    return true;
}

bool lab_open(Lab *lab, const Arguments *arguments, Problem *problem)
{
    *lab = (Lab){0};
    if (!exclude_each_other(arguments, "--solution", "--assignments", problem) ||
        !exclude_each_other(arguments, "--solution", "--all-mine", problem) ||
        !exclude_each_other(arguments, "--gdb", "--sanitize", problem) ||
        !course_find(&lab->course, problem) || !host_open(&lab->host, &lab->course, problem))
        return false;
    Host *host = &lab->host;
    host->sources.use_solution = option_given(arguments, "--solution");
    host->sources.all_mine = option_given(arguments, "--all-mine");
    host->toolchain.mode = option_given(arguments, "--gdb")        ? RUN_GDB
                           : option_given(arguments, "--sanitize") ? RUN_SANITIZE
                                                                   : RUN_PLAIN;
    if (host->sources.use_solution && !folder_exists(host->sources.solutions.text))
        return FAIL(problem, "this copy has no solutions. Leave out --solution; `./hooke run` shows the "
                             "reference as a ghost.");
    const char *folder = option_text(arguments, "--assignments");
    return folder == NULL || use_assignments(host, folder, problem);
}

void lab_close(Lab *lab)
{
    host_free(&lab->host);
    course_free(&lab->course);
}

/* A step is also written as a fraction, such as 1/240. */
static bool step_from(const Arguments *arguments, double *dt, Problem *problem)
{
    static const double SHORTEST = 1e-5, LONGEST = 1; /* s */
    const char *text = option_text(arguments, "--dt");
    double steps_in_a_second = 0;
    if (text != NULL && string_starts_with(text, "1/") && string_to_double(text + 2, &steps_in_a_second) &&
        steps_in_a_second * LONGEST >= 1 && steps_in_a_second * SHORTEST <= 1) {
        *dt = 1 / steps_in_a_second;
        return true;
    }
    return option_number(arguments, "--dt", SHORTEST, LONGEST, dt, problem);
}

bool experiment_from(const Arguments *arguments, Experiment *experiment, Problem *problem)
{
    *experiment = (Experiment){.no_warm_start = option_given(arguments, "--no-warm-start"),
                               .explicit_euler = option_given(arguments, "--explicit-euler")};
    double dt = 0;
    const bool understood = step_from(arguments, &dt, problem) &&
                            option_integer(arguments, "--passes", 1, 1000, &experiment->passes, problem);
    experiment->dt = (float)dt;
    return understood;
}

static bool has_solutions_for(const Lab *lab, const Scene *scene, Problem *problem)
{
    const Sheet *sheet = course_sheet(&lab->course, scene->sheet, NULL);
    if (!lab->host.sources.use_solution || sheet == NULL)
        return true;
    FOR_EACH (const Task, task, &sheet->tasks)
        if (!file_exists(sources_file(&lab->host.sources, task, sheet->number).text))
            return FAIL(
                problem,
                "this copy has no solutions of sheet %d. Leave out --solution; `./hooke run %d` shows "
                "the reference as a ghost.",
                sheet->number, scene->number);
    return true;
}

bool scene_from(Lab *lab, const char *word, Scene *scene, Problem *problem)
{
    const char *name = path_name(word);
    const size_t digits = strspn(name, "0123456789");
    if (digits == 0 || digits > 9 || (name[digits] != '\0' && name[digits] != '_'))
        return FAIL(problem, "there is no scene %.200s. `./hooke scenes` lists them.", word);
    return scene_find(&lab->host, (int)strtol(name, NULL, 10), scene, problem) &&
           has_solutions_for(lab, scene, problem);
}

void print_run_log(Simulation *simulation)
{
    RunLog *remarks = simulation_log(simulation);
    Text *const texts[] = {&remarks->compiler, &remarks->engine, &remarks->printed};
    for (size_t i = 0; i < COUNT_OF(texts); i++) {
        fputs(text_string(texts[i]), stderr);
        text_cut(texts[i], 0);
    }
}

ExitStatus report_run(const Lab *lab, Simulation *simulation)
{
    print_run_log(simulation);
    const RunLog *remarks = simulation_log(simulation);
    for (size_t i = 0; i < remarks->unwritten.count; i++) {
        const Signature *hook = remarks->unwritten.items[i];
        const Task *task = course_task_of_hook(&lab->course, hook);
        fprintf(stderr, "Not written yet: %s (task %s, %s)\n", hook->name, task->id,
                path_for_user(sources_file(&lab->host.sources, task, task->sheet).text).text);
    }
    const Failure *failure = simulation_failure(simulation);
    if (failure == NULL)
        return EXIT_DONE;
    fprintf(stderr, "hooke: %s\n", failure->message);
    return failure->kind == FAILURE_HOST ? EXIT_UNUSABLE : EXIT_NOT_PASSED;
}
