/* hooke new DIR: a course of one's own, from the installed copy. */
#include "cli/arguments.h"
#include "grading/handout/contents.h"
#include "platform/files.h"

#include <stdio.h>

/* The installed course, or else the one that any other command would find. */
static bool open_original(Course *course, Problem *problem)
{
    const Path installed = course_installed_path();
    return folder_exists(installed.text) ? course_open(course, installed.text, problem)
                                         : course_find(course, problem);
}

static ExitStatus run(const Arguments *arguments)
{
    const char *folder = operand(arguments, 0);
    Course course;
    Parcel parcel = {0};
    Problem problem;
    const bool done = open_original(&course, &problem) && pack_course(&parcel, &course, &problem) &&
                      parcel_write_folder(&parcel, folder, &problem);
    parcel_free(&parcel);
    course_free(&course);
    if (!done)
        return refuse(&problem);
    /* Worksheets and messages say ./hooke. Where links cannot be made, `make` provides it. */
    const bool linked = file_make_link(path_of_self(), path_of("%s/hooke", folder).text);
    fprintf(stderr,
            "%s is a new course. Go there and run `%s./hooke check`.\n"
            "It holds the answers: give students a copy made by `./hooke handout`.\n",
            folder, linked ? "" : "make && ");
    return EXIT_DONE;
}

const Command new_command = {
    .name = "new",
    .operands = "DIR",
    .summary = "start a course in a new folder",
    .details = "Copies the whole course, answers included, into DIR, which must be new or empty.",
    .audience = FOR_INSTRUCTORS,
    .run = run,
};
