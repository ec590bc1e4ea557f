/* Gathering the files that go into a student's zip. Their bytes are packed exactly as they were saved. */
#include "host/submission/pack.h"

#include "base/zip.h"
#include "host/submission/file_names.h"
#include "host/submission/helper_files.h"
#include "host/submission/report_folder.h"
#include "platform/encoding.h"
#include "platform/files.h"

static bool add_file(PackedFiles *files, const char *path, const char *place, Problem *problem)
{
    const Path name = path_of("assignments/%s", place);
    FOR_EACH (const PackedFile, file, files)
        if (string_is(file->name, name.text))
            return true;
    LIST_ADD(files, (PackedFile){.name = string_copy(name.text)});
    return file_read(path, &files->items[files->count - 1].bytes, problem);
}

static bool add_report(PackedFiles *files, const char *assignments, const Report *report, Problem *problem)
{
    ReportFolder folder = report_folder_read(assignments, report);
    bool added = report_folder_fits(&folder, problem);
    FOR_EACH (const ReportFile, file, &folder.files)
        added = added && add_file(files, path_of("%s/%s", folder.path.text, file->name).text,
                                  path_of("%s/%s", report->folder, file->name).text, problem);
    report_folder_free(&folder);
    return added;
}

static bool add_with_helpers(PackedFiles *files, const char *assignments, const char *place, Problem *problem)
{
    const Path path = path_absolute(path_of("%s/%s", assignments, place).text);
    if (!file_exists(path.text))
        return true;
    Text code = {0};
    read_as_utf8(path.text, &code, NULL);
    SourceFiles sources = follow_includes_on_disk(path.text, place, &code, "/");
    bool added = true;
    FOR_EACH (const SourceFile, source, &sources)
        added = added && add_file(files, source->path, source->place, problem);
    source_files_free(&sources);
    text_free(&code);
    return added;
}

static int by_name(const void *first, const void *second)
{
    return strcmp(((const PackedFile *)first)->name, ((const PackedFile *)second)->name);
}

bool pack_sheet(PackedFiles *files, const char *assignments, const Sheet *sheet, Problem *problem)
{
    const Path folder = path_of("%s/sheet%d", assignments, sheet->number);
    bool packed = true;
    FOR_EACH (const Task, task, &sheet->tasks)
        packed = packed && add_with_helpers(files, assignments, task->file, problem);
    Strings names = {0};
    folder_list(folder.text, &names, NULL);
    FOR_EACH (char *const, name, &names)
        if (packed && string_ends_with(*name, ".h") && !is_clutter(*name))
            packed = add_with_helpers(files, assignments, path_of("sheet%d/%s", sheet->number, *name).text,
                                      problem);
    strings_free(&names);
    FOR_EACH (const Report, report, &sheet->reports)
        packed = packed && add_report(files, assignments, report, problem);
    if (!packed)
        return false;
    if (files->count == 0)
        return FAIL(problem, "%s has none of this sheet's files. `./hooke reset %d.1` brings back a stub.",
                    path_for_user(folder.text).text, sheet->number);
    qsort(files->items, files->count, sizeof *files->items, by_name);
    return true;
}

bool packed_files_write_zip(const PackedFiles *files, const char *path, Problem *problem)
{
    Zip zip = {0};
    FOR_EACH (const PackedFile, file, files)
        zip_add(&zip, file->name, &file->bytes, false);
    Text bytes = {0};
    const bool written = zip_finish(&zip, path, &bytes, problem) && file_write_text(path, &bytes, problem);
    text_free(&bytes);
    zip_free(&zip);
    return written;
}

void packed_files_free(PackedFiles *files)
{
    FOR_EACH (PackedFile, file, files) {
        free(file->name);
        text_free(&file->bytes);
    }
    LIST_FREE(files);
}
