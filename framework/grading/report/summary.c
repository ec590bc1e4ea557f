/* The summary that is printed in the terminal at the end of a run. */
#include "grading/report/reports.h"

#include "grading/copying/copying.h"
#include "grading/report/decisions.h"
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
    FOR_EACH (char *const, person, &people) {
        char *line = decode_name(*person, WINDOWS_TEXT);
        printf("  %s\n", line);
        free(line);
    }
    strings_free(&people);
}

static void print_roster(const ClassResults *results, const char *out)
{
    const Roster *roster = results->roster;
    char *column = decode_name(
        cell_value(&roster->table.rows.items[roster->columns.header], roster->columns.grade), WINDOWS_TEXT);
    if (roster_has_anybody(roster))
        printf("  to upload    %s/" FILLED_ROSTER ", column \"%s\"\n", out, column);
    else
        printf("  No grade could be entered in " FILLED_ROSTER ", so do not upload it.%s\n",
               has_anonymous_students(results->students) ? " An anonymous download cannot be matched." : "");
    free(column);
    print_people("On the roster, without a submission (left as they were):", list_only_on_roster, results);
    print_people("Graded, but not found on the roster:", list_not_on_roster, results);
    print_people("In doubt, and so not entered. Decide whose these are, and enter them from " GRADES_CSV ":",
                 list_in_doubt, results);
    print_people(
        "Taken for groups, since nobody on the roster has these names. The gradebook does not say who\n"
        "else is in a group, so list the groups with --teams, or the others miss appeals and totals:",
        list_canvas_groups, results);
    print_people(
        "Grades that Hooke did not enter. They are kept; to make one Hooke's, put it in the adjustments:",
        list_grades_by_hand, results);
    print_people("Locked in Moodle, which will skip their rows:", list_locked_grades, results);
}

static void print_decisions(const ClassResults *results)
{
    print_people("Marks that have moved since the last run (" CHANGES_CSV " has all changes so far):",
                 list_new_changes, results);
    print_people("Adjustments that are not used yet:", list_unused_adjustments, results);
    Strings unmarked = {0};
    list_unmarked_reports(results, &unmarked);
    if (unmarked.count > 0)
        printf(
            "\nReports that are not marked yet, and count as 0 so far: %zu. The class page links to them.\n",
            unmarked.count);
    strings_free(&unmarked);
}

static void list_without_feedback_file(const ClassResults *results, Strings *people)
{
    FOR_EACH (const Student, student, &results->students->all)
        if (student->feedback_name == NULL)
            strings_add(people, person_in_words(student->name, student->id).text);
}

/* Moodle skips a row whose grade record is newer than the worksheet, and a feedback file makes it so. */
static void print_moodle_steps(const ClassResults *results, const char *out, bool with_roster,
                               bool with_feedback)
{
    if (with_roster)
        printf("\nIn Moodle, enable \"Offline grading worksheet\"%s in the assignment's settings.\n"
               "Upload " FILLED_ROSTER " first. For a regrade, tick this box when you do:\n"
               "\"Allow updating records that have been modified more recently in Moodle than in the "
               "spreadsheet\".\n",
               with_feedback ? " and \"Feedback files\"" : "");
    else if (with_feedback)
        puts("\nIn Moodle, enable \"Feedback files\" in the assignment's settings.");
    if (!with_feedback)
        return;
    puts("Upload " FEEDBACK_ZIP " only after the grading worksheet, or Moodle will skip the grades in it.");
    FOR_EACH (const Student, student, &results->students->all)
        if (student->default_group)
            printf("Moodle takes no feedback file for \"%s\". Send its members %s/%s/" FEEDBACK_PAGE ".\n",
                   student->name, out, student_folder_name(student->id).text);
}

void print_summary(const ClassResults *results)
{
    const GradingSetup *setup = results->setup;
    const Statistics *statistics = &results->statistics;
    const Path out = path_for_user(setup->out.path.text);
    printf("Sheet %d, seed %d: %zu graded, mean %.1f and median %g of %g points; %zu to look at.\n",
           setup->request->sheet->number, setup->out.seed, statistics->totals.count, statistics->mean,
           statistics->median, sheet_max_points(setup->request->sheet), statistics->needing_review);
    printf("  the class    %s/" CLASS_PAGE "\n  the marks    %s/" GRADES_CSV "\n", out.text, out.text);
    printf("  copying      %s/" COPYING_PAGE ", where %zu pair%s out\n", out.text, results->alike_pairs,
           results->alike_pairs == 1 ? " stands" : "s stand");
    const bool with_feedback = file_exists(path_of("%s/" FEEDBACK_ZIP, out.text).text);
    const bool from_canvas = results->students->all.items[0].lms == LMS_CANVAS;
    if (with_feedback)
        printf("  for %s   %s/" FEEDBACK_ZIP "\n", from_canvas ? "Canvas" : "Moodle", out.text);
    const Roster *roster = results->roster;
    if (roster != NULL)
        print_roster(results, out.text);
    print_decisions(results);
    if (with_feedback)
        print_people("Not in " FEEDBACK_ZIP
                     ", because no upload of their own gives their page a name. Send it yourself:",
                     list_without_feedback_file, results);
    if (with_feedback && from_canvas)
        puts("\nIn Canvas, give " FEEDBACK_ZIP " to \"Re-Upload Submissions\" on the assignment's page.");
    print_moodle_steps(results, out.text,
                       roster != NULL && roster->columns.lms == LMS_MOODLE && roster_has_anybody(roster),
                       with_feedback && !from_canvas);
}
