/* `hooke record`: brings the files in recorded/ up to date. `make` runs this. */
#include "host/recording/record.h"
#include "cli/arguments.h"

static ExitStatus run(const Arguments *arguments)
{
    Course course;
    Problem problem;
    const bool recorded =
        course_find(&course, &problem) && record_course(&course, true, &problem) &&
        (!option_given(arguments, "--stubs") || record_missing_assignments(&course, &problem));
    course_free(&course);
    return recorded ? EXIT_DONE : refuse(&problem);
}

static const Option options[] = {
    {"--stubs", NULL, "also write the stubs that assignments/ lacks", NULL},
    {0},
};

const Command record_command = {
    .name = "record",
    .operands = "",
    .summary = "record the stubs, the scenes' references and the checks' keys",
    .audience = FOR_THE_BUILD,
    .options = {options},
    .run = run,
};
