/* Hashing files, and following a source file's own #include lines. */
#include "host/fingerprint.h"

#include "platform/encoding.h"
#include "platform/files.h"

/* This limit ends the search even if the headers include each other without end. */
enum {
    MAX_INCLUDED_FILES = 32
};

uint64_t fingerprint_contents(uint64_t hash, const char *path)
{
    Text text = {0};
    Strings files = {0};
    if (file_exists(path) && file_read(path, &text, NULL))
        hash = hash_bytes(hash, text.chars, text.length);
    else if (folder_list_deep(path, &files, NULL))
        for (size_t i = 0; i < files.count; i++)
            hash = fingerprint_contents(hash_string(hash, files.items[i]),
                                        path_of("%s/%s", path, files.items[i]).text);
    text_free(&text);
    strings_free(&files);
    return hash;
}

/* Only files below `top` count, so that a student's #include cannot make the host read arbitrary files. */
static void find_includes(const char *path, const char *text, const char *top, Strings *found)
{
    for (const char *at = text; found->count < MAX_INCLUDED_FILES && (at = strstr(at, "include")) != NULL;) {
        at += strlen("include");
        at += strspn(at, " \t");
        const int length = *at == '"' ? (int)strcspn(at + 1, "\"\n") : 0;
        if (length == 0 || length > 200)
            continue;
        const Path file = path_absolute(path_of("%s/%.*s", path_folder(path).text, length, at + 1).text);
        if (path_is_inside(file.text, top) && file_exists(file.text) && !strings_contain(found, file.text))
            strings_add(found, file.text);
    }
}

void source_includes(const char *path, const Text *text, Strings *included)
{
    const Path top = path_folder(path_folder(path).text);
    find_includes(path, text_string(text), top.text, included);
    for (size_t i = 0; i < included->count; i++) {
        Text header = {0};
        read_as_utf8(included->items[i], &header, NULL);
        find_includes(included->items[i], text_string(&header), top.text, included);
        text_free(&header);
    }
}

uint64_t fingerprint_source(uint64_t hash, const char *path, const Text *text)
{
    Strings included = {0};
    source_includes(path, text, &included);
    hash = hash_bytes(hash, text->chars, text->length);
    FOR_EACH (char *const, file, &included) {
        Text header = {0};
        read_as_utf8(*file, &header, NULL);
        hash = hash_bytes(hash, header.chars, header.length);
        text_free(&header);
    }
    strings_free(&included);
    return hash;
}
