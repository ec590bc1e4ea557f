/* Spotting commands that work, but may well not be what the instructor meant. */
#include "grading/warnings.h"

#include "grading/history/history.h"
#include "grading/results/marks.h"
#include "platform/files.h"

#include <strings.h>

static bool is_everybody_on(const Roster *roster, const Students *students)
{
    FOR_EACH (const Student, student, &students->all)
        if (!roster_has_student(roster, student))
            return false;
    return true;
}

static void warn_of_roster(const Roster *roster, Students *students)
{
    if (has_anonymous_students(students))
        strings_add(
            &students->warnings,
            "An anonymous download cannot be matched to the roster, because Canvas hides the user ids "
            "in it. Enter the marks from grades.csv in SpeedGrader, or turn off anonymous grading and "
            "download the submissions again.");
    else if (!roster_has_anybody(roster) && roster->doubts.count < students->all.count)
        strings_add(&students->warnings, "Nobody on the roster has a submission. Is it this assignment's?");
    if (!string_starts_with(roster->table.charset.name, "UTF") && !is_everybody_on(roster, students))
        strings_add(
            &students->warnings,
            "The roster is not in UTF-8, so the names in it may have been misread. Give the file as it "
            "was downloaded, or save it as \"CSV UTF-8\".");
}

/* Their folders of results are kept, because their submissions may have been left out by mistake. */
static void warn_of_former_students(const GradingSetup *setup, Students *students, json_t *history)
{
    Strings accounted_for = {0};
    Strings names = {0};
    Strings former = {0};
    FOR_EACH (const Student, student, &students->all)
        strings_add(&accounted_for, student_folder_name(student->id).text);
    const char *id = NULL;
    json_t *entry = NULL;
    json_object_foreach(json_object_get(history, "students"), id, entry)
    {
        if (find_student(students, id) == NULL &&
            !history_entry_outlasts_run(entry, id, students, setup->out.path.text))
            strings_add(&accounted_for, student_folder_name(id).text);
    }
    folder_list(setup->out.path.text, &names, NULL);
    FOR_EACH (char *const, name, &names)
        if (!strings_contain(&accounted_for, *name) &&
            marks_exist(path_of("%s/%s", setup->out.path.text, *name).text))
            strings_add(&former, *name);
    Text named = join_first_few(&former);
    if (former.count > 0)
        strings_printf(&students->warnings,
                       "Graded earlier, but not among these submissions, and so left out of the marks: %s. "
                       "Grade late work together with the rest; delete the folder of whoever has left.",
                       text_string(&named));
    text_free(&named);
    strings_free(&former);
    strings_free(&names);
    strings_free(&accounted_for);
}

static void warn_of_ids_differing_in_case(Students *students)
{
    FOR_EACH (const Student, student, &students->all)
        for (const Student *earlier = students->all.items; earlier < student; earlier++)
            if (strcasecmp(earlier->id, student->id) == 0)
                strings_printf(
                    &students->warnings,
                    "%s and %s differ only in case, and were graded as two. On a disk that ignores "
                    "case, as those of Windows and macOS do, they share one result: rename one.",
                    earlier->id, student->id);
}

static void warn_of_old_roster(const GradeRequest *request, ClassList *list)
{
    if (request->roster == NULL)
        strings_add(&list->students.warnings,
                    "No --roster was given, so the last one is used again. Before you upload, download it "
                    "afresh and give that: it may have newer grades and times.");
    else if (list->entered.roster_is_outdated)
        strings_add(&list->students.warnings,
                    "This roster is the same as an older one than the last. Before you upload, download it "
                    "afresh and give that: it may have newer grades and times.");
}

static void warn_of_unknown_times(const GradeRequest *request, Students *students)
{
    Strings untimed = {0};
    FOR_EACH (const Student, student, &students->all)
        if (student->circumstances.hand_in.timing == TIMING_UNKNOWN && student->lms != LMS_CANVAS &&
            student->uploads.count > 0)
            strings_add(&untimed, student->name);
    const Lms lms = students->all.items[0].lms;
    const char *remedy = lms == LMS_MOODLE ? "Give Moodle's grading worksheet with --roster."
                         : lms == LMS_GRADESCOPE && !request->deadline.has_due_time
                             ? "Add `due` to tasks.txt."
                             : "Deduct any points in the adjustments.";
    Text named = join_first_few(&untimed);
    if (untimed.count > 0 && request->deadline.penalty > 0)
        strings_printf(&students->warnings,
                       "The sheet has a late penalty, but nothing says whether these were late: %s. %s",
                       text_string(&named), remedy);
    text_free(&named);
    strings_free(&untimed);
}

void add_warnings(const GradingSetup *setup, ClassList *list)
{
    Students *students = &list->students;
    Strings *warnings = &students->warnings;
    const char *earlier = setup->out.earlier_solutions.text;
    if (students->all.count == 1 && students->all.items[0].lms == LMS_NONE)
        strings_printf(
            warnings,
            "%s was read as one student's work. For a class, give the download itself, or the "
            "folder that has a folder or an archive for each student, and no assignments/ or sheetN/.",
            setup->request->submissions);
    if (class_list_roster(list) != NULL) {
        warn_of_roster(&list->roster, students);
        warn_of_old_roster(setup->request, list);
    }
    warn_of_unknown_times(setup->request, students);
    if (setup->solutions.warning.text[0] != '\0')
        strings_add(warnings, setup->solutions.warning.text);
    if (setup->out.seed == PUBLIC_SEED)
        strings_printf(warnings,
                       "Seed %d draws the cases of `hooke check`, so a table of their answers would pass. "
                       "Any other --seed draws cases that students have not seen.",
                       PUBLIC_SEED);
    if (earlier[0] != '\0' && !string_is(earlier, setup->solutions.origin.text))
        strings_printf(warnings,
                       "The last run graded against %s and this one against %s, so marks may change.",
                       earlier, setup->solutions.origin.text);
    warn_of_ids_differing_in_case(students);
    warn_of_former_students(setup, students, list->history);
}
