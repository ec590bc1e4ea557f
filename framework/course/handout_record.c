/* Reading and writing the record of a handout. */
#include "course/handout_record.h"

#include "base/random.h"

#include <inttypes.h>

enum {
    HANDOUT_FORMAT = 1
};

Path handout_record_path(const char *folder)
{
    return path_of("%s/.handout", folder);
}

/* A file's name may hold bytes that a heading cannot, such as a bracket. Those are written as in "%5D". */
static void add_escaped(Text *text, const char *name)
{
    for (const unsigned char *at = (const unsigned char *)name; *at != '\0'; at++)
        text_printf(text, *at > ' ' && *at <= '~' && *at != ']' && *at != '%' ? "%c" : "%%%02X", *at);
}

static void unescape(char *name)
{
    for (char *at = strchr(name, '%'); at != NULL; at = strchr(at + 1, '%')) {
        if (strspn(at + 1, "0123456789ABCDEF") < 2 || string_starts_with(at, "%00"))
            continue;
        *at = (char)strtol((const char[]){at[1], at[2], '\0'}, NULL, 16);
        memmove(at + 1, at + 3, strlen(at + 3) + 1);
    }
}

bool handout_record_read(SectionFile *record, const char *path, Problem *problem)
{
    static const char *const keys[] = {"sheet", "hash", NULL};
    const bool read = sections_read(record, path, HANDOUT_FORMAT, keys, problem);
    FOR_EACH (const Section, file, &record->sections)
        unescape(file->name);
    return read;
}

int handout_record_sheet(const SectionFile *record)
{
    const Entry *entry = section_entry(&record->head, "sheet");
    int sheet = 0;
    return entry != NULL && string_to_int(entry->value, &sheet) ? sheet : 0;
}

const char *handout_record_hash(const SectionFile *record, const char *name)
{
    FOR_EACH (const Section, file, &record->sections)
        if (string_is(file->name, name) && section_entry(file, "hash") != NULL)
            return section_entry(file, "hash")->value;
    return NULL;
}

void handout_record_start(Text *text, int sheet)
{
    text_printf(text,
                "# What was handed out, so that the next sheet can be added without touching edited files.\n"
                "format = %d\nsheet = %d\n",
                HANDOUT_FORMAT, sheet);
}

void handout_record_add(Text *text, const char *name, const char *hash)
{
    text_add(text, "\n[");
    add_escaped(text, name);
    text_printf(text, "]\nhash = %s\n", hash);
}

Path handout_hash_of(const Text *contents)
{
    return path_of("%016" PRIx64, hash_bytes(0, contents->chars, contents->length));
}
