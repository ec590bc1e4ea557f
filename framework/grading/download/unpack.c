/* Unpacking a download. It is read twice: once to find its wrapper folders, which are those that contain
 * everything else, and once to unpack it. A bad entry only counts against the top-level item that contains
 * it, and the other items are still unpacked. */
#include "grading/download/unpack.h"

#include "grading/download/gradescope.h"
#include "grading/download/lms_names.h"
#include "platform/files.h"

/* A path that leads outside the download belongs to no student's item. */
static bool has_no_owner(const char *path)
{
    return path[0] == '/' || string_starts_with(path, "../") || string_is(path, "..");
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
        if (string_is(part.text, "..") || parse_moodle_name(part.text, &parsed))
            break;
        length = end;
    }
    return length;
}

static bool close_download(ArchiveReader *reader, const char *archive, Problem *problem)
{
    archive_reader_close(reader);
    return !reader->damaged ||
           FAIL(problem,
                "cannot read %s as an archive: %s. Download it again, or give a folder of submissions.",
                archive, reader->damage.message);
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

/* `path` is the entry's path without the wrapper folders, so it starts with the item's name. */
static bool unpack_entry(ArchiveReader *reader, const char *folder, const char *path, DownloadItem *item,
                         Problem *problem)
{
    const ArchiveEntry *entry = &reader->entry;
    const Path item_path = path_of("%s/%s", folder, item->name);
    if (entry->kind == ENTRY_FOLDER || strchr(path, '/') != NULL)
        folder_make(item_path.text, NULL);
    else
        file_write(item_path.text, "", 0, NULL);
    if (!limits_admit_entry(entry, &item->usage, problem))
        return false;
    const bool wanted = is_source_name(path) || is_archive_name(path) || string_is(path, GRADESCOPE_METADATA);
    if (entry->kind != ENTRY_FILE || !wanted || is_clutter(path))
        return true;
    const Path file = path_of("%s/%s", folder, path);
    folder_make(path_folder(file.text).text, NULL);
    return archive_reader_save(reader, file.text, &item->usage, problem);
}

static void handle_entry(ArchiveReader *reader, const char *folder, const char *path, DownloadItems *items,
                         Strings *warnings)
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
    Problem refusal;
    if (item->refusal == NULL && !unpack_entry(reader, folder, path, item, &refusal))
        item->refusal = string_copy(refusal.message);
    reader->damaged = false; /* in a zip, the entries after a damaged one can still be read */
}

bool download_unpack(const char *archive, const char *folder, DownloadItems *items, Strings *warnings,
                     Problem *problem)
{
    Text wrapper = {0};
    bool unpacked = folder_make(folder, problem) && find_wrapper(archive, &wrapper, problem);
    if (unpacked) {
        ArchiveReader reader;
        archive_reader_open(&reader, archive);
        while (archive_reader_next(&reader)) {
            const char *path = reader.entry.path;
            if (string_starts_with(path, text_string(&wrapper)))
                handle_entry(&reader, folder, path + wrapper.length, items, warnings);
            else if (has_no_owner(path))
                handle_entry(&reader, folder, path, items, warnings);
        }
        unpacked = close_download(&reader, archive, problem);
    }
    text_free(&wrapper);
    return unpacked;
}

const char *download_refusal(const DownloadItems *items, const char *name)
{
    const DownloadItem *item = find_item(items, name);
    return item != NULL ? item->refusal : NULL;
}

void download_items_free(DownloadItems *items)
{
    FOR_EACH (DownloadItem, item, items) {
        free(item->name);
        free(item->refusal);
    }
    LIST_FREE(items);
}
