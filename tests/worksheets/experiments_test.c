/* Runs the commands of each sheet's experiment on the answers, and checks that they give what the sheet says.
 */
#include "pages.h"

#include <math.h>

/* Columns of a trace, counted from 1. A command that prints a single number has only the first. */
enum {
    DISTANCE = 0, /* not a column, but the distance from the origin, since an explosion may go any way */
    SINGLE_NUMBER = 1,
    X = 3,
    HEIGHT = 4,
    Z = 5,
    QY = 7,
    VY = 11
};

/* There is one of these for each line that a sheet's commands print, in the same order. */
typedef struct Finding {
    int sheet;
    int column;
    double min;
    double max;
    const char *claim; /* the sheet's words for it */
} Finding;

static const Finding findings[] = {
    {1, HEIGHT, 6.5455, 6.5465, "6.546"},
    {1, HEIGHT, 6.5695, 6.5705, "6.570"},
    {1, HEIGHT, 6.6435, 6.6445, "6.644"},
    {2, VY, -2.555, -2.545, "-2.55 m/s"},
    {3, HEIGHT, 0.335, 0.345, "the height 0.34"},
    {3, DISTANCE, 100, HUGE_VAL, "out of sight"},
    {3, HEIGHT, -1.5, 2, "still holds"},
    {3, DISTANCE, 100, HUGE_VAL, "too explodes"},
    {3, HEIGHT, -1.5, 2, "survives"},
    {4, SINGLE_NUMBER, 0.445, 0.455, "lowest height is 0.45"},
    {5, HEIGHT, 2.653, 2.655, "the same place"},
    {5, HEIGHT, 2.653, 2.655, "the same place"},
    {6, QY, -0.505, -0.495, "(0.5, -0.5, 0.5, 0.5)"},
    {6, QY, 0.499, 0.501, "(0.5, 0.5, 0.5, 0.5)"},
    {7, HEIGHT, 7.55, 7.65, "stays at 7.6"},
    {7, HEIGHT, 7.5, 7.65, "even with 3 passes"},
    {7, HEIGHT, 0, 2, "falls"},
    {7, HEIGHT, 7.5, 7.65, "still up"},
    {8, SINGLE_NUMBER, 2.23, 2.27, "within 2 cm"},
    {8, SINGLE_NUMBER, 3.15, 3.25, "3.2 m"},
    {8, SINGLE_NUMBER, 2.75, 2.85, "2.8 m"},
    {8, SINGLE_NUMBER, 2.14, 2.36, "within 11 cm"},
};

/* Runs the experiment's shell commands with this build's program and the answers, and returns their output.
 */
static const char *run_listing(const char *experiment)
{
    static const char opening[] = "```sh\n";
    const char *start = strstr(experiment, opening);
    ck_assert_ptr_nonnull(start);
    start += strlen(opening);
    Text script = {0};
    text_add(&script, "hooke() { \"$0\" \"$@\" --solution; }\n");
    for (const char *at = start; !string_starts_with(at, "```"); at++) {
        if (string_starts_with(at, "./hooke"))
            at += strlen("./");
        text_add_bytes(&script, at, 1);
    }
    const Run run = RUN("sh", "-ec", script.chars, hooke_program());
    text_free(&script);
    ASSERT_STATUS(run, 0);
    return run.output;
}

static double number_in(const char *row, int column)
{
    Strings cells = {0};
    strings_split(&cells, row, ',');
    ck_assert_msg((int)cells.count >= column, "no column %d in \"%s\"", column, row);
    double number = 0;
    ck_assert_msg(string_to_double(cells.items[column - 1], &number), "no number in \"%s\"", row);
    strings_free(&cells);
    return number;
}

static double measure(const char *row, int column)
{
    if (column != DISTANCE)
        return number_in(row, column);
    return hypot(hypot(number_in(row, X), number_in(row, HEIGHT)), number_in(row, Z));
}

START_TEST(an_experiment_comes_out_as_its_sheet_says)
{
    const char *experiment = strstr(page_text(_i), "\n## Experiment");
    ck_assert_ptr_nonnull(experiment);
    Strings rows = {0};
    strings_split(&rows, run_listing(experiment), '\n');
    size_t row = 0;
    for (size_t i = 0; i < COUNT_OF(findings); i++) {
        const Finding *finding = &findings[i];
        if (finding->sheet != _i)
            continue;
        ck_assert_uint_lt(row, rows.count);
        const double number = measure(rows.items[row++], finding->column);
        ck_assert_msg(number >= finding->min && number <= finding->max, "sheet %d says \"%s\", but it is %g",
                      _i, finding->claim, number);
        ASSERT_HAS(experiment, finding->claim);
    }
    /* Every line has been checked. The one row that is left is the empty one after the last line feed. */
    ck_assert_uint_eq(row + 1, rows.count);
    strings_free(&rows);
}

Suite *experiments_suite(void)
{
    Suite *suite = suite_create("experiments");
    TCase *tests = tcase_create("experiments");
    tcase_add_loop_test(tests, an_experiment_comes_out_as_its_sheet_says, 1, HK_LAST_SHEET + 1);
    suite_add_tcase(suite, tests);
    return suite;
}
