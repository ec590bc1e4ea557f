/* `hooke totals`: adds up the results of a term's sheets. */
#include "grading/history/totals.h"
#include "cli/arguments.h"
#include "platform/files.h"

#include <stdio.h>

static const Option options[] = {
    {"--out", "FILE", "write the table to this CSV file instead of printing it", "-o"},
    {0},
};

static bool may_overwrite(const char *path, Problem *problem)
{
    Text contents = {0};
    const bool may =
        !file_exists(path) || (file_read(path, &contents, NULL) && is_table_of_totals(&contents));
    text_free(&contents);
    return may ||
           FAIL(problem, "%s is not a table of totals, and was left alone. Give --out another name.", path);
}

static bool write_table(const Text *csv, const char *path, Problem *problem)
{
    if (path != NULL)
        return may_overwrite(path, problem) && file_write_text(path, csv, problem);
    fputs(text_string(csv), stdout);
    return true;
}

static ExitStatus run(const Arguments *arguments)
{
    Problem problem;
    Text csv = {0};
    Strings warnings = {0};
    const bool done = add_up_term(&arguments->operands, &csv, &warnings, &problem) &&
                      write_table(&csv, option_text(arguments, "--out"), &problem);
    FOR_EACH (char *const, warning, &warnings)
        fprintf(stderr, "%s\n", *warning);
    strings_free(&warnings);
    text_free(&csv);
    return done ? EXIT_DONE : refuse(&problem);
}

const Command totals_command = {
    .name = "totals",
    .operands = "DIR...",
    .summary = "add up a term's marks",
    .details =
        "Prints a CSV table with a row for each person and a column for each sheet. Each DIR is a folder "
        "that `hooke grade` wrote. The marks include adjustments and late penalties, and a grade that was "
        "entered in the roster by hand counts instead of Hooke's.",
    .audience = FOR_INSTRUCTORS,
    .options = {options},
    .run = run,
};
