/* Reading course.txt, which gives the course's name and term. */
#include "course/settings.h"

#include "course/sections.h"

enum {
    SETTINGS_FORMAT = 1
};

static const char *const KEYS[] = {"name", "term", NULL};

bool course_settings_read(Course *course, const char *path, Problem *problem)
{
    SectionFile file;
    const bool good =
        sections_read(&file, path, SETTINGS_FORMAT, KEYS, problem) &&
        section_line(&file, &file.head, "name", course->name, sizeof course->name, problem) &&
        section_line(&file, &file.head, "term", course->term, sizeof course->term, problem) &&
        (file.sections.count == 0 ||
         FAIL_AT(problem, &file, file.sections.items[0].line,
                 "this file has no sections. Delete the line [%.60s].", file.sections.items[0].name));
    sections_free(&file);
    return good;
}
