/* Reading names. They come from students, so any bytes and any length must do no harm. */
#include "grading/submissions/names.h"

#include "base/text.h"

#include <ctype.h>
#include <stdio.h>
#include <strings.h>

static const char DIGITS[] = "0123456789";

/* How many digits stand at `at` before an underscore; 0 if something else does. */
static size_t number_field(const char *at)
{
    const size_t length = strspn(at, DIGITS);
    return at[length] == '_' ? length : 0;
}

static void copy_part(char part[LONGEST_NAME + 1], const char *start, size_t length)
{
    snprintf(part, LONGEST_NAME + 1, "%.*s", (int)length, start);
}

bool label_from_moodle(const char *name, Label *label)
{
    static const char marker[] = "assignsubmission_";
    for (const char *bar = strchr(name, '_'); bar != NULL; bar = strchr(bar + 1, '_')) {
        const size_t digits = number_field(bar + 1);
        if (digits == 0 || !string_starts_with(bar + digits + 2, marker))
            continue;
        const char *after_kind = strchr(bar + digits + 2 + strlen(marker), '_');
        *label = (Label){.file = after_kind != NULL ? after_kind + 1 : ""};
        copy_part(label->name, name, (size_t)(bar - name));
        copy_part(label->id, bar + 1, digits);
        return true;
    }
    return false;
}

Path moodle_spelling(const char *name)
{
    Path spelt = {""};
    for (size_t length = 0; *name != '\0' && length < LONGEST_NAME; name++) {
        if (*name == '_')
            spelt.text[length++] = ' ';
        else if (strchr("&<>\"`|':\\/", *name) == NULL)
            spelt.text[length++] = *name;
    }
    return spelt;
}

/* What follows the user's id: an upload's number and name, or the page of a text or link entry. */
static bool read_canvas_upload(const char *rest, Label *label)
{
    const size_t digits = number_field(rest);
    label->upload = strtol(rest, NULL, 10);
    label->file = digits > 0 ? rest + digits + 1 : rest;
    return digits > 0 || string_is(rest, "text.html") || string_is(rest, "link.html");
}

bool label_from_canvas(const char *name, Label *label)
{
    *label = (Label){.file = "", .late = string_starts_with(name, "LATE_anon_")};
    if (label->late || string_starts_with(name, "anon_")) {
        const char *id = strstr(name, "anon_") + strlen("anon_");
        const size_t length = strcspn(id, "_");
        copy_part(label->id, id, length);
        copy_part(label->name, "anonymous", strlen("anonymous"));
        return length > 0 && id[length] == '_' && read_canvas_upload(id + length + 1, label);
    }
    for (const char *bar = strchr(name, '_'); bar != NULL; bar = strchr(bar + 1, '_')) {
        const size_t digits = number_field(bar + 1);
        if (digits == 0 || !read_canvas_upload(bar + digits + 2, label))
            continue;
        const size_t length = (size_t)(bar - name);
        const size_t mark = strlen("_LATE");
        label->late = length >= mark && strncasecmp(bar - mark, "_LATE", mark) == 0;
        copy_part(label->name, name, label->late ? length - mark : length);
        copy_part(label->id, bar + 1, digits);
        return true;
    }
    return false;
}

/* Shortens `*length` by `ending`, in any case, if the name has it there. */
static bool cut_ending(const char *name, size_t *length, const char *ending)
{
    const size_t size = strlen(ending);
    if (*length < size || strncasecmp(name + *length - size, ending, size) != 0)
        return false;
    *length -= size;
    return true;
}

size_t length_without_archive_ending(const char *name)
{
    static const char *const endings[] = {".zip", ".7z",  ".rar", ".tgz", ".tbz2", ".txz",
                                          ".gz",  ".bz2", ".xz",  ".zst", ".tar"};
    size_t length = strlen(name);
    for (size_t i = 0; i < COUNT_OF(endings); i++)
        cut_ending(name, &length, endings[i]);
    return length;
}

bool is_archive_name(const char *name)
{
    return length_without_archive_ending(name) < strlen(name);
}

bool is_source_name(const char *name)
{
    size_t length = strlen(name);
    cut_ending(name, &length, ".txt");
    return cut_ending(name, &length, ".c") || cut_ending(name, &length, ".h") ||
           cut_ending(name, &length, ".inc");
}

/* Moodle's names may start with a dot: a team's ".NET", or "." for the name that somebody lacks. */
static bool is_hidden(const char *part, size_t length)
{
    if (part[0] != '.' || length == 1 || (length == 2 && part[1] == '.'))
        return false;
    Label label;
    char name[LONGEST_NAME + 1];
    copy_part(name, part, length);
    return part[1] == '_' || (part[1] != ' ' && !label_from_moodle(name, &label));
}

bool is_clutter(const char *path)
{
    static const char *const clutter[] = {"__MACOSX", "Thumbs.db", "desktop.ini", "build"};
    while (*path != '\0') {
        const size_t length = strcspn(path, "/");
        if (is_hidden(path, length))
            return true;
        for (size_t i = 0; i < COUNT_OF(clutter); i++)
            if (length == strlen(clutter[i]) && strncmp(path, clutter[i], length) == 0)
                return true;
        path += length + strspn(path + length, "/");
    }
    return false;
}

/* Whether the text up to `end` is only what browsers, file managers and Canvas add to a copy's name.
 * They set a number apart: "vec3.h" is no copy of "vec.h". */
static bool is_copy_mark(const char *at, const char *end, long *copy)
{
    if (at < end && isdigit((unsigned char)*at))
        return false;
    while (at < end) {
        if (isdigit((unsigned char)*at)) {
            *copy = strtol(at, NULL, 10);
            at += strspn(at, DIGITS);
        } else if (strncasecmp(at, "copy", strlen("copy")) == 0) {
            at += strlen("copy");
        } else if (strchr(" -_()", *at) != NULL) {
            at++;
        } else {
            return false;
        }
    }
    return true;
}

Likeness name_likeness(const char *name, const char *wanted, long *copy)
{
    *copy = 0;
    if (string_is(name, wanted))
        return NAME_EXACT;
    const char *ending = strrchr(wanted, '.');
    size_t length = strlen(name);
    cut_ending(name, &length, ".txt");
    if (ending == NULL || !cut_ending(name, &length, ending))
        return UNLIKE;
    cut_ending(name, &length, ending); /* an editor that hides endings saves "spring.c.c" */
    const size_t stem = (size_t)(ending - wanted);
    for (size_t at = 0; at + stem <= length; at++)
        if (strncasecmp(name + at, wanted, stem) == 0)
            return at == 0 && is_copy_mark(name + stem, name + length, copy) ? NAME_COPIED : NAME_WITHIN;
    return UNLIKE;
}
