/* `hooke handout`: writes a student's copy of the course, or adds the next sheet to an existing copy. */
#include "cli/commands/handout.h"

#include "cli/workspace.h"
#include "grading/handout/file_lists.h"
#include "grading/handout/write_handout.h"
#include "host/recording/record.h"

#include <stdio.h>

const Option answer_options[] = {
    {"--after", "SHEETS", "for sheets 9 and up: those of them that were set before, such as 11,9", NULL},
    {"--no-answers", NULL, "leave out the answers to the earlier sheets too", NULL},
    {"--hold-back", "SHEETS", "leave out the answers to these, such as 3 or 2,3, until --release", NULL},
    {"--release", "SHEETS", "give the answers to these, which were held back", NULL},
    {0},
};

bool read_handout_plan(HandoutPlan *plan, const Course *course, const Arguments *arguments, Problem *problem)
{
    *plan = (HandoutPlan){.course = course,
                          .sheet = course_sheet_named(course, operand(arguments, 0), problem),
                          .folder = operand(arguments, 1),
                          .earlier_answers = !option_given(arguments, "--no-answers")};
    Strings to_hold = option_values(arguments, "--hold-back");
    Strings to_release = option_values(arguments, "--release");
    Strings set_before = option_values(arguments, "--after");
    const bool read = plan->sheet != NULL && plan_electives(plan, &set_before, problem) &&
                      plan_held_back(plan, &to_hold, &to_release, problem);
    strings_free(&set_before);
    strings_free(&to_hold);
    strings_free(&to_release);
    return read;
}

static void list_files(const char *heading, const Strings *files)
{
    if (files->count > 0)
        fprintf(stderr, "%s\n", heading);
    FOR_EACH (char *const, file, files)
        fprintf(stderr, "  %s\n", *file);
}

static void report(const Manifest *manifest, const HandoutPlan *plan, const EditedFiles *edited)
{
    plan_print(plan, "Students start with its README.md.");
    manifest_print_warnings(manifest);
    list_files("These answers were in the copy, and have been removed.\n"
               "If it was published with them, students may have them already, and git's history still does.",
               &edited->withdrawn);
    list_files("These files were edited there and are kept, though the course has another version.\n"
               "To get it, move the file away and run this again.",
               &edited->kept);
    Strings answers = {0};
    find_possible_answers(manifest, plan->folder, &answers);
    list_files("These files were edited or added there, and may hold answers.\n"
               "Before you publish the folder, move them away and run this again.",
               &answers);
    strings_free(&answers);
}

static bool hand_out(Workspace *workspace, const Arguments *arguments, Problem *problem)
{
    HandoutPlan plan;
    Manifest manifest = {0};
    EditedFiles edited = {0};
    const bool done = read_handout_plan(&plan, &workspace->course, arguments, problem) &&
                      record_course(&workspace->course, false, problem) &&
                      manifest_for_handout(&manifest, &workspace->host, &plan, problem) &&
                      write_handout(&manifest, plan.sheet->number, plan.folder, &edited, problem);
    if (done)
        report(&manifest, &plan, &edited);
    list_files("The framework has been reorganised, so the files that were edited or added in it would no "
               "longer build.\n"
               "They were moved, unchanged, to these places in the copy:",
               &edited.set_aside);
    edited_files_free(&edited);
    manifest_free(&manifest);
    return done;
}

static ExitStatus run(const Arguments *arguments)
{
    Workspace workspace;
    Problem problem;
    const bool done =
        workspace_open(&workspace, arguments, &problem) && hand_out(&workspace, arguments, &problem);
    workspace_close(&workspace);
    return done ? EXIT_DONE : refuse(&problem);
}

const Command handout_command = {
    .name = "handout",
    .operands = "SHEET DIR",
    .summary = "write a student's copy, without this sheet's answers",
    .details =
        "Writes a student's copy of the course up to SHEET into DIR, with no answer to that sheet or a "
        "later one. Run on an existing copy, it adds the new sheet and keeps every edited file. Sheets 9 and "
        "up can come in any order: a copy has only those that it was given before, or that --after names.",
    .audience = FOR_INSTRUCTORS,
    .options = {answer_options},
    .run = run,
};
