/* Making submissions, and reading their grades. */
#include "classroom.h"

#include "base/random.h"
#include "grading/roster/table.h"
#include "grading/submissions/archive_reader.h"

#include <archive.h>
#include <archive_entry.h>
#include <stdarg.h>
#include <stdio.h>
#include <sys/stat.h>
#include <unistd.h>

const char *formatted(const char *format, ...)
{
    static Strings kept;
    static char buffer[1 << 16];
    va_list arguments;
    va_start(arguments, format);
    const int length = vsnprintf(buffer, sizeof buffer, format, arguments);
    va_end(arguments);
    ck_assert_int_lt(length, sizeof buffer);
    strings_add(&kept, buffer);
    return kept.items[kept.count - 1];
}

const char *answer(const char *file)
{
    return read_file(formatted("solutions/sheet3/%s", file));
}

static const char *replaced(const char *text, const char *old, const char *replacement)
{
    const char *found = strstr(text, old);
    ck_assert_msg(found != NULL, "no \"%s\" in the solution", old);
    return formatted("%.*s%s%s", (int)(found - text), text, replacement, found + strlen(old));
}

const char *answer_with(const char *file, const char *before, const char *first)
{
    return formatted("#include <stdio.h>\n#include <stdlib.h>\n%s\n%s", before,
                     replaced(answer(file), "/* BEGIN ANSWER */", first));
}

const char *wrong_spring(void)
{
    return replaced(answer("spring.c"), " - spring->rest_length", "");
}

static void pack_entry(struct archive *archive, const TestEntry *wanted)
{
    Text bytes = {0};
    text_add(&bytes, wanted->text != NULL ? wanted->text : "");
    ck_assert(wanted->from == NULL || file_read(wanted->from, &bytes, NULL));
    struct archive_entry *entry = archive_entry_new();
    archive_entry_set_pathname(entry, wanted->name);
    archive_entry_set_mode(entry, (wanted->link != NULL                  ? AE_IFLNK
                                   : string_ends_with(wanted->name, "/") ? AE_IFDIR
                                                                         : AE_IFREG) |
                                      0755);
    archive_entry_set_size(entry, (la_int64_t)(bytes.length + wanted->zeros));
    if (wanted->link != NULL)
        archive_entry_set_symlink(entry, wanted->link);
    if (archive_write_header(archive, entry) < ARCHIVE_WARN)
        ck_abort_msg("%s", archive_error_string(archive));
    archive_write_data(archive, bytes.chars, bytes.length);
    static char zeros[MEGABYTE];
    for (size_t left = wanted->zeros; left > 0; left -= left < sizeof zeros ? left : sizeof zeros)
        archive_write_data(archive, zeros, left < sizeof zeros ? left : sizeof zeros);
    archive_entry_free(entry);
    text_free(&bytes);
}

void pack_archive(const char *path, const TestEntry entries[])
{
    ck_assert(folder_make(path_folder(path).text, NULL));
    const locale_t before = utf8_names_begin();
    struct archive *archive = archive_write_new();
    ck_assert_int_eq(archive_write_set_format_filter_by_ext_def(archive, path, ".tar.gz"), ARCHIVE_OK);
    archive_write_set_options(archive, "compression-level=1");
    archive_write_set_bytes_in_last_block(archive, 1);
    ck_assert_int_eq(archive_write_open_filename(archive, path), ARCHIVE_OK);
    for (const TestEntry *wanted = entries; wanted->name != NULL; wanted++)
        pack_entry(archive, wanted);
    ck_assert_int_eq(archive_write_free(archive), ARCHIVE_OK);
    utf8_names_end(before);
}

void cut_in_half(const char *path)
{
    struct stat status;
    ck_assert(stat(path, &status) == 0 && truncate(path, status.st_size / 2) == 0);
}

static Table read_grades(const char *out)
{
    Text bytes = {0};
    text_add(&bytes, read_file(formatted("%s/grades.csv", out)));
    Table table;
    ck_assert(table_parse(&table, &bytes, ',', NULL));
    text_free(&bytes);
    return table;
}

const char *grade_cell(const char *out, const char *id, const char *title)
{
    Table table = read_grades(out);
    const Row *header = &table.rows.items[0];
    const char *cell = NULL;
    FOR_EACH (const Row, row, &table.rows) {
        ck_assert_uint_eq(row->cells.count, header->cells.count);
        for (size_t column = 0; column < header->cells.count; column++)
            if (string_is(cell_value(row, 0), id) && string_is(cell_value(header, column), title))
                cell = formatted("%s", cell_value(row, column));
    }
    table_free(&table);
    ck_assert_msg(cell != NULL, "grades.csv has no %s for %s", title, id);
    return cell;
}

size_t grade_rows(const char *out)
{
    Table table = read_grades(out);
    const size_t rows = table.rows.count - 1;
    table_free(&table);
    return rows;
}

int fuzz_rounds(int usual)
{
    const char *given = getenv("HOOKE_FUZZ");
    int factor = 1;
    ck_assert(given == NULL || string_to_int(given, &factor));
    return usual * factor;
}

void mutate(Text *text, uint64_t seed)
{
    static const char meaningful[] = "_-.,;\"\n\r\t ()/:0123456789\xFF\xFE\xC3";
    Random random = {seed};
    for (size_t changes = 1 + random_below(&random, 4); changes > 0 && text->length > 0; changes--) {
        const size_t at = random_below(&random, text->length);
        const size_t span = 1 + random_below(&random, text->length - at < 40 ? text->length - at : 40);
        const size_t kind = random_below(&random, 5);
        Text changed = {0};
        text_add_bytes(&changed, text->chars, at);
        if (kind == 0)
            text_add_bytes(&changed, &(char){(char)random_next(&random)}, 1);
        else if (kind == 1)
            text_add_bytes(&changed, meaningful + random_below(&random, sizeof meaningful), 1);
        for (size_t copies = kind == 2 ? 2 + random_below(&random, 12) : 0; copies > 0; copies--)
            text_add_bytes(&changed, text->chars + at, span);
        const size_t rest = at + (kind < 2 ? 1 : kind < 4 ? span : 0);
        text_add_bytes(&changed, text->chars + rest, kind == 4 && seed % 4 == 0 ? 0 : text->length - rest);
        text_free(text);
        *text = changed;
    }
}
