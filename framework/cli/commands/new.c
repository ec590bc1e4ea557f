/* `hooke new`: starts an instructor's own course as a copy of the installed one. */
#include "cli/arguments.h"
#include "grading/handout/file_lists.h"
#include "platform/files.h"

#include <stdio.h>

/* Opens the installed course. If Hooke is not installed, it opens the course that any other command would
 * use. */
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
    Manifest manifest = {0};
    Problem problem;
    const bool done = open_original(&course, &problem) && manifest_for_course(&manifest, &course, &problem) &&
                      manifest_write_folder(&manifest, folder, &problem);
    manifest_free(&manifest);
    course_free(&course);
    if (!done)
        return refuse(&problem);
    /* The worksheets and messages all say ./hooke, so the course gets a link with that name. If the file
     * system has no links, `make` provides the program instead. */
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
