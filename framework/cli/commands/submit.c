/* `hooke submit`: packs a student's files for one sheet into a zip, and shows what they would score. */
#include "base/zip.h"
#include "cli/results_print.h"
#include "cli/workspace.h"
#include "host/fingerprint.h"
#include "platform/encoding.h"
#include "platform/files.h"

#include <stdio.h>

static const Option options[] = {
    {"--out", "FILE", "the zip to write (default: hooke-sheetSHEET.zip)", "-o"},
    {0},
};

/* Adds the file and the files that it includes, as paths relative to `assignments`. */
static void add_with_includes(Strings *files, const char *assignments, const char *file)
{
    const Path path = path_of("%s/%s", assignments, file);
    if (!file_exists(path.text))
        return;
    if (!strings_contain(files, file))
        strings_add(files, file);
    Text source = {0};
    Strings included = {0};
    read_as_utf8(path.text, &source, NULL);
    source_includes(path.text, &source, &included);
    FOR_EACH (char *const, header, &included)
        if (!strings_contain(files, *header + strlen(assignments) + 1))
            strings_add(files, *header + strlen(assignments) + 1);
    strings_free(&included);
    text_free(&source);
}

/* Lists the tasks' files, the headers in the sheet's folder, and whatever else those files include. */
static void list_files(Strings *files, const char *assignments, const Sheet *sheet)
{
    FOR_EACH (const Task, task, &sheet->tasks)
        add_with_includes(files, assignments, task->file);
    Strings names = {0};
    folder_list(path_of("%s/sheet%d", assignments, sheet->number).text, &names, NULL);
    FOR_EACH (char *const, name, &names)
        if (string_ends_with(*name, ".h") && (*name)[0] != '.')
            add_with_includes(files, assignments, path_of("sheet%d/%s", sheet->number, *name).text);
    strings_free(&names);
    strings_sort(files);
}

static bool write_zip(const Host *host, const Sheet *sheet, const char *path, Problem *problem)
{
    const Path assignments = path_absolute(host->sources.assignments.text);
    Strings files = {0};
    list_files(&files, assignments.text, sheet);
    Zip zip = {0};
    bool packed =
        files.count > 0 ||
        FAIL(problem, "%s/sheet%d has none of this sheet's files. `./hooke reset %d.1` brings back a stub.",
             path_for_user(assignments.text).text, sheet->number, sheet->number);
    FOR_EACH (char *const, file, &files) {
        Text contents = {0};
        packed = packed && file_read(path_of("%s/%s", assignments.text, *file).text, &contents, problem);
        zip_add(&zip, path_of("assignments/%s", *file).text, &contents, false);
        text_free(&contents);
    }
    Text bytes = {0};
    packed = packed && zip_finish(&zip, path, &bytes, problem) && file_write_text(path, &bytes, problem);
    text_free(&bytes);
    zip_free(&zip);
    strings_free(&files);
    return packed;
}

static bool submit(Workspace *workspace, const Arguments *arguments, Problem *problem)
{
    const Sheet *sheet = course_sheet_named(&workspace->course, operand(arguments, 0), problem);
    Path zip;
    if (sheet == NULL ||
        !option_output(arguments, path_of("hooke-sheet%d.zip", sheet->number).text, &zip, problem) ||
        !write_zip(&workspace->host, sheet, zip.text, problem))
        return false;
    CheckResults results = {0};
    results_add_sheet(&results, sheet);
    const bool checked = results_check_tasks(&results, &workspace->host, problem);
    if (checked) {
        print_tasks(&results, &workspace->host);
        print_total(&results);
        fflush(stdout);
    }
    results_free(&results);
    fprintf(stderr, "Upload %s. Grading runs the same checks on other cases.\n", zip.text);
    return checked;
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
    .audience = FOR_STUDENTS,
    .options = {options},
    .run = run,
};
