/* What a command is. Each file commands/NAME.c defines `const Command NAME_command`, and the
 * build lists them; help, the man page and shell completion are all written from these. */
#ifndef CLI_COMMAND_H
#define CLI_COMMAND_H

#include "base/problem.h"

#include <stddef.h>

typedef enum ExitStatus {
    EXIT_DONE = 0,       /* done, or all passed */
    EXIT_NOT_PASSED = 1, /* a check did not pass, or student code failed */
    EXIT_UNUSABLE = 2,   /* a wrong call or an unusable input */
} ExitStatus;

typedef struct Option {
    const char *name;  /* "--time"; NULL ends a list */
    const char *value; /* "SECONDS", or NULL for a switch */
    const char *help;
    const char *alias; /* "-o", or NULL */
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
    const char *operands; /* "SHEET DIR", "[SCENE]" or "WORD...": also sets how many are accepted */
    const char *summary;  /* one line, starting in lower case */
    const char *details;  /* a paragraph for `hooke NAME --help`, or NULL */
    Audience audience;
    const Option *options[MAX_OPTION_LISTS]; /* its own list, and those that it shares with others */
    ExitStatus (*run)(const Arguments *arguments);
} Command;

/* Every command of this build, ending with NULL. */
extern const Command *const all_commands[];

/* Counts through all of the command's lists of options; NULL past the last. */
const Option *command_option(const Command *command, size_t index);

/* Prints "hooke: " and the message on standard error, and returns EXIT_UNUSABLE. */
ExitStatus refuse(const Problem *problem);

#endif
