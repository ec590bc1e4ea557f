/* `hooke handout`: writes a student's copy of the course, or adds the next sheet to an existing copy. */
#include "cli/workspace.h"
#include "grading/handout/file_lists.h"
#include "grading/handout/write_handout.h"
#include "host/recording/record.h"

#include <stdio.h>

static const Option options[] = {
    {"--no-answers", NULL, "leave out the answers to the earlier sheets too", NULL},
    {0},
};

static void list_files(const char *heading, const Strings *files)
{
    if (files->count > 0)
        fprintf(stderr, "%s\n", heading);
    FOR_EACH (char *const, file, files)
        fprintf(stderr, "  %s\n", *file);
}

static void report(const Manifest *manifest, const char *folder, int sheet, bool earlier_answers,
                   const Strings *kept)
{
    fprintf(stderr, "%s holds the course up to sheet %d, with %s. Students start with its README.md.\n",
            folder, sheet, earlier_answers && sheet > 1 ? "the answers to the earlier sheets" : "no answers");
    list_files("These files were edited there and are kept, though the course has another version.\n"
               "To get it, move the file away and run this again.",
               kept);
    Strings answers = {0};
    find_possible_answers(manifest, folder, &answers);
    list_files("These files were edited or added there, and may hold answers.\n"
               "Before you publish the folder, move them away and run this again.",
               &answers);
    strings_free(&answers);
}

static bool hand_out(Workspace *workspace, const Arguments *arguments, Problem *problem)
{
    const Sheet *sheet = course_sheet_named(&workspace->course, operand(arguments, 0), problem);
    if (sheet == NULL)
        return false;
    const char *folder = operand(arguments, 1);
    const bool earlier_answers = !option_given(arguments, "--no-answers");
    Manifest manifest = {0};
    EditedFiles edited = {0};
    const bool done =
        record_course(&workspace->course, false, problem) &&
        manifest_for_handout(&manifest, &workspace->host, sheet->number, earlier_answers, problem) &&
        write_handout(&manifest, sheet->number, folder, &edited, problem);
    if (done)
        report(&manifest, folder, sheet->number, earlier_answers, &edited.kept);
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
        "later one. Run on an existing copy, it adds the new sheet and keeps every edited file.",
    .audience = FOR_INSTRUCTORS,
    .options = {options},
    .run = run,
};
