/* Runs the sheets' own commands on the answers, and checks that the plots show what the text says. */
#include "pages.h"

#include <math.h>
#include <stdlib.h>

/* What a student reads off a plot. A number that is not negative is a time in seconds instead. */
enum {
    LOWEST = -1,
    HIGHEST = -2
};

/* A change that a sheet asks the student to make to an answer. */
typedef struct Edit {
    const char *file, *old, *replacement;
} Edit;

static const Edit no_margin = {"sheet4/plane_box.c", "manifold->count = 0;",
                               "margin = 0.0f; manifold->count = 0;"};
static const Edit six_axes = {"sheet5/axes.c", "vec3s edge_of_a",
                              "if (index >= 6) return glms_vec3_zero(); vec3s edge_of_a"};

/* A claim is in the sheet's words, with the number that it states in braces. Without a number, it holds if
 * the reading is in the range. */
typedef struct Reading {
    const char *plot;
    double when;
    const char *claim;
    double min, max;
} Reading;

typedef struct Trial {
    int sheet;
    const char *command; /* what follows `./hooke run` on the sheet */
    const char *seconds; /* for how long the student watches */
    Reading readings[4];
    const Edit *edit;
} Trial;

#define STATES(plot_name, moment, words)                        \
    {                                                           \
        .plot = (plot_name), .when = (moment), .claim = (words) \
    }
#define BETWEEN(plot_name, moment, words, low, high)  \
    {                                                 \
        (plot_name), (moment), (words), (low), (high) \
    }
#define TRIAL(number, options, duration, ...)                                                       \
    {                                                                                               \
        .sheet = (number), .command = (options), .seconds = (duration), .readings = { __VA_ARGS__ } \
    }
#define EDITED(number, change, options, duration, ...)                                             \
    {                                                                                              \
        .sheet = (number), .command = (options), .seconds = (duration), .readings = {__VA_ARGS__}, \
        .edit = &(change)                                                                          \
    }

/* clang-format off */
static const Trial trials[] = {
    TRIAL(1, "2 --dt 0.1 --plots height:light", "5", STATES("height:light", HIGHEST, "reaches only {6.125} m")),
    TRIAL(1, "2 --dt 0.05 --plots height:light", "5", STATES("height:light", HIGHEST, "it reaches {6.395} m")),
    TRIAL(1, "2 --dt 0.1 --explicit-euler --plots height:light", "5",
          STATES("height:light", HIGHEST, "Explicit Euler reaches {7.225} m")),
    TRIAL(1, "2 --set gravity=22 --dt 0.1 --plots height:light", "5",
          STATES("height:light", HIGHEST, "The ball reaches {2.70} m")),

    TRIAL(2, "4 --plots height:heavy,speed:heavy", "4",
          STATES("height:heavy", 4, "The height is {0.700} m"),
          STATES("speed:heavy", 4, "the speed is {2.55} m/s")),
    TRIAL(2, "4 --set damping=1 --plots height:heavy,speed:heavy", "4",
          BETWEEN("height:heavy", LOWEST, "the height still looks perfect", 0.699, 0.701),
          STATES("speed:heavy", 4, "After four seconds it is {39.2} m/s")),

    TRIAL(3, "6 --plots speed:left0,speed:right0", "3",
          BETWEEN("speed:left0", 2, "`left0` stops", 0, 0.001),
          STATES("speed:right0", 2, "`right0` leaves at {3} m/s")),
    TRIAL(3, "6 --set restitution=0.5 --plots speed:left0,speed:right0", "3",
          STATES("speed:left0", 2, "they have {0.75} m/s"),
          STATES("speed:right0", 2, "and {2.25} m/s")),
    TRIAL(3, "6 --set restitution=0 --plots speed:left0,speed:right0", "3",
          STATES("speed:left0", 2, "together at {1.5} m/s"),
          STATES("speed:right0", 2, "together at {1.5} m/s")),
    TRIAL(3, "7 --dt 0.02 --plots height:ball2,energy", "10",
          STATES("energy", 0, "starts at {214} J"),
          STATES("energy", 10, "fallen to {148} J after ten seconds")),
    TRIAL(3, "7 --dt 0.02 --explicit-euler --plots height:ball2,energy", "10",
          BETWEEN("energy", HIGHEST, "until it explodes", 1e6, HUGE_VAL)),
    TRIAL(3, "7 --dt 0.02 --explicit-euler --set damping=1.5 --plots height:ball2,energy", "10",
          STATES("energy", 10, "down to {176} J after ten seconds")),
    TRIAL(3, "7 --dt 0.02 --set stiffness=1000 --plots height:ball2", "10",
          STATES("height:ball2", LOWEST, "the ball's lowest height is {0.05} m")),
    TRIAL(3, "7 --dt 0.02 --set stiffness=1500 --plots height:ball2", "1.5",
          BETWEEN("height:ball2", HIGHEST, "the bridge explodes at once", 100, HUGE_VAL)),
    TRIAL(3, "7 --dt 0.01 --set stiffness=5000 --plots height:ball2", "10",
          STATES("height:ball2", LOWEST, "and the lowest height is {0.13} m")),
    TRIAL(3, "8 --dt 0.125 --plots height:ball2", "10", STATES("height:ball2", LOWEST, "no lower than {0.14} m")),

    TRIAL(4, "11 --set height=8 --plots height:face,speed:face", "3",
          STATES("speed:face", HIGHEST, "it arrives at {12} m/s"),
          STATES("height:face", LOWEST, "The lowest height is {0.450} m in both runs")),
    TRIAL(4, "11 --set height=8 --dt 0.1 --plots height:face,speed:face", "3",
          STATES("height:face", LOWEST, "The lowest height is {0.450} m in both runs")),
    EDITED(4, no_margin, "11 --set height=8 --plots height:face", "3",
           STATES("height:face", LOWEST, "From 8 m, the centre gets down to {0.387} m")),
    EDITED(4, no_margin, "11 --set height=9 --plots height:face", "3",
           STATES("height:face", LOWEST, "only gets down to {0.441} m")),

    TRIAL(5, "12 --plots height:edge_b", "4", STATES("height:edge_b", 4, "at {3.412} m on its edge")),
    TRIAL(5, "12 --set roll=0 --plots height:edge_b", "4", STATES("height:edge_b", 4, "at {3.138} m on its face")),
    EDITED(5, six_axes, "12 --set roll=0 --plots height:edge_b", "4",
           STATES("height:edge_b", 4, "still ends at {3.138} m")),
    EDITED(5, six_axes, "12 --plots height:edge_b", "4",
           STATES("height:edge_b", 4, "After 4 s it is down at {1.94} m")),

    TRIAL(6, "18 --set offset=0 --plots speed:bar1,spin:bar1,speed:ball1", "1",
          STATES("speed:bar1", 1, "flies off at {1.23} m/s"),
          BETWEEN("spin:bar1", HIGHEST, "and does not turn", 0, 0.001)),
    TRIAL(6, "18 --set offset=1.2 --plots speed:bar1,spin:bar1,speed:ball1", "1",
          STATES("spin:bar1", 1, "spins at {1.39} rad/s"),
          STATES("speed:bar1", 1, "flies at only {0.77} m/s")),
    TRIAL(6, "18 --set offset=0.87 --plots speed:ball1", "1", STATES("speed:ball1", 1, "of only {0.001} m/s")),

    TRIAL(7, "19 --plots speed:slides", "1", STATES("speed:slides", 1, "the box slides at {1.856} m/s")),
    TRIAL(7, "19 --set friction=0.4 --plots speed:slides", "1",
          STATES("speed:slides", 1, "creeps, and reaches {0.037} m/s")),
    TRIAL(7, "19 --set friction=0.41 --plots speed:slides", "4",
          STATES("speed:slides", HIGHEST, "stays at {0.000} m/s")),
    TRIAL(7, "19 --set friction=0.5 --set slope=26 --plots speed:slides,speed:sticks", "4",
          BETWEEN("speed:slides", HIGHEST, "Both hold at 26 degrees", 0, 0.001),
          BETWEEN("speed:sticks", HIGHEST, "Both hold at 26 degrees", 0, 0.001)),
    TRIAL(7, "19 --set friction=0.5 --set slope=27 --plots speed:slides,speed:sticks", "1",
          STATES("speed:slides", 1, "`slides` moves at only {0.08} m/s"),
          STATES("speed:sticks", 1, "`sticks` reaches {1.61} m/s")),
    TRIAL(7, "21 --passes 3 --plots height:storey9", "6", STATES("height:storey9", 6, "is still at {7.58} m")),
    TRIAL(7, "21 --no-warm-start --plots height:storey9", "6",
          BETWEEN("height:storey9", 6, "sags, leans and falls", 0, 2)),
    TRIAL(7, "21 --no-warm-start --passes 200 --plots height:storey9", "6",
          STATES("height:storey9", 6, "is at {7.58} m again")),
    TRIAL(7, "21 --set top_mass=200 --plots height:storey9", "6",
          BETWEEN("height:storey9", 6, "Under 200 kg the tower falls", 0, 2)),
    TRIAL(7, "21 --set top_mass=200 --passes 64 --plots height:storey9", "6",
          STATES("height:storey9", 6, "stays up at {7.58} m")),

    TRIAL(8, "23 --set launch=4.8 --plots x:circle,speed:circle", "12",
          STATES("x:circle", LOWEST, "an $x$ of {-3.79}"),
          STATES("speed:circle", LOWEST, "slowed to {1.87} m/s")),
    TRIAL(8, "23 --set launch=6 --plots x:circle,speed:circle", "60",
          STATES("x:circle", 12, "an $x$ of {-22} after twelve seconds"),
          BETWEEN("speed:circle", LOWEST, "never turns round", 2, HUGE_VAL)),
    TRIAL(8, "23 --explicit-euler --plots speed:circle", "12", STATES("speed:circle", 12, "its speed is only {3.33} m/s")),
    TRIAL(8, "23 --explicit-euler --dt 0.004 --plots speed:circle", "12",
          STATES("speed:circle", 12, "its speed is {3.55} m/s")),
    TRIAL(8, "23 --dt 0.05 --plots speed:circle", "12",
          STATES("speed:circle", LOWEST, "between {3.82} m/s"),
          STATES("speed:circle", HIGHEST, "and {4.17} m/s")),
};
/* clang-format on */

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

START_TEST(a_run_comes_out_as_its_sheet_says)
{
    const Trial *trial = &trials[_i];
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

static bool is_tried(int sheet, const char *command)
{
    for (size_t i = 0; i < COUNT_OF(trials); i++)
        if (trials[i].sheet == sheet && string_is(trials[i].command, command))
            return true;
    return false;
}

START_TEST(every_command_with_a_plot_is_tried)
{
    static const char start[] = "./hooke run ";
    Strings lines = {0};
    strings_split(&lines, page_text(_i), '\n');
    FOR_EACH (char *const, line, &lines)
        if (strstr(*line, "--plots") != NULL)
            ck_assert_msg(string_starts_with(*line, start) && is_tried(_i, *line + strlen(start)),
                          "no trial runs this line of sheet %d: %s", _i, *line);
    strings_free(&lines);
}

Suite *experiments_suite(void)
{
    Suite *suite = suite_create("experiments");
    TCase *tests = tcase_create("experiments");
    tcase_add_loop_test(tests, a_run_comes_out_as_its_sheet_says, 0, (int)COUNT_OF(trials));
    tcase_add_loop_test(tests, every_command_with_a_plot_is_tried, 1, HK_LAST_SHEET + 1);
    suite_add_tcase(suite, tests);
    return suite;
}
