/* Reads a task's hints. */
#include "course/hints.h"

#include "course/sections.h"

enum {
    HINTS_FORMAT = 1
};

bool hints_read(Strings *hints, const Course *course, const Task *task, Problem *problem)
{
    static const char *const keys[] = {"hint", NULL};
    const Path path = path_of("%s/worksheets/sheet%d/hints.txt", course->root.text, task->sheet);
    SectionFile file = {0};
    bool read = sections_read(&file, path.text, HINTS_FORMAT, keys, problem);
    FOR_EACH (const Section, section, &file.sections)
        FOR_EACH (const Entry, entry, &section->entries)
            if (string_is(section->name, task->id))
                strings_add(hints, entry->value);
    if (read && hints->count == 0)
        read = FAIL(problem, "%s has no hints for task %s. The worksheet beside it may help.", file.path.text,
                    task->id);
    sections_free(&file);
    return read;
}
