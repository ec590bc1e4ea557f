/* Building, searching and sorting lists of strings. */
#include "base/string_list.h"

#include "base/text.h"

/* The list takes over the string, which must have been allocated. */
static void strings_adopt(Strings *strings, char *string)
{
    LIST_RESERVE(strings, strings->count + 2);
    strings->items[strings->count++] = string;
    strings->items[strings->count] = NULL;
}

void strings_add(Strings *strings, const char *string)
{
    strings_adopt(strings, string_copy(string));
}

void strings_printf(Strings *strings, const char *format, ...)
{
    Text text = {0};
    va_list arguments;
    va_start(arguments, format);
    text_vprintf(&text, format, arguments);
    va_end(arguments);
    strings_adopt(strings, text.chars);
}

void strings_add_all(Strings *strings, const char *const *more)
{
    for (; more != NULL && *more != NULL; more++)
        strings_add(strings, *more);
}

void strings_split(Strings *strings, const char *string, char separator)
{
    for (const char *end = strchr(string, separator); end != NULL; end = strchr(string, separator)) {
        strings_printf(strings, "%.*s", (int)(end - string), string);
        string = end + 1;
    }
    strings_add(strings, string);
}

bool strings_contain(const Strings *strings, const char *string)
{
    for (size_t i = 0; i < strings->count; i++)
        if (string_is(strings->items[i], string))
            return true;
    return false;
}

static int compare_strings(const void *a, const void *b)
{
    return strcmp(*(char *const *)a, *(char *const *)b);
}

void strings_sort(Strings *strings)
{
    if (strings->count > 1)
        qsort(strings->items, strings->count, sizeof *strings->items, compare_strings);
}

bool sorted_strings_contain(const Strings *sorted, const char *string)
{
    return sorted->count > 0 &&
           bsearch(&string, sorted->items, sorted->count, sizeof *sorted->items, compare_strings) != NULL;
}

void strings_free(Strings *strings)
{
    for (size_t i = 0; i < strings->count; i++)
        free(strings->items[i]);
    LIST_FREE(strings);
}
