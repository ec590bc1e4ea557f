/* The uploads are walked twice. The first walk only looks at names, to find the copies of the course, whose
 * own pictures and documents belong to no report. The second saves the files. */
#include "grading/submissions/report_files.h"

#include "grading/submissions/report_names.h"
#include "grading/submissions/walk_uploads.h"
#include "host/submission/course_files.h"
#include "host/submission/report_folder.h"
#include "platform/files.h"

/* Twice what `submit` packs, which leaves room for files that were uploaded beside its zip. */
enum {
    MAX_SAVED_FILES = 2 * MAX_REPORT_FILES,
    MAX_SAVED_MEGABYTES = 2 * MAX_REPORT_MEGABYTES
};

typedef struct Saving {
    const Sheet *sheet;
    const char *folder;
    Strings copies;
    Intake intake;
    size_t files;
    int64_t bytes;
    Strings empty;
    Strings over_limit;
} Saving;

static Path folder_of_report(const Report *report)
{
    return path_of("reports/%s", report->id);
}

static bool look_for_copies(void *context, const char *shown)
{
    Saving *saving = context;
    add_course_copies(&saving->copies, shown);
    return false;
}

static bool is_in_a_report(void *context, const char *shown)
{
    const Saving *saving = context;
    FOR_EACH (const Report, report, &saving->sheet->reports)
        if (path_in_report(saving->sheet, report, shown, &saving->copies) != NULL)
            return true;
    return false;
}

static bool file_holds(const char *path, const Text *bytes)
{
    Text other = {0};
    const bool same = file_size(path) == (int64_t)bytes->length && file_read(path, &other, NULL) &&
                      text_equals(&other, bytes);
    text_free(&other);
    return same;
}

static bool has_file_in_its_way(const char *path)
{
    Path folder = path_folder(path);
    while (!folder_exists(folder.text) && !file_exists(folder.text))
        folder = path_folder(folder.text);
    return file_exists(folder.text);
}

/* A file that was handed in twice is saved once. A different one of the same name gets a number. */
static bool save_once(const char *folder, const char *name, const Text *bytes, Problem *problem)
{
    for (int copy = 1;; copy++) {
        Path path = path_of("%s/%s", folder, safe_report_path(name, copy).text);
        if (has_file_in_its_way(path.text))
            path = path_of("%s/%s", folder, path_name(path.text));
        if (file_holds(path.text, bytes))
            return true;
        if (!file_exists(path.text) && !folder_exists(path.text))
            return folder_make(path_folder(path.text).text, problem) &&
                   file_write_text(path.text, bytes, problem);
    }
}

static bool has_room_for(const Saving *saving, int64_t size)
{
    const size_t reports = saving->sheet->reports.count;
    return saving->files < MAX_SAVED_FILES * reports &&
           saving->bytes + size <= (int64_t)reports * MAX_SAVED_MEGABYTES * MEGABYTE;
}

static bool save_file(void *context, const char *path, const char *shown)
{
    Saving *saving = context;
    const int64_t size = file_size(path);
    if (size == 0 || !has_room_for(saving, size)) {
        strings_add(size == 0 ? &saving->empty : &saving->over_limit, shown);
        return true;
    }
    saving->files++;
    saving->bytes += size;
    Text bytes = {0};
    bool saved = file_read(path, &bytes, &saving->intake.failure);
    FOR_EACH (const Report, report, &saving->sheet->reports) {
        const char *name = path_in_report(saving->sheet, report, shown, &saving->copies);
        const Path folder = path_of("%s/%s", saving->folder, folder_of_report(report).text);
        saved = saved && (name == NULL || save_once(folder.text, name, &bytes, &saving->intake.failure));
    }
    text_free(&bytes);
    return saved;
}

static void note_left_out(const Strings *files, const char *reason, Notes *notes)
{
    Text named = join_first_few(files);
    if (files->count > 0)
        NOTE_FOR_REVIEW(notes, "Left out of the report, %s: %s.", reason, text_string(&named));
    text_free(&named);
}

static void note_what_is_missing(const Saving *saving, Notes *notes)
{
    note_left_out(&saving->empty, "as there is nothing in them", notes);
    note_left_out(
        &saving->over_limit,
        path_of("as over the limit of %d files or %d MB", MAX_SAVED_FILES, MAX_SAVED_MEGABYTES).text, notes);
    FOR_EACH (const Report, report, &saving->sheet->reports)
        if (!folder_exists(path_of("%s/%s", saving->folder, folder_of_report(report).text).text))
            NOTE(notes, "%s: no file was handed in for this report.", report->id);
}

/* What the walk itself notes or refuses is dropped here, because reading the source files has noted it. */
static bool walk(Saving *saving, const Student *student, const char *scratch, const UploadVisitor *visitor)
{
    saving->intake.usage = (LimitUsage){0};
    const bool walked = walk_uploads(student, scratch, visitor, &saving->intake);
    strings_free(&saving->intake.notes.lines);
    return walked;
}

bool save_report_files(const Sheet *sheet, const Student *student, const char *scratch, const char *folder,
                       Notes *notes, Problem *problem)
{
    if (sheet->reports.count == 0)
        return true;
    Saving saving = {.sheet = sheet, .folder = folder};
    const UploadVisitor looking = {look_for_copies, NULL, &saving, sheet};
    const UploadVisitor keeping = {is_in_a_report, save_file, &saving, sheet};
    const bool readable = walk(&saving, student, scratch, &looking);
    if (saving.intake.failure.message[0] == '\0')
        folder_remove(path_of("%s/reports", folder).text);
    if (readable && walk(&saving, student, scratch, &keeping))
        note_what_is_missing(&saving, notes);
    strings_free(&saving.copies);
    strings_free(&saving.empty);
    strings_free(&saving.over_limit);
    return saving.intake.failure.message[0] == '\0' || FAIL(problem, "%s", saving.intake.failure.message);
}

Strings list_report_files(const Report *report, const char *folder)
{
    const Path own = folder_of_report(report);
    const Path whole = path_of("%s/%s", folder, own.text);
    Strings names = {0};
    if (folder_exists(whole.text))
        folder_list_deep(whole.text, &names, NULL);
    Strings paths = {0};
    FOR_EACH (char *const, name, &names)
        strings_printf(&paths, "%s/%s", own.text, *name);
    strings_free(&names);
    return paths;
}
