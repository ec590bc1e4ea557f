/* `hooke submit`: packs a student's files for one sheet into a zip, and shows what that zip would score. */
#include "cli/results_print.h"
#include "cli/workspace.h"
#include "host/submission/prediction.h"

#include <stdio.h>

static const Option options[] = {
    {"--out", "FILE", "the zip to write (default: hooke-sheetSHEET.zip)", "-o"},
    {"--json", NULL, "print the prediction as one JSON object", NULL},
    {0},
};

static void list_remarks(const Prediction *prediction, Strings *remarks)
{
    if (prediction->notes.needs_review)
        FOR_EACH (char *const, note, &prediction->notes.lines)
            strings_printf(remarks, "The grader will note: %s", *note);
    strings_add_all(remarks, (const char *const *)prediction->differences.items);
}

static void print_as_text(const CheckResults *results, const Host *host, const Strings *remarks)
{
    print_tasks(results, host);
    print_total(results);
    fflush(stdout);
    FOR_EACH (char *const, remark, remarks)
        fprintf(stderr, "\n%s\n", *remark);
    if (remarks->count > 0)
        fputc('\n', stderr);
}

static bool print_prediction(Host *host, const Sheet *sheet, const PackedFiles *packed, bool json,
                             Problem *problem)
{
    Prediction prediction;
    Strings remarks = {0};
    const bool predicted = prediction_open(&prediction, host, sheet, packed, problem);
    list_remarks(&prediction, &remarks);
    if (predicted && json)
        print_json(&prediction.results, &remarks);
    else if (predicted)
        print_as_text(&prediction.results, host, &remarks);
    strings_free(&remarks);
    prediction_close(&prediction);
    return predicted;
}

static bool submit(Workspace *workspace, const Arguments *arguments, Problem *problem)
{
    const Sheet *sheet = course_sheet_named(&workspace->course, operand(arguments, 0), problem);
    Path zip;
    PackedFiles packed = {0};
    const bool written =
        sheet != NULL &&
        option_output(arguments, path_of("hooke-sheet%d.zip", sheet->number).text, &zip, problem) &&
        pack_sheet(&packed, workspace->host.sources.assignments.text, sheet, problem) &&
        packed_files_write_zip(&packed, zip.text, problem);
    const bool predicted = written && print_prediction(&workspace->host, sheet, &packed,
                                                       option_given(arguments, "--json"), problem);
    if (written)
        fprintf(stderr, "Upload %s. Grading runs the same checks on other cases.\n", zip.text);
    packed_files_free(&packed);
    return predicted;
}

static ExitStatus run(const Arguments *arguments)
{
    Workspace workspace;
    Problem problem;
    const bool done =
        workspace_open(&workspace, arguments, &problem) && submit(&workspace, arguments, &problem);
    workspace_close(&workspace);
    return done ? EXIT_DONE : refuse(&problem);
}

const Command submit_command = {
    .name = "submit",
    .operands = "SHEET",
    .summary = "pack a sheet's files for upload, and say what they would score",
    .details = "The zip has your answers, the files of your own that they include, and the files in the "
               "folder of any report, up to 100 files and 50 MB for each.",
    .audience = FOR_STUDENTS,
    .options = {options},
    .run = run,
};
