/* libarchive only reads here. It never writes to the disk, so no entry decides where it lands. */
#include "grading/submissions/entries.h"

#include "grading/charset.h"
#include "grading/submissions/names.h"

#include <archive.h>
#include <archive_entry.h>
#include <errno.h>
#include <stdio.h>

enum {
    BLOCK_SIZE = 1 << 16
};

static bool leads_outside(const char *path)
{
    return path[0] == '/' || string_is(path, "..") || string_starts_with(path, "../") ||
           string_ends_with(path, "/..") || strstr(path, "/../") != NULL;
}

static bool count_bytes(Usage *usage, int64_t bytes, Problem *problem)
{
    if (bytes > MAX_UNPACKED_BYTES - usage->bytes)
        return FAIL(problem, "its unpacked size is over the limit of %d MB", MAX_UNPACKED_BYTES / MEGABYTE);
    usage->bytes += bytes > 0 ? bytes : 0;
    return true;
}

bool entry_admit(const ArchiveEntry *entry, Usage *usage, Problem *problem)
{
    if (++usage->entries > MAX_ENTRIES)
        return FAIL(problem, "it has more than the limit of %d entries", MAX_ENTRIES);
    if (strlen(entry->path) > LONGEST_PATH)
        return FAIL(problem, "it holds a path longer than the limit of %d bytes", LONGEST_PATH);
    if (leads_outside(entry->path))
        return FAIL(problem, "the path of the entry %s leads outside it (by \"..\" or a leading \"/\")",
                    entry->path);
    if (entry->kind == ENTRY_LINK && !is_clutter(entry->path) &&
        (leads_outside(entry->target) || is_source_name(entry->path) || is_archive_name(entry->path)))
        return FAIL(problem, "%s is a link, and links are not followed", entry->path);
    return count_bytes(usage, entry->size, problem);
}

locale_t utf8_names_begin(void)
{
    static const char *const names[] = {"C.UTF-8", "en_US.UTF-8", "UTF-8"};
    static locale_t utf8;
    for (size_t i = 0; i < COUNT_OF(names) && utf8 == (locale_t)0; i++)
        utf8 = newlocale(LC_CTYPE_MASK, names[i], (locale_t)0);
    return uselocale(utf8);
}

void utf8_names_end(locale_t before)
{
    uselocale(before);
}

static bool note_damage(ArchiveReader *reader)
{
    const char *reason = archive_error_string(reader->archive);
    char *line = decode_name(reason != NULL ? reason : "it ends too early", WINDOWS_TEXT);
    problem_set(&reader->damage, "%s", string_trim(line));
    free(line);
    reader->damaged = true;
    return false;
}

void reader_open(ArchiveReader *reader, const char *path)
{
    *reader = (ArchiveReader){.archive = archive_read_new(), .locale_before = utf8_names_begin()};
    /* Not all formats: some, such as mtree, name other files to be read. */
    archive_read_support_format_zip(reader->archive);
    archive_read_support_format_tar(reader->archive);
    archive_read_support_format_7zip(reader->archive);
    archive_read_support_format_rar(reader->archive);
    archive_read_support_format_rar5(reader->archive);
    archive_read_support_filter_gzip(reader->archive);
    archive_read_support_filter_bzip2(reader->archive);
    archive_read_support_filter_xz(reader->archive);
    archive_read_support_filter_zstd(reader->archive);
    if (archive_read_open_filename(reader->archive, path, BLOCK_SIZE) != ARCHIVE_OK)
        note_damage(reader);
}

static void describe_entry(ArchiveReader *reader, struct archive_entry *header)
{
    const char *stored = archive_entry_pathname(header);
    free(reader->path);
    reader->path = decode_name(stored != NULL ? stored : "(no name)", WINDOWS_ZIP_NAMES);
    for (char *slash = strchr(reader->path, '\\'); slash != NULL; slash = strchr(slash, '\\'))
        *slash = '/';
    ArchiveEntry *entry = &reader->entry;
    *entry = (ArchiveEntry){.path = reader->path, .kind = ENTRY_OTHER, .size = archive_entry_size(header)};
    while (string_starts_with(entry->path, "./"))
        entry->path += 1 + strspn(entry->path + 1, "/");

    const char *symbolic = archive_entry_symlink(header);
    const char *hard = archive_entry_hardlink(header);
    entry->target = symbolic != NULL ? symbolic : hard != NULL ? hard : "";
    if (hard != NULL || archive_entry_filetype(header) == AE_IFLNK)
        entry->kind = ENTRY_LINK;
    else if (archive_entry_filetype(header) == AE_IFDIR)
        entry->kind = ENTRY_FOLDER;
    else if (archive_entry_filetype(header) == AE_IFREG)
        entry->kind = ENTRY_FILE;
}

bool reader_next(ArchiveReader *reader)
{
    if (reader->damaged)
        return false;
    struct archive_entry *header = NULL;
    const int status = archive_read_next_header(reader->archive, &header);
    if (status == ARCHIVE_EOF)
        return false;
    if (status != ARCHIVE_OK && status != ARCHIVE_WARN)
        return note_damage(reader);
    describe_entry(reader, header);
    return true;
}

static bool cannot_unpack(const ArchiveReader *reader, Problem *problem)
{
    return FAIL(problem, "%s cannot be unpacked (%s)", reader->entry.path, strerror(errno));
}

static bool copy_bytes(ArchiveReader *reader, FILE *file, Usage *usage, Problem *problem)
{
    int64_t counted = reader->entry.size > 0 ? reader->entry.size : 0;
    for (;;) {
        char block[BLOCK_SIZE];
        const la_ssize_t count = archive_read_data(reader->archive, block, sizeof block);
        if (count == 0)
            return true;
        if (count < 0) {
            note_damage(reader);
            return FAIL(problem, "%s is damaged (%s)", reader->entry.path, reader->damage.message);
        }
        if (!count_bytes(usage, count - counted, problem))
            return false;
        counted = counted > count ? counted - count : 0;
        if (fwrite(block, 1, (size_t)count, file) != (size_t)count)
            return cannot_unpack(reader, problem);
    }
}

bool reader_save(ArchiveReader *reader, const char *path, Usage *usage, Problem *problem)
{
    FILE *file = fopen(path, "wb");
    if (file == NULL)
        return cannot_unpack(reader, problem);
    const bool copied = copy_bytes(reader, file, usage, problem);
    return fclose(file) == 0 ? copied : cannot_unpack(reader, problem);
}

void reader_close(ArchiveReader *reader)
{
    archive_read_free(reader->archive);
    free(reader->path);
    utf8_names_end(reader->locale_before);
}
