/* The text that `hooke --help` and `hooke COMMAND --help` print. */
#ifndef CLI_HELP_H
#define CLI_HELP_H

#include "cli/command.h"

void help_print_overview(void);
void help_print_command(const Command *command);

#endif
