/* The plain text format of tasks, hints and mistakes:
 *
 *     # A comment.
 *     format = 1
 *
 *     [a name]
 *     key = a value,
 *         which indented lines continue
 *
 * A line that starts with a known key and `=` is an entry, indented or not. Keys may repeat.
 * Continued lines keep their line breaks, and their indentation beyond that of the first. */
#ifndef COURSE_SECTIONS_H
#define COURSE_SECTIONS_H

#include "base/path.h"
#include "base/text.h"

typedef struct Entry {
    const char *key; /* one of the keys given to sections_read() */
    char *value;
    int line;
} Entry;

typedef struct Section {
    char *name;
    int line;
    LIST(Entry) entries;
} Section;

typedef struct SectionFile {
    Path path;    /* as the user should see it */
    Section head; /* the entries before the first [name] */
    LIST(Section) sections;
} SectionFile;

/* `keys` ends with NULL. The head must state `format`, from 1 to `newest_format`, and no section's name may
 * appear twice. Call sections_free() afterwards, whether or not this succeeded. */
bool sections_read(SectionFile *file, const char *path, int newest_format, const char *const keys[],
                   Problem *problem);
void sections_free(SectionFile *file);

/* The first entry with that key, or NULL. */
const Entry *section_entry(const Section *section, const char *key);
/* Copies that entry's value, if there is one, into the `size` bytes of `line`. Fails if it has several lines
 * or does not fit. */
bool section_line(const SectionFile *file, const Section *section, const char *key, char *line, size_t size,
                  Problem *problem);

/* Like FAIL, but it names the file and the line. `format` must be a literal with at least one argument. */
#define FAIL_AT(problem, file, line, format, ...) \
    FAIL(problem, "%s:%d: " format, (file)->path.text, line, __VA_ARGS__)

#endif
