/* Reading a file of sections, line by line. */
#include "course/sections.h"

#include "platform/encoding.h"
#include "platform/paths.h"

#include <ctype.h>

static const char FORMAT_KEY[] = "format";
static const char BLANKS[] = " \t";

typedef struct Reader {
    SectionFile *file;
    const char *const *keys;
    int line;
    size_t indent;   /* of the current entry's first continuation line; 0 until there is one */
    int empty_lines; /* not yet added, because they count only if the value continues */
} Reader;

static Section *current_section(const Reader *reader)
{
    SectionFile *file = reader->file;
    return file->sections.count > 0 ? &file->sections.items[file->sections.count - 1] : &file->head;
}

static bool starts_with_key(const char *line, const char *key)
{
    const size_t length = strlen(key);
    return string_starts_in_any_case(line, key) && line[length + strspn(line + length, BLANKS)] == '=';
}

static const char *key_of(const Reader *reader, const char *line)
{
    for (const char *const *key = reader->keys; *key != NULL; key++)
        if (starts_with_key(line, *key))
            return *key;
    return reader->file->sections.count == 0 && starts_with_key(line, FORMAT_KEY) ? FORMAT_KEY : NULL;
}

static bool add_section(Reader *reader, char *line, Problem *problem)
{
    char *end = strchr(line, ']');
    const char *rest = end != NULL ? end + 1 + strspn(end + 1, BLANKS) : "";
    if (end == NULL || (*rest != '\0' && *rest != '#'))
        return FAIL_AT(problem, reader->file, reader->line,
                       "\"%.60s\" is not a heading. Write the name between [ and ], alone on its line.",
                       line);
    *end = '\0';
    const char *name = string_trim(line + 1);
    FOR_EACH (const Section, other, &reader->file->sections)
        if (string_is(other->name, name))
            return FAIL_AT(problem, reader->file, reader->line,
                           "[%.60s] is already on line %d. Keep one of the two.", name, other->line);
    LIST_ADD(&reader->file->sections, (Section){.name = string_copy(name), .line = reader->line});
    return true;
}

static void continue_entry(Reader *reader, Entry *entry, const char *line, size_t indent)
{
    if (reader->indent == 0 || indent < reader->indent)
        reader->indent = indent;
    Text value = {0};
    text_add(&value, entry->value);
    for (int i = 0; i <= reader->empty_lines && value.length > 0; i++)
        text_add(&value, "\n");
    text_add(&value, line + reader->indent);
    free(entry->value);
    entry->value = value.chars;
}

static bool refuse_line(const Reader *reader, const char *line, Problem *problem)
{
    Text known = {0};
    for (const char *const *key = reader->keys; *key != NULL; key++)
        text_printf(&known, "%s%s", known.length > 0 ? ", " : "", *key);
    problem_set(problem,
                "%s:%d: cannot read \"%.60s\". Write `key = value` with one of the keys %s; or indent the "
                "line to continue the one before.",
                reader->file->path.text, reader->line, line, text_string(&known));
    text_free(&known);
    return false;
}

/* An indented line may be code or a formula, so it is a heading only if it is a single word in brackets. */
static bool is_heading(const char *words, size_t indent)
{
    return words[0] == '[' &&
           (indent == 0 || (strpbrk(words, " ,;") == NULL && string_ends_with(words, "]")));
}

static bool read_line(Reader *reader, char *line, Problem *problem)
{
    const size_t indent = strspn(line, BLANKS);
    char *words = string_trim(line);
    Section *section = current_section(reader);
    if (words[0] == '\0') {
        reader->empty_lines++;
        return true;
    }
    /* This is a comment. An indented #include is not: it belongs to a value. */
    if (words[0] == '#' && (indent == 0 || words[1] == ' ' || words[1] == '\0'))
        return true;
    if (is_heading(words, indent))
        return add_section(reader, words, problem);

    const char *key = key_of(reader, words);
    if (key != NULL) {
        LIST_ADD(&section->entries,
                 (Entry){key, string_copy(string_trim(strchr(words, '=') + 1)), reader->line});
        reader->indent = 0;
    } else if (indent > 0 && section->entries.count > 0) {
        continue_entry(reader, &section->entries.items[section->entries.count - 1], line, indent);
    } else {
        return refuse_line(reader, words, problem);
    }
    reader->empty_lines = 0;
    return true;
}

/* An error from here replaces any earlier one, because a newer format is the likely reason for a line that
 * cannot be read. */
static bool check_format(const SectionFile *file, int newest, Problem *problem)
{
    const Entry *entry = section_entry(&file->head, FORMAT_KEY);
    char *end = entry->value;
    const long format = strtol(entry->value, &end, 10);
    end += strspn(end, BLANKS);
    if (format < 1 || (*end != '\0' && *end != '#'))
        return FAIL_AT(problem, file, entry->line, "\"%.60s\" is not a format number. Write `format = %d`.",
                       entry->value, newest);
    return format <= newest ||
           FAIL_AT(problem, file, entry->line,
                   "this is format %ld, and this Hooke reads up to %d. Use a newer Hooke.", format, newest);
}

static bool split_lines(const SectionFile *file, Text *text, Strings *lines, Problem *problem)
{
    int line = 1;
    for (size_t i = 0; i < text->length; i++) {
        const unsigned char byte = (unsigned char)text->chars[i];
        if (byte < ' ' && !isspace(byte))
            return FAIL_AT(problem, file, line,
                           "this line holds the control character %d. Save the file as plain text.", byte);
        line += byte == '\n';
    }
    /* Turn non-breaking spaces into plain ones. They come with pasted text, and look just the same. */
    for (char *space = text->chars; space != NULL && (space = strstr(space, "\xC2\xA0")) != NULL;) {
        memmove(space, space + 1, strlen(space));
        *space = ' ';
    }
    strings_split(lines, text_string(text), '\n');
    return true;
}

bool sections_read(SectionFile *file, const char *path, int newest_format, const char *const keys[],
                   Problem *problem)
{
    *file = (SectionFile){.path = path_for_user(path), .head.line = 1};
    Text text = {0};
    Strings lines = {0};
    bool good = read_as_utf8(path, &text, problem);
    good = good && split_lines(file, &text, &lines, problem);
    Reader reader = {.file = file, .keys = keys};
    while (good && (size_t)reader.line < lines.count)
        good = read_line(&reader, lines.items[reader.line++], problem);
    strings_free(&lines);
    text_free(&text);
    if (section_entry(&file->head, FORMAT_KEY) != NULL)
        return check_format(file, newest_format, problem) && good;
    return good &&
           FAIL_AT(problem, file, 1, "the file must start with the line `format = %d`.", newest_format);
}

static void section_free(Section *section)
{
    FOR_EACH (Entry, entry, &section->entries)
        free(entry->value);
    LIST_FREE(&section->entries);
    free(section->name);
}

void sections_free(SectionFile *file)
{
    section_free(&file->head);
    FOR_EACH (Section, section, &file->sections)
        section_free(section);
    LIST_FREE(&file->sections);
}

const Entry *section_entry(const Section *section, const char *key)
{
    FOR_EACH (const Entry, entry, &section->entries)
        if (string_is(entry->key, key))
            return entry;
    return NULL;
}

bool section_line(const SectionFile *file, const Section *section, const char *key, char *line, size_t size,
                  Problem *problem)
{
    const Entry *entry = section_entry(section, key);
    if (entry == NULL)
        return true;
    if (strlen(entry->value) >= size || strchr(entry->value, '\n') != NULL)
        return FAIL_AT(problem, file, entry->line, "write `%s` on one line of at most %zu bytes.", key,
                       size - 1);
    copy_printable(line, size, entry->value);
    return true;
}
