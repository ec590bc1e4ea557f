/* Two passes over the download: one to find its wrapper folders, one to unpack. Whatever is wrong
 * with an entry counts against the item that holds it, and the others go on. */
#include "grading/submissions/download.h"

#include "grading/submissions/gradescope.h"
#include "grading/submissions/names.h"
#include "platform/files.h"

static bool has_no_owner(const char *path)
{
    return path[0] == '/' || string_starts_with(path, "../") || string_is(path, "..");
}

/* The length of the folders at the start of the entry's path that could be wrappers, and that
 * `shared` starts with too, unless it is NULL. */
static size_t wrapper_length(const char *path, const char *shared)
{
    size_t length = 0;
    for (const char *slash = strchr(path, '/'); slash != NULL; slash = strchr(slash + 1, '/')) {
        const size_t end = (size_t)(slash - path) + 1;
        if (end > LONGEST_PATH || (shared != NULL && strncmp(path, shared, end) != 0))
            break;
        const Path part = path_of("%.*s", (int)(end - length - 1), path + length);
        Label label;
        if (string_is(part.text, "..") || label_from_moodle(part.text, &label))
            break;
        length = end;
    }
    return length;
}

static bool close_download(ArchiveReader *reader, const char *archive, Problem *problem)
{
    reader_close(reader);
    return !reader->damaged ||
           FAIL(problem,
                "cannot read %s as an archive: %s. Download it again, or give a folder of submissions.",
                archive, reader->damage.message);
}

static bool find_wrapper(const char *archive, Text *wrapper, Problem *problem)
{
    ArchiveReader reader;
    reader_open(&reader, archive);
    bool first = true;
    while (reader_next(&reader)) {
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

/* An item's entries mostly follow one another, so the search starts at the end. */
static DownloadItem *find_item(const DownloadItems *items, const char *name)
{
    for (size_t i = items->count; i > 0; i--)
        if (string_is(items->items[i - 1].name, name))
            return &items->items[i - 1];
    return NULL;
}

/* `path` is the entry's, from the item's name on. */
static bool unpack_entry(ArchiveReader *reader, const char *folder, const char *path, DownloadItem *item,
                         Problem *problem)
{
    const ArchiveEntry *entry = &reader->entry;
    const Path top = path_of("%s/%s", folder, item->name);
    if (entry->kind == ENTRY_FOLDER || strchr(path, '/') != NULL)
        folder_make(top.text, NULL);
    else
        file_write(top.text, "", 0, NULL);
    if (!entry_admit(entry, &item->usage, problem))
        return false;
    const bool wanted = is_source_name(path) || is_archive_name(path) || string_is(path, GRADESCOPE_LIST);
    if (entry->kind != ENTRY_FILE || !wanted || is_clutter(path))
        return true;
    const Path file = path_of("%s/%s", folder, path);
    folder_make(path_folder(file.text).text, NULL);
    return reader_save(reader, file.text, &item->usage, problem);
}

static void take_entry(ArchiveReader *reader, const char *folder, const char *path, DownloadItems *items,
                       Strings *warnings)
{
    const size_t length = strcspn(path, "/");
    if (has_no_owner(path) || length > LONGEST_NAME) {
        enum {
            MAX_TOLD = 20
        };
        if (warnings->count < MAX_TOLD)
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
        reader_open(&reader, archive);
        while (reader_next(&reader)) {
            const char *path = reader.entry.path;
            if (string_starts_with(path, text_string(&wrapper)))
                take_entry(&reader, folder, path + wrapper.length, items, warnings);
            else if (has_no_owner(path))
                take_entry(&reader, folder, path, items, warnings);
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
