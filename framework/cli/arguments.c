/* Parsing a command line, using the command's description of its options and operands. */
#include "cli/arguments.h"

#include <ctype.h>
#include <stdint.h>

static bool is_named(const char *name, const char *word, size_t length)
{
    return name != NULL && strlen(name) == length && strncmp(name, word, length) == 0;
}

static const Option *find_option(const Command *command, const char *word)
{
    const size_t length = strcspn(word, "=");
    for (size_t i = 0; command_option(command, i) != NULL; i++) {
        const Option *option = command_option(command, i);
        if (is_named(option->name, word, length) || is_named(option->alias, word, length))
            return option;
    }
    return NULL;
}

/* Reads the option in `words[*at]`. If its value is the next word, this moves `*at` on to that word. */
static bool read_option(Arguments *arguments, const Command *command, char *const words[], size_t *at,
                        Problem *problem)
{
    const char *word = words[*at];
    const Option *option = find_option(command, word);
    if (option == NULL)
        return FAIL(problem, "`%s` has no option %s. `hooke %s --help` lists them.", command->name, word,
                    command->name);
    const char *equals = strchr(word, '=');
    const char *value = "";
    if (option->value == NULL && equals != NULL)
        return FAIL(problem, "%s takes no value. Leave out \"%s\".", option->name, equals);
    if (option->value != NULL) {
        value = equals != NULL ? equals + 1 : words[++*at];
        if (value == NULL || value[0] == '\0')
            return FAIL(problem, "%s needs a value: %s %s.", option->name, option->name, option->value);
    }
    LIST_ADD(&arguments->options, (GivenOption){option, value});
    return true;
}

/* The limits come from the usage text: "[NAME]" is optional, and "..." allows any number. */
static bool check_operand_count(const Arguments *arguments, const Command *command, Problem *problem)
{
    const char *usage = command->operands != NULL ? command->operands : "";
    Strings names = {0};
    if (usage[0] != '\0')
        strings_split(&names, usage, ' ');
    size_t min_count = 0;
    while (min_count < names.count && names.items[min_count][0] != '[')
        min_count++;
    const size_t max_count = strstr(usage, "...") != NULL ? SIZE_MAX : names.count;
    const size_t given = arguments->operands.count;
    if (given < min_count)
        problem_set(problem, "%s is missing. Write: hooke %s %s", names.items[given], command->name, usage);
    else if (given > max_count)
        problem_set(problem, "\"%s\" is one word too many. Write: hooke %s %s", operand(arguments, max_count),
                    command->name, usage);
    strings_free(&names);
    return given >= min_count && given <= max_count;
}

bool arguments_parse(Arguments *arguments, const Command *command, char *const words[], Problem *problem)
{
    *arguments = (Arguments){0};
    bool options_ended = false;
    for (size_t at = 0; words[at] != NULL; at++) {
        const char *word = words[at];
        if (options_ended || word[0] != '-' || word[1] == '\0' || isdigit((unsigned char)word[1]))
            strings_add(&arguments->operands, word);
        else if (string_is(word, "--"))
            options_ended = true;
        else if (!read_option(arguments, command, words, &at, problem))
            return false;
    }
    return check_operand_count(arguments, command, problem);
}

void arguments_free(Arguments *arguments)
{
    strings_free(&arguments->operands);
    LIST_FREE(&arguments->options);
}

const char *operand(const Arguments *arguments, size_t index)
{
    return index < arguments->operands.count ? arguments->operands.items[index] : NULL;
}

const char *option_text(const Arguments *arguments, const char *name)
{
    const char *last = NULL;
    FOR_EACH (const GivenOption, given, &arguments->options)
        if (string_is(given->option->name, name))
            last = given->value;
    return last;
}

bool option_given(const Arguments *arguments, const char *name)
{
    return option_text(arguments, name) != NULL;
}

Strings option_values(const Arguments *arguments, const char *name)
{
    Strings values = {0};
    FOR_EACH (const GivenOption, given, &arguments->options)
        if (string_is(given->option->name, name))
            strings_add(&values, given->value);
    return values;
}

bool option_number(const Arguments *arguments, const char *name, double lowest, double highest,
                   double *number, Problem *problem)
{
    const char *text = option_text(arguments, name);
    if (text == NULL || (string_to_double(text, number) && *number >= lowest && *number <= highest))
        return true;
    return FAIL(problem, "%s takes a number from %g to %g, written with a decimal point, not \"%s\".", name,
                lowest, highest, text);
}

bool option_integer(const Arguments *arguments, const char *name, int lowest, int highest, int *number,
                    Problem *problem)
{
    const char *text = option_text(arguments, name);
    if (text == NULL || (string_to_int(text, number) && *number >= lowest && *number <= highest))
        return true;
    return FAIL(problem, "%s takes a whole number from %d to %d, not \"%s\".", name, lowest, highest, text);
}

bool option_output(const Arguments *arguments, const char *default_name, Path *path, Problem *problem)
{
    const char *chosen = option_text(arguments, "--out");
    const char *ending = strrchr(default_name, '.');
    *path = path_of("%s", chosen != NULL ? chosen : default_name);
    return string_ends_with(path->text, ending) ||
           FAIL(problem, "%s does not end in %s. Choose a name such as %s.", path->text, ending,
                default_name);
}
