/* A zip file has three parts: the files, each after a header; an index of them all, which the format calls
 * the central directory; and an end record, which says where the index is. */
#include "base/zip.h"

#include <stdint.h>

enum {
    ENTRY_SIGNATURE = 0x04034B50,
    INDEX_SIGNATURE = 0x02014B50,
    END_SIGNATURE = 0x06054B50,
    VERSION = 20,
    MADE_ON_UNIX = 3 << 8,
    NAME_IS_UTF8 = 1 << 11,
    FIXED_DATE = 1 << 5 | 1, /* 1 January 1980, so that the same files always give the same archive */
    REGULAR_FILE = 0100000,
};

/* Adds the number in `bytes` bytes, with the lowest byte first. */
static void add_number(Text *text, uint64_t number, unsigned bytes)
{
    for (unsigned i = 0; i < bytes; i++)
        text_add_bytes(text, &(unsigned char){(unsigned char)(number >> (8 * i))}, 1);
}

static uint32_t crc32_of(const Text *contents)
{
    uint32_t crc = UINT32_MAX;
    for (size_t i = 0; i < contents->length; i++) {
        crc ^= (unsigned char)contents->chars[i];
        for (int bit = 0; bit < 8; bit++)
            crc = (crc >> 1U) ^ ((crc & 1U) != 0 ? 0xEDB88320U : 0);
    }
    return ~crc;
}

/* Adds the fields that appear both in a file's header and in its entry in the index. */
static void add_shared_fields(Text *text, const char *name, const Text *contents)
{
    add_number(text, VERSION, 2);
    add_number(text, NAME_IS_UTF8, 2);
    add_number(text, 0, 4); /* no compression, and a time of midnight */
    add_number(text, FIXED_DATE, 2);
    add_number(text, crc32_of(contents), 4);
    add_number(text, contents->length, 4); /* the compressed size */
    add_number(text, contents->length, 4); /* the original size */
    add_number(text, strlen(name), 2);
    add_number(text, 0, 2); /* no extra fields */
}

void zip_add(Zip *zip, const char *name, const Text *contents, bool executable)
{
    add_number(&zip->index, INDEX_SIGNATURE, 4);
    add_number(&zip->index, MADE_ON_UNIX | VERSION, 2);
    add_shared_fields(&zip->index, name, contents);
    add_number(&zip->index, 0, 8); /* no comment, one disk, no attributes but the mode */
    add_number(&zip->index, REGULAR_FILE | (executable ? 0755 : 0644), 2);
    add_number(&zip->index, zip->entries.length, 4);
    text_add(&zip->index, name);

    add_number(&zip->entries, ENTRY_SIGNATURE, 4);
    add_shared_fields(&zip->entries, name, contents);
    text_add(&zip->entries, name);
    text_add_bytes(&zip->entries, contents->chars, contents->length);
    zip->count++;
}

bool zip_finish(const Zip *zip, const char *name, Text *bytes, Problem *problem)
{
    if (zip->count >= UINT16_MAX || zip->entries.length >= UINT32_MAX)
        return FAIL(problem, "%s would pass a zip file's 65,534 files or 4 GB. Leave the extra files out.",
                    name);
    text_add_bytes(bytes, zip->entries.chars, zip->entries.length);
    text_add_bytes(bytes, zip->index.chars, zip->index.length);
    add_number(bytes, END_SIGNATURE, 4);
    add_number(bytes, 0, 4);          /* one disk */
    add_number(bytes, zip->count, 2); /* files on that disk */
    add_number(bytes, zip->count, 2); /* files in total */
    add_number(bytes, zip->index.length, 4);
    add_number(bytes, zip->entries.length, 4);
    add_number(bytes, 0, 2); /* no comment */
    return true;
}

void zip_free(Zip *zip)
{
    text_free(&zip->entries);
    text_free(&zip->index);
    zip->count = 0;
}
