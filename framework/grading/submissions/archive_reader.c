/* Reading archives with libarchive. We never let libarchive write to disk, so an entry cannot choose where
 * it is saved. */
#include "grading/submissions/archive_reader.h"

#include "grading/charset.h"

#include <archive.h>
#include <archive_entry.h>
#include <errno.h>
#include <stdio.h>

enum {
    BLOCK_SIZE = 1 << 16
};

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

void archive_reader_open(ArchiveReader *reader, const char *path)
{
    *reader = (ArchiveReader){.archive = archive_read_new(), .locale_before = utf8_names_begin()};
    /* The formats are listed one by one, because some others, such as mtree, can name further files to
     * read. */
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

bool archive_reader_next(ArchiveReader *reader)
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

static bool copy_bytes(ArchiveReader *reader, FILE *file, LimitUsage *usage, Problem *problem)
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
        if (!limits_add_bytes(usage, count - counted, problem))
            return false;
        counted = counted > count ? counted - count : 0;
        if (fwrite(block, 1, (size_t)count, file) != (size_t)count)
            return cannot_unpack(reader, problem);
    }
}

bool archive_reader_save(ArchiveReader *reader, const char *path, LimitUsage *usage, Problem *problem)
{
    FILE *file = fopen(path, "wb");
    if (file == NULL)
        return cannot_unpack(reader, problem);
    const bool copied = copy_bytes(reader, file, usage, problem);
    return fclose(file) == 0 ? copied : cannot_unpack(reader, problem);
}

void archive_reader_close(ArchiveReader *reader)
{
    archive_read_free(reader->archive);
    free(reader->path);
    utf8_names_end(reader->locale_before);
}
