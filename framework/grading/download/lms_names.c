/* Parsing the names. Parts of them come from students, so the code must cope with any bytes and any
 * length. */
#include "grading/download/lms_names.h"

#include "base/text.h"

#include <stdio.h>
#include <strings.h>

static const char DIGITS[] = "0123456789";

/* The number of digits at `at` if an underscore follows them, or else 0. */
static size_t count_digits_before_underscore(const char *at)
{
    const size_t length = strspn(at, DIGITS);
    return at[length] == '_' ? length : 0;
}

static void copy_part(char part[MAX_NAME_LENGTH + 1], const char *start, size_t length)
{
    snprintf(part, MAX_NAME_LENGTH + 1, "%.*s", (int)length, start);
}

bool parse_moodle_name(const char *name, LmsName *parsed)
{
    static const char marker[] = "assignsubmission_";
    for (const char *underscore = strchr(name, '_'); underscore != NULL;
         underscore = strchr(underscore + 1, '_')) {
        const size_t digits = count_digits_before_underscore(underscore + 1);
        if (digits == 0 || !string_starts_with(underscore + digits + 2, marker))
            continue;
        const char *after_kind = strchr(underscore + digits + 2 + strlen(marker), '_');
        *parsed = (LmsName){.file = after_kind != NULL ? after_kind + 1 : ""};
        copy_part(parsed->name, name, (size_t)(underscore - name));
        copy_part(parsed->id, underscore + 1, digits);
        return true;
    }
    return false;
}

Path moodle_spelling(const char *name)
{
    Path result = {""};
    for (size_t length = 0; *name != '\0' && length < MAX_NAME_LENGTH; name++) {
        if (*name == '_')
            result.text[length++] = ' ';
        else if (strchr("&<>\"`|':\\/", *name) == NULL)
            result.text[length++] = *name;
    }
    return result;
}

/* Reads what follows the user's id: either the number and name of an upload, or the page that Canvas makes
 * for a text or link entry. */
static bool read_canvas_upload(const char *rest, LmsName *parsed)
{
    const size_t digits = count_digits_before_underscore(rest);
    parsed->upload = strtol(rest, NULL, 10);
    parsed->file = digits > 0 ? rest + digits + 1 : rest;
    return digits > 0 || string_is(rest, "text.html") || string_is(rest, "link.html");
}

bool parse_canvas_name(const char *name, LmsName *parsed)
{
    *parsed = (LmsName){.file = "", .late = string_starts_with(name, "LATE_anon_")};
    if (parsed->late || string_starts_with(name, "anon_")) {
        const char *id = strstr(name, "anon_") + strlen("anon_");
        const size_t length = strcspn(id, "_");
        copy_part(parsed->id, id, length);
        copy_part(parsed->name, "anonymous", strlen("anonymous"));
        return length > 0 && id[length] == '_' && read_canvas_upload(id + length + 1, parsed);
    }
    for (const char *underscore = strchr(name, '_'); underscore != NULL;
         underscore = strchr(underscore + 1, '_')) {
        const size_t digits = count_digits_before_underscore(underscore + 1);
        if (digits == 0 || !read_canvas_upload(underscore + digits + 2, parsed))
            continue;
        const size_t length = (size_t)(underscore - name);
        const size_t mark = strlen("_LATE");
        parsed->late = length >= mark && strncasecmp(underscore - mark, "_LATE", mark) == 0;
        copy_part(parsed->name, name, parsed->late ? length - mark : length);
        copy_part(parsed->id, underscore + 1, digits);
        return true;
    }
    return false;
}
