/* The words after a command's name, sorted into operands and options. */
#ifndef CLI_ARGUMENTS_H
#define CLI_ARGUMENTS_H

#include "base/path.h"
#include "base/text.h"
#include "cli/command.h"

typedef struct GivenOption {
    const Option *option;
    const char *value; /* "" for a switch */
} GivenOption;

struct Arguments {
    Strings operands;
    LIST(GivenOption) options;
};

/* Accepts `--name value` and `--name=value` anywhere; after `--` all words are operands. */
bool arguments_parse(Arguments *arguments, const Command *command, char *const words[], Problem *problem);
void arguments_free(Arguments *arguments);

/* NULL where it was not given. */
const char *operand(const Arguments *arguments, size_t index);
const char *option_text(const Arguments *arguments, const char *name);
bool option_given(const Arguments *arguments, const char *name);
/* These leave `*number` alone where the option was not given, and fail outside the range. */
bool option_number(const Arguments *arguments, const char *name, double lowest, double highest,
                   double *number, Problem *problem);
bool option_integer(const Arguments *arguments, const char *name, int lowest, int highest, int *number,
                    Problem *problem);

/* The file that --out names, or else `usual`. It must end as `usual` does, so that a slip of the
 * hand cannot overwrite a source file. */
bool option_output(const Arguments *arguments, const char *usual, Path *path, Problem *problem);

#endif
