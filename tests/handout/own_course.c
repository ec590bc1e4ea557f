/* Making a course, and editing it as an instructor would. */
#include "handout/own_course.h"

Path own_course, own_copy;

void start_own_course(void)
{
    own_course = scratch_folder();
    own_copy = scratch_folder();
    ASSERT_STATUS(HOOKE("new", own_course.text), 0);
}

static const char *below(const Path *folder, const char *name)
{
    static Strings kept;
    strings_printf(&kept, "%s/%s", folder->text, name);
    return kept.items[kept.count - 1];
}

const char *in_course(const char *name)
{
    return below(&own_course, name);
}

const char *in_copy(const char *name)
{
    return below(&own_copy, name);
}

void append_to_file(const char *path, const char *text)
{
    Text whole = {0};
    text_printf(&whole, "%s%s", read_file(path), text);
    write_file(path, whole.chars);
    text_free(&whole);
}

void leave_out_task(const char *id)
{
    const char *tasks = in_course(path_of("worksheets/sheet%c/tasks.txt", id[0]).text);
    const char *section = strstr(read_file(tasks), path_of("[%s]", id).text);
    const int length = (int)(strstr(section, "included = yes") - section);
    replace_in_file(tasks, path_of("%.*sincluded = yes", length, section).text,
                    path_of("%.*sincluded = no", length, section).text);
}

void add_report_task(void)
{
    append_to_file(
        in_course("worksheets/sheet3/tasks.txt"),
        "\n[3.5]\ntitle = The *big* experiment\nreport = experiment\npoints = 4\nincluded = yes\n");
}

const char *errors_of_success(Run run)
{
    ASSERT_STATUS(run, 0);
    return run.errors;
}
