/* The helper functions that all commands share. */
#include "cli/command.h"

#include <stdio.h>

const Option *command_option(const Command *command, size_t index)
{
    for (size_t list = 0; list < MAX_OPTION_LISTS; list++)
        for (const Option *option = command->options[list]; option != NULL && option->name != NULL; option++)
            if (index-- == 0)
                return option;
    return NULL;
}

ExitStatus refuse(const Problem *problem)
{
    fprintf(stderr, "hooke: %s\n", problem->message);
    return EXIT_UNUSABLE;
}
