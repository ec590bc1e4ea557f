/* Generating the help from the commands' descriptions. */
#include "cli/help.h"

#include "base/text.h"

#include <stdio.h>

enum {
    LINE_WIDTH = 100,
    LEFT_WIDTH = 28
};

/* Prints the text with line breaks between words. The cursor must already be in column `indent`, and each
 * further line starts in that column too. */
static void print_wrapped(const char *text, int indent)
{
    const size_t width = (size_t)(LINE_WIDTH - indent);
    while (*text != '\0') {
        size_t length = strcspn(text, "\n");
        if (length > width)
            for (length = width; length > 1 && text[length] != ' ';)
                length--;
        printf("%.*s\n", (int)length, text);
        text += length + (text[length] != '\0' ? 1 : 0);
        if (*text != '\0')
            printf("%*s", indent, "");
    }
}

static void print_row(const char *alias, const char *name, const char *value, const char *explanation)
{
    Text left = {0};
    if (alias != NULL)
        text_printf(&left, "%s, ", alias);
    text_printf(&left, "%s %s", name, value != NULL ? value : "");
    printf("  %-*s ", LEFT_WIDTH - 3, text_string(&left));
    print_wrapped(explanation, LEFT_WIDTH);
    text_free(&left);
}

static void print_commands(const char *heading, Audience audience)
{
    for (const Command *const *command = all_commands; *command != NULL; command++) {
        if ((*command)->audience != audience)
            continue;
        fputs(heading, stdout);
        heading = "";
        print_row(NULL, (*command)->name, (*command)->operands, (*command)->summary);
    }
}

void help_print_overview(void)
{
    puts("Hooke, a game-physics lab: write the formulas, see them run, and learn what is wrong.\n\n"
         "Usage: hooke COMMAND [OPTIONS]");
    print_commands("\nFor students:\n", FOR_STUDENTS);
    print_commands("\nFor instructors:\n", FOR_INSTRUCTORS);
    puts("\n`hooke COMMAND --help` lists a command's options; `hooke --version` prints the version.\n"
         "New here? `./hooke check` shows the course and your next task.");
}

void help_print_command(const Command *command)
{
    printf("Usage: hooke %s %s%s\n\n", command->name, command->operands != NULL ? command->operands : "",
           command->options[0] != NULL ? " [OPTIONS]" : "");
    print_wrapped(command->details != NULL ? command->details : command->summary, 0);
    if (command->options[0] != NULL)
        puts("\nOptions:");
    for (size_t i = 0; command_option(command, i) != NULL; i++) {
        const Option *option = command_option(command, i);
        print_row(option->alias, option->name, option->value, option->help);
    }
}
