/* Finds a solution's mutants, and writes many of them into one file, because compiling is the slow part. */
#include "check/mutation.h"

#include <ctype.h>
#include <stdio.h>

/* In formatted code only a binary operator has a space on both sides. */
static const char *const OPERATOR_SWAPS[][2] = {
    {"+", "-"},   {"-", "+"},   {"*", "/"},   {"/", "*"},   {"%", "/"},   {"&", "|"},
    {"+=", "-="}, {"+=", "="},  {"-=", "+="}, {"-=", "="},  {"*=", "/="}, {"/=", "*="},
    {"<", "<="},  {"<", ">"},   {"<=", "<"},  {"<=", ">="}, {">", ">="},  {">", "<"},
    {">=", ">"},  {">=", "<="}, {"==", "!="}, {"!=", "=="}, {"&&", "||"}, {"||", "&&"},
};

/* A function that is replaced by nothing leaves its one argument in brackets. */
static const char *const WORD_SWAPS[][2] = {
    {"a", "b"},
    {"b", "a"},
    {"true", "false"},
    {"false", "true"},
    {"sinf", "cosf"},
    {"cosf", "sinf"},
    {"fminf", "fmaxf"},
    {"fmaxf", "fminf"},
    {"fabsf", ""},
    {"sqrtf", ""},
    {"glms_vec3_negate", ""},
    {"glms_vec3_normalize", ""},
    {"glms_mat3_transpose", ""},
    {"glms_vec3_add", "glms_vec3_sub"},
    {"glms_vec3_sub", "glms_vec3_add"},
    {"glms_vec3_scale", "glms_vec3_divs"},
    {"glms_vec3_norm", "glms_vec3_norm2"},
    {"glms_vec3_norm2", "glms_vec3_norm"},
    {"glms_vec3_dot", "-glms_vec3_dot"},
    {"glms_vec3_cross", "glms_vec3_mul"},
    {"GLMS_YUP", "GLMS_XUP"},
};

static const char *const COMPONENT_SWAPS[][2] = {{"x", "y"}, {"y", "z"}, {"z", "x"}, {"w", "x"}};

typedef struct Token {
    const char *source;
    size_t start;
    char text[48];
} Token;

static bool is_in_word(char letter)
{
    return isalnum((unsigned char)letter) || letter == '_';
}

/* A comment, a number, a word, a run of operator signs, or one other character. */
static size_t token_length(const char *at)
{
    static const char SIGNS[] = "+-*/%<>=!&|";
    if (string_starts_with(at, "/*"))
        return (size_t)(strstr(at, "*/") + 2 - at);
    size_t length = 0;
    while (is_in_word(at[length]) || (isdigit((unsigned char)at[0]) &&
                                      (at[length] == '.' || (at[length] == '-' && at[length - 1] == 'e'))))
        length++;
    if (length == 0)
        length = strspn(at, SIGNS);
    return length > 0 ? length : 1;
}

static Token token_at(const char *source, size_t start)
{
    Token token = {.source = source, .start = start};
    snprintf(token.text, sizeof token.text, "%.*s", (int)token_length(source + start), source + start);
    return token;
}

static void add_mutant(Mutants *mutants, const Token *token, const char *replacement)
{
    Mutant mutant = {.start = token->start, .length = strlen(token->text)};
    snprintf(mutant.replacement, sizeof mutant.replacement, "%.63s", replacement);
    LIST_ADD(mutants, mutant);
}

static void add_swaps(Mutants *mutants, const Token *token, const char *const swaps[][2], size_t count)
{
    for (size_t i = 0; i < count; i++)
        if (string_is(token->text, swaps[i][0]))
            add_mutant(mutants, token, swaps[i][1]);
}

static void mutate_number(Mutants *mutants, const Token *token)
{
    const double number = strtod(token->text, NULL);
    if (!string_ends_with(token->text, "f")) {
        add_mutant(mutants, token, path_of("%d", (int)number + 1).text);
    } else if (number == 0.0) {
        add_mutant(mutants, token, "0.01f");
    } else {
        add_mutant(mutants, token, path_of("%#.4gf", number * 1.001).text);
        add_mutant(mutants, token, path_of("(-%s)", token->text).text);
    }
}

/* The next field of the same struct that has the same type, wrapping around at the end, or NULL. */
static const char *sibling_field(const Signature *hook, const char *name)
{
    for (size_t i = 0; i < hook->field_count; i++) {
        const Field *field = &hook->fields[i];
        const char *dot = strrchr(field->path, '.');
        if (dot == NULL || !string_is(dot + 1, name))
            continue;
        const size_t parent = (size_t)(dot + 1 - field->path);
        for (size_t step = 1; step < hook->field_count; step++) {
            const Field *other = &hook->fields[(i + step) % hook->field_count];
            if (other->type == field->type && strncmp(other->path, field->path, parent) == 0 &&
                strchr(other->path + parent, '.') == NULL)
                return other->path + parent;
        }
    }
    return NULL;
}

static void mutate_field(Mutants *mutants, const Token *token, const Task *task)
{
    add_swaps(mutants, token, COMPONENT_SWAPS, COUNT_OF(COMPONENT_SWAPS));
    const char *sibling = NULL;
    for (size_t i = 0; i < task->hooks.count && sibling == NULL && strlen(token->text) > 1; i++)
        sibling = sibling_field(task->hooks.items[i], token->text);
    if (sibling != NULL)
        add_mutant(mutants, token, sibling);
}

static void mutate_token(Mutants *mutants, const Token *token, const Task *task)
{
    const char before = token->source[token->start - 1];
    const char after = token->source[token->start + strlen(token->text)];
    if (isdigit((unsigned char)token->text[0]))
        mutate_number(mutants, token);
    else if (string_starts_with(token->text, "HK_"))
        add_mutant(mutants, token, path_of("(2 * %s)", token->text).text);
    else if (is_in_word(token->text[0]) && (before == '.' || before == '>'))
        mutate_field(mutants, token, task);
    else if (is_in_word(token->text[0]))
        add_swaps(mutants, token, WORD_SWAPS, COUNT_OF(WORD_SWAPS));
    else if (isspace((unsigned char)before) && isspace((unsigned char)after))
        add_swaps(mutants, token, OPERATOR_SWAPS, COUNT_OF(OPERATOR_SWAPS));
    else if (string_is(token->text, "-") || string_is(token->text, "!"))
        add_mutant(mutants, token, "");
}

void mutants_find(Mutants *mutants, const char *source, const Task *task)
{
    bool in_answer = false;
    for (size_t at = 0; source[at] != '\0'; at += token_length(source + at)) {
        const Token token = token_at(source, at);
        if (string_starts_with(token.text, "/* BEGIN ANSWER"))
            in_answer = true;
        else if (string_starts_with(token.text, "/* STUB") || string_starts_with(token.text, "/* END ANSWER"))
            in_answer = false;
        else if (in_answer)
            mutate_token(mutants, &token, task);
    }
}

void mutant_add_line(Text *text, const char *source, const Mutant *mutant)
{
    const char *start = source + mutant->start;
    const char *rest = start + mutant->length;
    const char *line = start;
    while (line[-1] != '\n')
        line--;
    line += strspn(line, " ");
    text_printf(text, "%.*s%s%.*s", (int)(start - line), line, mutant->replacement, (int)strcspn(rest, "\n"),
                rest);
}

/* The functions, constants and structs that the file defines. */
static Strings defined_names(const char *source)
{
    Strings names = {0};
    Token last = {0};
    int depth = 0;
    for (size_t at = 0; source[at] != '\0'; at += token_length(source + at)) {
        const Token token = token_at(source, at);
        const char *next = source + at + token_length(source + at);
        depth += (strchr("({", source[at]) != NULL) - (strchr(")}", source[at]) != NULL);
        if (depth == 0 && is_in_word(source[at]) &&
            (*next == '(' || *next == '[' || string_starts_with(next, " = ") ||
             (string_is(last.text, "struct") && string_starts_with(next, " {"))))
            strings_add(&names, token.text);
        if (!isspace((unsigned char)source[at]))
            last = token;
    }
    return names;
}

/* Adds the hook itself, which hands its arguments on to the chosen mutant's. */
static void add_dispatcher(Text *text, const Signature *hook, size_t count)
{
    text_printf(text, "%s\n{\n    __typeof__(%s) *all[] = {", hook->prototype, hook->name);
    for (size_t i = 0; i < count; i++)
        text_printf(text, "%s_%zu, ", hook->name, i);
    text_printf(text, "};\n    %sall[chosen_mutant()](",
                string_starts_with(hook->prototype, "void") ? "" : "return ");
    for (const char *end = hook->prototype; (end = strpbrk(end + 1, ",)")) != NULL;) {
        const char *name = end;
        while (is_in_word(name[-1]))
            name--;
        text_printf(text, "%.*s", (int)(end + 1 - name), name);
    }
    text_add(text, ";\n}\n");
}

void mutants_add_file(Text *text, const char *source, const Task *task, const Mutant *mutants, size_t count,
                      const char *choice)
{
    Strings names = defined_names(source);
    text_add(text, "#include <hooke/hooks.h>\n#include <stdio.h>\n");
    for (size_t i = 0; i < count; i++) {
        FOR_EACH (char *const, name, &names)
            text_printf(text, "#define %s %s_%zu\n", *name, *name, i);
        text_printf(text, "#line 1 \"mutant-%zu\"\n%.*s%s%s", i, (int)mutants[i].start, source,
                    mutants[i].replacement, source + mutants[i].start + mutants[i].length);
        FOR_EACH (char *const, name, &names)
            text_printf(text, "#undef %s\n", *name);
    }
    text_printf(text,
                "#line 1 \"dispatch\"\n"
                "static int chosen_mutant(void)\n{\n"
                "    static int chosen = -1;\n"
                "    if (chosen < 0)\n"
                "        fscanf(fopen(\"%s\", \"r\"), \"%%d\", &chosen);\n"
                "    return chosen;\n}\n",
                choice);
    FOR_EACH (const Signature *const, hook, &task->hooks)
        add_dispatcher(text, *hook, count);
    strings_free(&names);
}
