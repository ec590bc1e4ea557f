/* Setting up the tiny course and its class. */
#include "tiny_class.h"

static Path course, folder;

void tiny_class_open(void)
{
    course = tiny_course();
    folder = scratch_folder();
}

const char *tiny_class_course(void)
{
    return course.text;
}

const char *in_folder(const char *name)
{
    return formatted("%s/%s", folder.text, name);
}

const char *save(const char *name, const char *text)
{
    write_file(in_folder(name), text);
    return in_folder(name);
}

void hand_in_force(const char *path, bool right)
{
    save(formatted("class/%s", path), force_file("", right ? RIGHT_FORCE : "body->acceleration = force;"));
}

void set_up_sheet(const char *lines)
{
    replace_in_file(formatted("%s/worksheets/sheet1/tasks.txt", course.text), "[1.1]",
                    formatted("%s\n[1.1]", lines));
}

const char *tiny_result(const char *name)
{
    return read_file(in_folder(formatted("marks/%s", name)));
}

void assert_refusal(Run run, const char *reason)
{
    ASSERT_STATUS(run, 2);
    ASSERT_HAS(run.errors, reason);
}
