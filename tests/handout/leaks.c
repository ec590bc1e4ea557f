/* Finds leaked answers by searching every file for each pair of consecutive lines of the solutions. */
#define _GNU_SOURCE /* for memmem() */
#include "handout/leaks.h"

#include "course/signature.h"
#include "support/support.h"

#include <ctype.h>

/* In characters. Anything shorter, such as an `if` and its `return;`, could be in any C code. */
static const size_t MIN_LEAK_LENGTH = 50;

static void add_without_spaces(Text *text, const char *bytes, size_t count)
{
    char *kept = NEW_ARRAY(char, count + 1);
    size_t length = 0;
    for (size_t i = 0; i < count; i++)
        if (isgraph((unsigned char)bytes[i]))
            kept[length++] = bytes[i];
    text_add_bytes(text, kept, length);
    free(kept);
}

static void add_line_pairs(const char *solution, Strings *pairs)
{
    Strings lines = {0};
    strings_split(&lines, read_file(solution), '\n');
    const char *previous = NULL;
    bool in_answer = false;
    for (size_t i = 0; i < lines.count; i++) {
        const char *line = string_trim(lines.items[i]);
        if (strstr(line, "ANSWER") != NULL || strstr(line, "/* STUB") != NULL) {
            in_answer = strstr(line, "BEGIN") != NULL;
            previous = "";
        } else if (in_answer && line[0] != '\0') {
            Text pair = {0};
            add_without_spaces(&pair, previous, strlen(previous));
            add_without_spaces(&pair, line, strlen(line));
            /* The first line of an answer alone is usually just the vector from a to b. */
            if (previous[0] != '\0' && pair.length >= MIN_LEAK_LENGTH)
                strings_add(pairs, pair.chars);
            text_free(&pair);
            previous = line;
        }
    }
    strings_free(&lines);
}

static Strings answers_other_than(SheetSet given)
{
    Strings pairs = {0};
    for (int sheet = 1; sheet <= LAST_SHEET; sheet++) {
        if (has_sheet(given, sheet))
            continue;
        const Path folder = path_of("solutions/sheet%d", sheet);
        Strings names = {0};
        ck_assert(folder_list(folder.text, &names, NULL));
        for (size_t i = 0; i < names.count; i++)
            add_line_pairs(path_of("%s/%s", folder.text, names.items[i]).text, &pairs);
        strings_free(&names);
    }
    return pairs;
}

static bool is_given_answer(const char *file, SheetSet given)
{
    for (int sheet = 1; sheet <= LAST_SHEET; sheet++)
        if (has_sheet(given, sheet) && string_starts_with(file, path_of("solutions/sheet%d/", sheet).text))
            return true;
    return false;
}

static void search_file(const char *folder, const char *file, const Strings *answers, Text *leaks)
{
    Text contents = {0};
    Text without_spaces = {0};
    ck_assert(file_read(path_of("%s/%s", folder, file).text, &contents, NULL));
    add_without_spaces(&without_spaces, contents.chars, contents.length);
    if (string_starts_with(file, "solutions/") || string_starts_with(file, ".git/") ||
        string_starts_with(text_string(&contents), "\177ELF") ||
        string_starts_with(text_string(&contents), "!<arch>"))
        text_printf(leaks, "%s should not be there\n", file);
    for (size_t i = 0; i < answers->count; i++)
        if (memmem(text_string(&without_spaces), without_spaces.length, answers->items[i],
                   strlen(answers->items[i])) != NULL)
            text_printf(leaks, "%s holds %s\n", file, answers->items[i]);
    text_free(&contents);
    text_free(&without_spaces);
}

void find_leaks_except(const char *folder, SheetSet given, Text *leaks)
{
    Strings answers = answers_other_than(given);
    Strings files = {0};
    ck_assert(folder_list_deep(folder, &files, NULL));
    for (size_t i = 0; i < files.count; i++)
        if (!is_given_answer(files.items[i], given))
            search_file(folder, files.items[i], &answers, leaks);
    strings_free(&files);
    strings_free(&answers);
}

void find_leaks(const char *folder, int sheet, Text *leaks)
{
    find_leaks_except(folder, sheets_needed_for(sheet) & ~only_sheet(sheet), leaks);
}
