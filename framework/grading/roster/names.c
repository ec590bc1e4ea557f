/* Reducing a name to what every way of writing it has in common. utf8proc supplies the rules of Unicode. */
#include "grading/roster/names.h"

#include "grading/charset.h"

#include <utf8proc.h>

enum {
    MAX_WORDS = 10 /* trying the words in every order takes too long beyond this */
};

/* The text in Unicode's normal form NFKC, with any further `options`. Release it with free(). */
static char *normalised(const char *text, utf8proc_option_t options)
{
    utf8proc_uint8_t *result = NULL;
    const utf8proc_option_t nfkc = UTF8PROC_STABLE | UTF8PROC_COMPOSE | UTF8PROC_COMPAT | UTF8PROC_IGNORE;
    utf8proc_map((const utf8proc_uint8_t *)text, 0, &result, UTF8PROC_NULLTERM | nfkc | options);
    return result != NULL ? (char *)result : string_copy(text);
}

/* Moodle escapes a group's name as HTML, and then drops the "&" along with the other characters that file
 * names cannot have. So "Ada & Bo" arrives as "Ada amp; Bo". */
static size_t length_dropped_by_moodle(const char *at)
{
    static const char *const escapes[] = {"amp;", "lt;", "gt;", "quot;", "#039;"};
    for (size_t i = 0; i < COUNT_OF(escapes); i++)
        if (string_starts_with(at, escapes[i]))
            return strlen(escapes[i]);
    return strchr("&<>\"`|':\\/", *at) != NULL ? 1 : 0;
}

/* Moodle also turns "_" into a space, and programs that pack or unpack a zip turn "*" and "?" into "_". */
static char *spelling_of(const char *text)
{
    Text spelling = {0};
    text_add(&spelling, "");
    bool after_space = false;
    while (*text != '\0') {
        const size_t dropped = length_dropped_by_moodle(text);
        if (dropped == 0 && strchr(" _*?", *text) != NULL) {
            after_space = spelling.length > 0;
        } else if (dropped == 0) {
            text_printf(&spelling, "%s%c", after_space ? " " : "", *text);
            after_space = false;
        }
        text += dropped > 0 ? dropped : 1;
    }
    return spelling.chars;
}

/* The length in bytes of the letters and digits at the start of the text. */
static size_t word_length(const char *text)
{
    size_t length = 0;
    uint32_t character = 0;
    for (size_t size; (size = utf8_read(text + length, strlen(text + length) + 1, &character)) > 0;
         length += size)
        if (strchr("LN", utf8proc_category_string((utf8proc_int32_t)character)[0]) == NULL)
            break;
    return length;
}

static void split_into_words(Name *name)
{
    char *plain = normalised(name->folded, UTF8PROC_STRIPMARK);
    Text letters = {0};
    text_add(&letters, "");
    for (const char *at = plain; *at != '\0';) {
        const size_t length = word_length(at);
        if (length > 0)
            strings_printf(&name->words, "%.*s", (int)length, at);
        text_add_bytes(&letters, at, length);
        at += length > 0 ? length : 1;
    }
    name->letters = letters.chars;
    free(plain);
}

Name name_of(const char *text)
{
    char *decoded = decode_name(text, WINDOWS_TEXT);
    char *normal = normalised(decoded, 0);
    Name name = {.spelling = spelling_of(normal)};
    name.folded = normalised(name.spelling, UTF8PROC_CASEFOLD);
    split_into_words(&name);
    free(normal);
    free(decoded);
    return name;
}

void name_free(Name *name)
{
    free(name->spelling);
    free(name->folded);
    strings_free(&name->words);
    free(name->letters);
    *name = (Name){0};
}

/* Whether `letters` can be put together from words that are not `used` yet. Matching letters rather than
 * words allows for names that are written without spaces. */
static bool is_made_of(const char *letters, const Strings *words, bool used[MAX_WORDS])
{
    bool made = *letters == '\0';
    for (size_t i = 0; !made && i < words->count && i < MAX_WORDS; i++) {
        if (used[i] || !string_starts_with(letters, words->items[i]))
            continue;
        used[i] = true;
        made = is_made_of(letters + strlen(words->items[i]), words, used);
        used[i] = false;
    }
    return made;
}

bool name_contains(const Name *name, const Name *part)
{
    if (part->letters[0] == '\0')
        return part->spelling[0] != '\0' && string_is(name->spelling, part->spelling);
    bool used[MAX_WORDS] = {false};
    return string_is(name->letters, part->letters) || is_made_of(part->letters, &name->words, used);
}

bool is_same_name(const Name *name, const Name *other)
{
    return strlen(name->letters) == strlen(other->letters) &&
           (name_contains(name, other) || name_contains(other, name));
}

bool is_same_title(const char *title, const char *other)
{
    Name names[] = {name_of(title), name_of(other)};
    const bool same = names[0].letters[0] != '\0' && string_is(names[0].letters, names[1].letters);
    name_free(&names[0]);
    name_free(&names[1]);
    return same;
}

char *team_key(const char *team)
{
    char *key = normalised(team, UTF8PROC_CASEFOLD);
    size_t length = 0;
    for (const char *at = key; *at != '\0'; at++)
        if (*at != ' ' || at[1] != ' ')
            key[length++] = *at;
    key[length > 0 && key[length - 1] == '.' ? length - 1 : length] = '\0';
    return key;
}
