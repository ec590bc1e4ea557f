/* `hooke grade`: grades a whole class, and writes its marks, feedback and reports. */
#include "cli/arguments.h"
#include "grading/grade_class.h"
#include "platform/process.h"
#include "platform/system.h"

#include <limits.h>

enum {
    MAX_JOBS = 512
};

static const Option options[] = {
    {"--out", "DIR", "where the results go: a new folder, or that of an earlier run, which is continued",
     "-o"},
    {"--solutions", "DIR|GIT_REF", "grade against this folder, branch, tag or commit, and not solutions/",
     NULL},
    {"--roster", "FILE", "fill in this Moodle grading worksheet or Canvas gradebook export", NULL},
    {"--roster-column", "TITLE", "the roster's column for the grade, where that is not clear", NULL},
    {"--roster-is-current", NULL, "believe the roster even if it is the same as an older one", NULL},
    {"--adjustments", "FILE", "apply the appeals, extensions and reports' points in this CSV file", NULL},
    {"--teams", "FILE", "give each member of the teams in this CSV file the team's mark", NULL},
    {"--compare-with", "DIR", "look for copying from this earlier year too; may be repeated", NULL},
    {"--seed", "N", "draw the cases from this seed; else from an earlier run's in DIR, or a fresh one", NULL},
    {"--no-pictures", NULL, "run no scenes, which is several times faster", NULL},
    {"--jobs", "N", "grade this many students at once; else one for each processor", NULL},
    {"--unconfined", NULL, "run students' code with all your rights, for hosts that cannot confine it", NULL},
    {NULL, NULL, NULL, NULL},
};

static bool read_request(const Arguments *arguments, const Course *course, GradeRequest *request,
                         Problem *problem)
{
    *request = (GradeRequest){.course = course,
                              .sheet = course_sheet_named(course, operand(arguments, 0), problem),
                              .submissions = operand(arguments, 1),
                              .out = option_text(arguments, "--out"),
                              .solutions = option_text(arguments, "--solutions"),
                              .roster = option_text(arguments, "--roster"),
                              .roster_column = option_text(arguments, "--roster-column"),
                              .adjustments = option_text(arguments, "--adjustments"),
                              .teams = option_text(arguments, "--teams"),
                              .compare_with = option_values(arguments, "--compare-with"),
                              .seed = NO_SEED,
                              .jobs = processor_count(),
                              .roster_is_current = option_given(arguments, "--roster-is-current"),
                              .pictures = !option_given(arguments, "--no-pictures"),
                              .unconfined = option_given(arguments, "--unconfined")};
    if (request->sheet == NULL || !deadline_read(&request->deadline, request->sheet, problem))
        return false;
    if (request->out == NULL)
        return FAIL(problem, "`grade` needs a folder for its results. Give one with --out DIR.");
    if (request->roster_column != NULL && request->roster == NULL)
        return FAIL(problem, "--roster-column needs a roster. Give one with --roster FILE.");
    return option_integer(arguments, "--seed", 0, INT_MAX, &request->seed, problem) &&
           option_integer(arguments, "--jobs", 1, MAX_JOBS, &request->jobs, problem);
}

static ExitStatus grade(const Arguments *arguments)
{
    Problem problem;
    Course course;
    GradeRequest request = {0};
    const bool graded = course_find(&course, &problem) &&
                        read_request(arguments, &course, &request, &problem) &&
                        grade_class(&request, &problem);
    strings_free(&request.compare_with);
    course_free(&course);
    return graded ? EXIT_DONE : refuse(&problem);
}

const Command grade_command = {
    .name = "grade",
    .operands = "SHEET SUBMISSIONS",
    .summary = "grade a class, and write its marks, feedback and reports",
    .details =
        "Grades each submission on fresh cases, with its code confined. SUBMISSIONS is a folder of folders, "
        "git clones or archives, or a download from Moodle, Canvas or Gradescope, zipped or not; it is never "
        "changed. DIR gets grades.csv, the class page index.html, and a folder of feedback for each student. "
        "Run again, it grades only what is new or has changed, keeps using the roster, adjustments and "
        "teams, and lists the marks that have moved.",
    .audience = FOR_INSTRUCTORS,
    .options = {options},
    .run = grade,
};
