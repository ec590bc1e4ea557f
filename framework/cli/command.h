/* The description of a command, such as `hooke check`.
 *
 * Each file commands/NAME.c defines `const Command NAME_command`, and the build collects them into a list.
 * The help, the man page and the shell completion are all generated from these descriptions. */
#ifndef CLI_COMMAND_H
#define CLI_COMMAND_H

#include "base/problem.h"

#include <stddef.h>

typedef enum ExitStatus {
    EXIT_DONE = 0,       /* the command succeeded, or all checks passed */
    EXIT_NOT_PASSED = 1, /* a check did not pass, or the student's code failed */
    EXIT_UNUSABLE = 2,   /* the command line was wrong, or an input could not be used */
} ExitStatus;

typedef struct Option {
    const char *name;  /* such as "--time"; NULL ends a list of options */
    const char *value; /* such as "SECONDS", or NULL if the option takes no value */
    const char *help;
    const char *alias; /* a short name such as "-o", or NULL */
} Option;

typedef enum Audience {
    FOR_STUDENTS,
    FOR_INSTRUCTORS,
    FOR_THE_BUILD, /* left out of the help, and free to change */
} Audience;

enum {
    MAX_OPTION_LISTS = 4
};

typedef struct Arguments Arguments;

typedef struct Command {
    const char *name;
    const char *operands; /* such as "SHEET DIR", "[SCENE]" or "WORD..."; this sets how many it accepts */
    const char *summary;  /* one line, starting in lower case */
    const char *details;  /* a paragraph for `hooke NAME --help`, or NULL */
    Audience audience;
    const Option *options[MAX_OPTION_LISTS]; /* its own options, and the lists that it shares */
    ExitStatus (*run)(const Arguments *arguments);
} Command;

/* All the commands in this build, followed by NULL. */
extern const Command *const all_commands[];

/* Returns option number `index`, counting through all of the command's lists, or NULL after the last one. */
const Option *command_option(const Command *command, size_t index);

/* Prints "hooke: " and the message on standard error, and returns EXIT_UNUSABLE. */
ExitStatus refuse(const Problem *problem);

#endif
