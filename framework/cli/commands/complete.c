/* `hooke complete`: prints the words that a shell offers when the user presses Tab, one on each line. The
 * scripts in tools/completion/ call it. */
#include "cli/arguments.h"

#include <stdio.h>

static ExitStatus run(const Arguments *arguments)
{
    const char *chosen = operand(arguments, 0);
    for (const Command *const *command = all_commands; *command != NULL; command++) {
        if (chosen == NULL && (*command)->audience != FOR_THE_BUILD)
            puts((*command)->name);
        if (chosen != NULL && string_is((*command)->name, chosen))
            for (size_t i = 0; command_option(*command, i) != NULL; i++)
                puts(command_option(*command, i)->name);
    }
    puts("--help");
    return EXIT_DONE;
}

const Command complete_command = {
    .name = "complete",
    .operands = "[COMMAND]",
    .summary = "list the commands, or one command's options",
    .audience = FOR_THE_BUILD,
    .run = run,
};
