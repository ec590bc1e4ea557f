/* A function is a name outside all braces, followed by a list in parentheses and a block. */
#include "grading/copying/features/definitions.h"

Lexeme *first_lexeme_of_next_line(Lexeme *lexeme)
{
    do
        lexeme++;
    while (lexeme->kind != LEXEME_END && !lexeme->starts_line);
    return lexeme;
}

/* `at` is an opening bracket. Returns the lexeme after its partner, or the end. */
static Lexeme *after_brackets(Lexeme *at, const char *opening, const char *closing)
{
    int depth = 0;
    do {
        depth += lexeme_is(at, opening) - lexeme_is(at, closing);
        at++;
    } while (depth > 0 && at->kind != LEXEME_END);
    return at;
}

static Definition with_parameters(Lexeme *name)
{
    static const char *const after_name[] = {",", ")", "[", NULL};
    Definition definition = {
        .name = name, .takes_arguments = true, .body = after_brackets(name + 1, "(", ")")};
    for (Lexeme *at = name + 2; at < definition.body && definition.parameter_count < MAX_PARAMETERS; at++)
        if (at->kind == LEXEME_WORD && lexeme_is_one_of(at + 1, after_name) && !lexeme_is(at, "void"))
            definition.parameters[definition.parameter_count++] = at;
    return definition;
}

static Lexeme *read_directive(Lexeme *hash_sign, Definitions *definitions)
{
    Lexeme *end = first_lexeme_of_next_line(hash_sign);
    if (end - hash_sign < 4 || !lexeme_is(hash_sign + 1, "define"))
        return end;
    Lexeme *name = hash_sign + 2;
    Definition macro = {.name = name, .body = name + 1};
    if (lexeme_is(name + 1, "(") && name[1].span.start == name->span.end)
        macro = with_parameters(name);
    macro.end = macro.body > end ? macro.body : end;
    LIST_ADD(definitions, macro);
    return macro.end;
}

static Lexeme *read_function(Lexeme *name, Definitions *definitions)
{
    Definition function = with_parameters(name);
    if (!lexeme_is(function.body, "{"))
        return function.body;
    function.end = after_brackets(function.body, "{", "}");
    LIST_ADD(definitions, function);
    return function.body;
}

Definitions definitions_in(const Lexemes *lexemes)
{
    enum {
        MAX_DEFINITIONS = 100
    };
    Definitions definitions = {0};
    int depth = 0;
    for (Lexeme *at = lexemes->items; at->kind != LEXEME_END && definitions.count < MAX_DEFINITIONS;) {
        if (lexeme_is(at, "#")) {
            at = read_directive(at, &definitions);
        } else if (depth == 0 && at->kind == LEXEME_WORD && lexeme_is(at + 1, "(")) {
            at = read_function(at, &definitions);
        } else {
            depth += lexeme_is(at, "{") - (depth > 0 && lexeme_is(at, "}"));
            at++;
        }
    }
    return definitions;
}
