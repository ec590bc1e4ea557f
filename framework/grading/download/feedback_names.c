/* A name is only given if its id is the student's own, since otherwise somebody else would get the page. */
#include "grading/download/feedback_names.h"

#include "grading/charset.h"
#include "grading/download/lms_names.h"
#include "grading/report/reports.h"

#define MOODLE_MARKER "_assignsubmission_file"

static char *name_for_moodle(const Student *student, const char *upload)
{
    LmsName parsed;
    if (!parse_moodle_name(upload, &parsed) || !string_is(parsed.id, student->id))
        return NULL;
    const Path owner =
        parsed.default_group ? path_of("%s", parsed.name) : path_of("%s_%s", parsed.name, parsed.id);
    const char *ending = parsed.file[0] != '\0' ? "_" : string_ends_with(upload, "_") ? "_/" : "/";
    return string_copy(path_of("%s" MOODLE_MARKER "%s" FEEDBACK_PAGE, owner.text, ending).text);
}

/* Canvas takes the first two numbers between underscores for the user and the attachment. So a group's name
 * that ends in a number, as "team_2" does, must lose its underscores. */
static char *name_for_canvas(const Student *student, const char *upload)
{
    LmsName parsed;
    bool read = (!student->anonymous && parse_named_canvas_name(upload, &parsed)) ||
                parse_canvas_name(upload, &parsed);
    while (read && !string_is(parsed.id, student->id))
        read = next_canvas_reading(upload, &parsed);
    if (!read || parsed.upload == 0)
        return NULL;
    for (char *at = strchr(parsed.name, '_'); at != NULL; at = strchr(at, '_'))
        *at = '-';
    const bool is_number = parsed.name[strspn(parsed.name, "0123456789")] == '\0';
    return string_copy(path_of("%s%s%s_%s_%ld_" FEEDBACK_PAGE, is_number ? "group-" : "",
                               parsed.anonymous ? "anon" : parsed.name,
                               parsed.late && !parsed.anonymous ? "_LATE" : "", parsed.id, parsed.upload)
                           .text);
}

char *feedback_name_of(const Student *student)
{
    char *name = NULL;
    for (size_t i = 0; name == NULL && i < student->uploads.count; i++) {
        char *upload = decode_name(path_name(student->uploads.items[i].path), WINDOWS_TEXT);
        if (student->lms == LMS_MOODLE)
            name = name_for_moodle(student, upload);
        else if (student->lms == LMS_CANVAS)
            name = name_for_canvas(student, upload);
        free(upload);
    }
    return name;
}

char *feedback_name_like(const char *other, const char *name, const char *id)
{
    const char *ending = other != NULL ? strstr(other, MOODLE_MARKER) : NULL;
    if (ending == NULL)
        return NULL;
    Path owner = path_of("%.200s", name);
    for (char *at = strpbrk(owner.text, "_/\\"); at != NULL; at = strpbrk(at, "_/\\"))
        *at = ' ';
    return string_copy(path_of("%s_%.200s%s", owner.text, id, ending).text);
}
