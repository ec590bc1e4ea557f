/* hooke record: what `make` runs to bring recorded/ up to date. */
#include "host/recording/record.h"
#include "cli/arguments.h"

static ExitStatus run_record(const Arguments *arguments)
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
    .run = run_record,
};
