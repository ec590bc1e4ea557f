/* The summary that is printed in the terminal at the end of a run. */
#include "grading/report/reports.h"

#include "grading/report/unmatched.h"
#include "platform/files.h"

#include <stdio.h>

static void print_people(const char *heading, void (*list)(const ClassResults *, Strings *),
                         const ClassResults *results)
{
    Strings people = {0};
    list(results, &people);
    if (people.count > 0)
        printf("\n%s\n", heading);
    FOR_EACH (char *const, person, &people)
        printf("  %s\n", *person);
    strings_free(&people);
}

void print_summary(const ClassResults *results)
{
    const GradingSetup *setup = results->setup;
    const Statistics *statistics = &results->statistics;
    const Path out = path_for_user(setup->out.path.text);
    printf("Sheet %d, seed %d: %zu graded, mean %.1f and median %g of %g points; %zu to look at.\n",
           setup->request->sheet->number, setup->out.seed, statistics->totals.count, statistics->mean,
           statistics->median, setup->max_points, statistics->needing_review);
    printf("  the class    %s/" CLASS_PAGE "\n  the marks    %s/" GRADES_CSV "\n", out.text, out.text);
    if (file_exists(path_of("%s/" FEEDBACK_ZIP, out.text).text))
        printf("  for Moodle   %s/" FEEDBACK_ZIP "\n", out.text);
    if (results->roster == NULL)
        return;
    const Roster *roster = results->roster;
    char *column = decode_name(
        cell_value(&roster->table.rows.items[roster->columns.header], roster->columns.grade), WINDOWS_TEXT);
    printf("  to upload    %s/" FILLED_ROSTER ", column \"%s\"\n", out.text, column);
    free(column);
    print_people("On the roster, without a submission (left as they were):", list_only_on_roster, results);
    print_people("Graded, but not found on the roster:", list_not_on_roster, results);
}
