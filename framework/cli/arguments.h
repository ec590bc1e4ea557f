/* The words that follow a command's name, sorted into options and operands. In `hooke trace 7 --dt 0.01`,
 * "--dt 0.01" is an option and "7" is an operand. */
#ifndef CLI_ARGUMENTS_H
#define CLI_ARGUMENTS_H

#include "base/path.h"
#include "base/text.h"
#include "cli/command.h"

typedef struct GivenOption {
    const Option *option;
    const char *value; /* "" for an option that takes no value */
} GivenOption;

struct Arguments {
    Strings operands;
    LIST(GivenOption) options;
};

/* Options may come anywhere, as `--name value` or as `--name=value`. After `--`, every word is an operand. */
bool arguments_parse(Arguments *arguments, const Command *command, char *const words[], Problem *problem);
void arguments_free(Arguments *arguments);

/* These two return NULL if the operand or the option was not given. If an option is repeated, the last one
 * counts. */
const char *operand(const Arguments *arguments, size_t index);
const char *option_text(const Arguments *arguments, const char *name);
bool option_given(const Arguments *arguments, const char *name);
/* Every value of an option that may be repeated. Release the result with strings_free(). */
Strings option_values(const Arguments *arguments, const char *name);
/* These two leave `*number` unchanged if the option was not given, and fail if its value is out of range. */
bool option_number(const Arguments *arguments, const char *name, double lowest, double highest,
                   double *number, Problem *problem);
bool option_integer(const Arguments *arguments, const char *name, int lowest, int highest, int *number,
                    Problem *problem);

/* Sets `path` to the file that --out names, or else to `default_name`. It must have the same extension as
 * `default_name`, so that a typing mistake cannot overwrite a source file. */
bool option_output(const Arguments *arguments, const char *default_name, Path *path, Problem *problem);

#endif
