/* Runs a trial's command, and reads its plots. */
#include "trials.h"

#include <math.h>
#include <stdlib.h>

/* `trace` takes the same options as `run`, and prints the plotted values. */
static const char *trace_of(const Trial *trial)
{
    Path source = path_of("--solution");
    const Path folder = scratch_folder();
    if (trial->edit != NULL) {
        copy_folder("solutions", folder.text);
        replace_in_file(path_of("%s/%s", folder.text, trial->edit->file).text, trial->edit->old,
                        trial->edit->replacement);
        source = path_of("--assignments \"$1\"");
    }
    const Path script =
        path_of("\"$0\" trace %s --seconds %s %s", trial->command, trial->seconds, source.text);
    const Run run = RUN("sh", "-c", script.text, hooke_program(), folder.text);
    ASSERT_STATUS(run, 0);
    return run.output;
}

static size_t column_of(const char *heading, const char *plot)
{
    Strings names = {0};
    strings_split(&names, heading, ',');
    size_t column = 0;
    while (column < names.count && !string_is(names.items[column], plot))
        column++;
    ck_assert_msg(column < names.count, "the command plots %s, but not %s", heading, plot);
    strings_free(&names);
    return column;
}

static double number_in(const char *row, size_t column)
{
    for (size_t i = 0; i < column; i++)
        row = strchr(row, ',') + 1;
    return strtod(row, NULL);
}

static double read_off(const Strings *rows, const Reading *reading)
{
    const size_t column = column_of(rows->items[0], reading->plot);
    double result = NAN;
    /* The last row is the empty one after the last line feed. */
    for (size_t i = 1; i + 1 < rows->count; i++) {
        const double value = number_in(rows->items[i], column);
        if (reading->when == LOWEST)
            result = fmin(result, value);
        else if (reading->when == HIGHEST)
            result = fmax(result, value);
        else if (fabs(number_in(rows->items[i], 0) - reading->when) < 1e-4)
            result = value;
    }
    return result;
}

void assert_trial_holds(const Trial *trial)
{
    ASSERT_HAS(page_text(trial->sheet), path_of("\n./hooke run %s\n", trial->command).text);
    Strings rows = {0};
    strings_split(&rows, trace_of(trial), '\n');
    for (size_t i = 0; i < COUNT_OF(trial->readings) && trial->readings[i].plot != NULL; i++) {
        const Reading *reading = &trial->readings[i];
        const double value = read_off(&rows, reading);
        if (strchr(reading->claim, '{') != NULL) {
            assert_sheet_states(trial->sheet, reading->claim, value);
        } else {
            assert_sheet_says(trial->sheet, reading->claim);
            ck_assert_msg(value >= reading->min && value <= reading->max,
                          "sheet %d says \"%s\", but %s is %g", trial->sheet, reading->claim, reading->plot,
                          value);
        }
    }
    strings_free(&rows);
}

static bool is_tried(int sheet, const char *command, const Trial *trials, size_t count)
{
    for (size_t i = 0; i < count; i++)
        if (trials[i].sheet == sheet && string_is(trials[i].command, command))
            return true;
    return false;
}

void assert_plots_are_tried(int sheet, const Trial *trials, size_t count)
{
    static const char start[] = "./hooke run ";
    Strings lines = {0};
    strings_split(&lines, page_text(sheet), '\n');
    FOR_EACH (char *const, line, &lines)
        if (strstr(*line, "--plots") != NULL)
            ck_assert_msg(string_starts_with(*line, start) &&
                              is_tried(sheet, *line + strlen(start), trials, count),
                          "no trial runs this line of sheet %d: %s", sheet, *line);
    strings_free(&lines);
}
