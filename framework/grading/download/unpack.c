/* Unpacking a download. It is read twice: once to find its wrapper folders, which are those that contain
 * everything else, and once to unpack it. A bad entry only counts against the top-level item that contains
 * it, and the other items are still unpacked. */
#include "grading/download/unpack.h"

#include "grading/download/gradescope.h"
#include "grading/download/lms_names.h"
#include "grading/submissions/report_names.h"
#include "platform/files.h"

#include <errno.h>

/* A path that leads outside the download belongs to no student's item. */
static bool has_no_owner(const char *path)
{
    return path[0] == '/' || string_starts_with(path, "../") || string_is(path, "..");
}

/* Whether the path is like "assignments/sheet3/spring.c". Such folders are no wrappers: they show that the
 * archive is one student's work. */
static bool is_task_file(const char *path)
{
    static const char start[] = "assignments/sheet";
    if (!string_starts_with(path, start))
        return false;
    const char *name = path + strlen(start) + strspn(path + strlen(start), "0123456789");
    LmsName parsed;
    return name[0] == '/' && strchr(name + 1, '/') == NULL && is_source_name(name) &&
           !parse_moodle_name(name + 1, &parsed) && !parse_canvas_name(name + 1, &parsed);
}

/* The length of the leading folders of `path` that could be wrappers. If `shared` is not NULL, it must
 * start with the same folders. */
static size_t wrapper_length(const char *path, const char *shared)
{
    size_t length = 0;
    for (const char *slash = strchr(path, '/'); slash != NULL; slash = strchr(slash + 1, '/')) {
        const size_t end = (size_t)(slash - path) + 1;
        if (end > MAX_PATH_LENGTH || (shared != NULL && strncmp(path, shared, end) != 0))
            break;
        const Path part = path_of("%.*s", (int)(end - length - 1), path + length);
        LmsName parsed;
        if (string_is(part.text, "..") || parse_moodle_name(part.text, &parsed) ||
            is_task_file(path + length))
            break;
        length = end;
    }
    return length;
}

static bool close_download(ArchiveReader *reader, const char *archive, Problem *problem)
{
    archive_reader_close(reader);
    return reader->fault == ARCHIVE_SOUND || archive_reader_explain(reader, archive, problem);
}

static bool find_wrapper(const char *archive, Text *wrapper, Problem *problem)
{
    ArchiveReader reader;
    archive_reader_open(&reader, archive);
    bool first = true;
    while (archive_reader_next(&reader)) {
        const char *path = reader.entry.path;
        if (reader.entry.kind == ENTRY_FOLDER && (first || string_starts_with(text_string(wrapper), path)))
            continue;
        if (is_clutter(path) || has_no_owner(path))
            continue;
        if (first)
            text_add(wrapper, path);
        text_cut(wrapper, wrapper_length(path, first ? NULL : text_string(wrapper)));
        first = false;
    }
    return close_download(&reader, archive, problem);
}

/* The entries of an item usually follow one another, so the search starts at the end. */
static DownloadItem *find_item(const DownloadItems *items, const char *name)
{
    for (size_t i = items->count; i > 0; i--)
        if (string_is(items->items[i - 1].name, name))
            return &items->items[i - 1];
    return NULL;
}

/* Even an item with nothing to grade must exist, so that its student gets a row. */
static void make_item(ArchiveReader *reader, const char *item_path, bool is_folder)
{
    if (folder_exists(item_path) || file_exists(item_path) ||
        (is_folder ? folder_make(item_path, NULL) : file_write(item_path, "", 0, NULL)) ||
        errno == ENAMETOOLONG)
        return;
    reader->fault = ARCHIVE_MACHINE_FAILURE;
    problem_set(&reader->reason, "writing to the temporary folder failed");
}

static void record_failure(ArchiveReader *reader, DownloadItem *item, Problem *refusal)
{
    if (reader->fault == ARCHIVE_UNSUPPORTED) {
        Problem problem;
        archive_reader_explain(reader, path_name(reader->file), &problem);
        item->unreadable = string_copy(problem.message);
        return;
    }
    if (reader->fault == ARCHIVE_DAMAGED)
        problem_set(refusal, "%s is damaged (%s)", reader->entry.path, reader->reason.message);
    item->refusal = string_copy(refusal->message);
}

/* `path` is the entry's path without the wrapper folders, so it starts with the item's name. */
static void unpack_entry(ArchiveReader *reader, const char *folder, UnpackScope scope, const char *path,
                         DownloadItem *item)
{
    const ArchiveEntry *entry = &reader->entry;
    Problem refusal = {""};
    if (!limits_admit_entry(entry, &item->usage, &refusal)) {
        record_failure(reader, item, &refusal);
        return;
    }
    /* Most files that could be helpers are not, so it is no error if one of them is damaged. */
    const bool needed = is_source_name(path) || is_archive_name(path) || string_is(path, GRADESCOPE_METADATA);
    const bool wanted = needed || (could_be_helper(path) && entry->size <= MAX_SOURCE_FILE_BYTES) ||
                        (scope == UNPACK_CODE_AND_REPORTS && could_be_report_file(path));
    if (entry->kind != ENTRY_FILE || !wanted || is_clutter(path))
        return;
    const Path file = path_of("%s/%s", folder, path);
    folder_make(path_folder(file.text).text, NULL);
    if (!archive_reader_save(reader, file.text, &item->usage, &refusal) && needed)
        record_failure(reader, item, &refusal);
}

static void handle_entry(ArchiveReader *reader, const char *folder, UnpackScope scope, const char *path,
                         DownloadItems *items, Strings *warnings)
{
    const size_t length = strcspn(path, "/");
    if (has_no_owner(path) || length > MAX_NAME_LENGTH) {
        enum {
            MAX_WARNINGS = 20
        };
        if (warnings->count < MAX_WARNINGS)
            strings_printf(warnings,
                           "The download's entry %s was refused: its path is too long or leads outside.",
                           path);
        return;
    }
    const Path name = path_of("%.*s", (int)length, path);
    if (length == 0 || string_is(name.text, ".") || is_clutter(name.text))
        return;
    DownloadItem *item = find_item(items, name.text);
    if (item == NULL) {
        LIST_ADD(items, (DownloadItem){.name = string_copy(name.text)});
        item = &items->items[items->count - 1];
    }
    make_item(reader, path_of("%s/%s", folder, item->name).text,
              reader->entry.kind == ENTRY_FOLDER || path[length] == '/');
    if (reader->fault == ARCHIVE_SOUND && item->refusal == NULL && item->unreadable == NULL)
        unpack_entry(reader, folder, scope, path, item);
    /* In a zip, the entries after a faulty one can still be read. */
    if (reader->fault != ARCHIVE_MACHINE_FAILURE)
        reader->fault = ARCHIVE_SOUND;
}

bool download_unpack(const char *archive, const char *folder, UnpackScope scope, DownloadItems *items,
                     Strings *warnings, Problem *problem)
{
    Text wrapper = {0};
    bool unpacked = folder_make(folder, problem) && find_wrapper(archive, &wrapper, problem);
    if (unpacked) {
        ArchiveReader reader;
        archive_reader_open(&reader, archive);
        while (archive_reader_next(&reader)) {
            const char *path = reader.entry.path;
            if (string_starts_with(path, text_string(&wrapper)))
                handle_entry(&reader, folder, scope, path + wrapper.length, items, warnings);
            else if (has_no_owner(path))
                handle_entry(&reader, folder, scope, path, items, warnings);
        }
        unpacked = close_download(&reader, archive, problem);
    }
    text_free(&wrapper);
    return unpacked;
}

const DownloadItem *download_item(const DownloadItems *items, const char *name)
{
    return find_item(items, name);
}

void download_items_free(DownloadItems *items)
{
    FOR_EACH (DownloadItem, item, items) {
        free(item->name);
        free(item->refusal);
        free(item->unreadable);
    }
    LIST_FREE(items);
}
