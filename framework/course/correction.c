/* Comparing two stubs and a student's file as sets of lines. That is enough for files as short as these. */
#include "course/correction.h"

#include "course/stub.h"
#include "platform/encoding.h"
#include "platform/files.h"

Path first_stub_name(const Task *task)
{
    return path_of("recorded/first-stubs/%s", task->file);
}

static Strings lines_of(const char *path)
{
    Text text = {0};
    Strings indented = {0};
    read_as_utf8(path, &text, NULL);
    strings_split(&indented, text_string(&text), '\n');
    Strings lines = {0};
    FOR_EACH (char *const, line, &indented)
        if (string_trim(*line)[0] != '\0')
            strings_add(&lines, string_trim(*line));
    strings_free(&indented);
    text_free(&text);
    return lines;
}

static Strings lines_only_in(const Strings *these, const Strings *others)
{
    Strings only = {0};
    FOR_EACH (char *const, line, these)
        if (!strings_contain(others, *line))
            strings_add(&only, *line);
    return only;
}

static size_t count_lines_in(const Strings *lines, const Strings *file)
{
    size_t count = 0;
    FOR_EACH (char *const, line, lines)
        count += strings_contain(file, *line) ? 1 : 0;
    return count;
}

Correction correction_of(const Course *course, const Task *task, const char *file)
{
    const Path first_path = path_of("%s/%s", course->root.text, first_stub_name(task).text);
    if (!file_exists(first_path.text))
        return (Correction){0};
    Strings first = lines_of(first_path.text);
    Strings latest = lines_of(stub_path(course, task).text);
    Strings mine = lines_of(file);
    Correction correction = {.removed = lines_only_in(&first, &latest),
                             .added = lines_only_in(&latest, &first)};
    correction.is_untouched = mine.count == first.count && count_lines_in(&mine, &first) == mine.count;
    correction.has_removed_line = count_lines_in(&correction.removed, &mine) > 0;
    correction.lacks_added_line = count_lines_in(&correction.added, &mine) < correction.added.count;
    strings_free(&mine);
    strings_free(&latest);
    strings_free(&first);
    return correction;
}

void correction_free(Correction *correction)
{
    strings_free(&correction->removed);
    strings_free(&correction->added);
}
