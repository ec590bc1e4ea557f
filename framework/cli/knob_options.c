/* Reading NAME=VALUE, and checking it against the scene's knobs. */
#include "cli/knob_options.h"

#include <float.h>
#include <math.h>

/* A value may also be written as a fraction, such as 1/240. */
static bool read_value(const char *text, double *value)
{
    double divisor = 0;
    if (!string_starts_with(text, "1/"))
        return string_to_double(text, value) && fabs(*value) <= (double)FLT_MAX;
    if (!string_to_double(text + 2, &divisor) || !(divisor > 1e-30))
        return false;
    *value = 1 / divisor;
    return true;
}

static bool set_step_length(Experiment *experiment, const char *option, const char *text, Problem *problem)
{
    double dt = 0;
    if (!read_value(text, &dt) || dt < MIN_EXPERIMENT_STEP || dt > MAX_EXPERIMENT_STEP)
        return FAIL(problem, "%s takes a number from %g to %g, written with a decimal point, not \"%.80s\".",
                    option, MIN_EXPERIMENT_STEP, MAX_EXPERIMENT_STEP, text);
    experiment->dt = (float)dt;
    return true;
}

/* Fails with the reason, followed by the list of the knobs. */
static bool fail_with_knobs(const Knobs *knobs, const char *reason, Problem *problem)
{
    Text list = {0};
    for (int i = 0; knobs != NULL && i < knobs->count; i++) {
        const Knob *knob = &knobs->items[i];
        text_printf(&list, "%s\n  %s: from %g to %g, usually ", i == 0 ? " This scene's knobs are:" : "",
                    knob->name, (double)knob->lowest, (double)knob->highest);
        knob_print_value(&list, knob, knob->usual);
    }
    problem_set(problem, "%s%s", reason, text_string(&list));
    text_free(&list);
    return false;
}

static bool set_knob(Experiment *experiment, const Knobs *knobs, const char *name, const char *text,
                     Problem *problem)
{
    if (string_is_in_any_case(name, STEP_KNOB))
        return set_step_length(experiment, "--set " STEP_KNOB, text, problem);
    const Knob *knob = knobs != NULL ? knobs_find(knobs, name) : NULL;
    double value = 0;
    if (knobs != NULL && knob == NULL)
        return fail_with_knobs(knobs, path_of("--set: there is no knob \"%.80s\".", name).text, problem);
    if (!read_value(text, &value))
        return FAIL(
            problem,
            "--set %.80s takes a number with a decimal point and no unit, such as 0.5, not \"%.80s\".", name,
            text);
    if (knob == NULL)
        return experiment_add_setting(experiment, name, (float)value) ||
               FAIL(problem, "--set: there is no knob \"%.80s\".", name);
    if ((float)value < knob->lowest || (float)value > knob->highest)
        return fail_with_knobs(knobs, path_of("--set: %s cannot be %.80s.", knob->name, text).text, problem);
    experiment_turn_knob(experiment, knob, (float)value);
    return true;
}

static bool read_setting(Experiment *experiment, const Knobs *knobs, char *setting, Problem *problem)
{
    char *equals = strchr(setting, '=');
    if (equals == NULL)
        return fail_with_knobs(knobs, path_of("--set takes NAME=VALUE, not \"%.80s\".", setting).text,
                               problem);
    *equals = '\0';
    return set_knob(experiment, knobs, string_trim(setting), string_trim(equals + 1), problem);
}

bool read_knob_options(const Arguments *arguments, const Knobs *knobs, Experiment *experiment,
                       Problem *problem)
{
    const char *dt = option_text(arguments, "--dt");
    bool is_valid = dt == NULL || set_step_length(experiment, "--dt", dt, problem);
    Strings settings = option_values(arguments, "--set");
    FOR_EACH (char *const, setting, &settings)
        is_valid = is_valid && read_setting(experiment, knobs, *setting, problem);
    strings_free(&settings);
    return is_valid;
}
