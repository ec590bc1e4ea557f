/* Reading the list that --plots takes. */
#include "course/play/plot_choice.h"

static const char *const TOTAL_NAMES[PLOT_COUNT] = {"energy", "momentum", "distance"};

static bool read_plot(PlotChoice *plots, const char *name, const Frame *start, Problem *problem)
{
    bool is_total = false;
    for (Plot plot = 0; plot < PLOT_COUNT; plot++)
        if (string_is_in_any_case(name, "all") || string_is_in_any_case(name, TOTAL_NAMES[plot]))
            is_total = plots->totals[plot] = true;
    if (is_total || (start == NULL && strchr(name, ':') != NULL))
        return true;
    Measurement measurement;
    if (!measurement_parse(&measurement, name, start != NULL ? start : &(Frame){0}, problem))
        return false;
    if (measurements_contain(&plots->measurements, measurement))
        return true;
    if (plots->measurements.count == MAX_MEASUREMENTS)
        return FAIL(problem, "--plots takes at most %d bodies and links. Leave some out.", MAX_MEASUREMENTS);
    measurements_toggle(&plots->measurements, measurement);
    return true;
}

bool plot_choice_parse(PlotChoice *choice, const char *list, const Frame *start, Problem *problem)
{
    Strings names = {0};
    strings_split(&names, list, ',');
    bool is_valid = true;
    FOR_EACH (char *const, name, &names)
        is_valid = is_valid && read_plot(choice, string_trim(*name), start, problem);
    strings_free(&names);
    return is_valid;
}

int plot_choice_count(const PlotChoice *choice)
{
    int count = choice->measurements.count;
    for (Plot plot = 0; plot < PLOT_COUNT; plot++)
        count += choice->totals[plot];
    return count;
}
