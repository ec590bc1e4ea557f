/* Reads C once from top to bottom, and gives every expression its value (values.h). A variable stands for
 * what was last assigned to it, and the author's own functions and macros are inlined. Branches are not
 * followed, and a loop is read once.
 *
 * This is no parser that could reject anything. What it does not understand, it skips. Its nesting, its
 * inlining and its searches are all limited, so any text takes time in proportion to its length. */
#include "grading/copying/features/structure.h"

#include "base/random.h"
#include "grading/copying/features/definitions.h"
#include "grading/copying/features/operations.h"

enum {
    MAX_NESTING = 64,
    MAX_INLINED_LEXEMES = 10000,
    MAX_BINDINGS_SEARCHED = 256,
};

/* A place is a hash of how the code refers to a variable or a part of one, such as `m.raw[0][1]`. */
typedef struct Binding {
    uint64_t place;
    Value value;
} Binding;

typedef struct Expression {
    Value value;
    uint64_t place; /* 0 if it is not something that can be assigned to */
    bool is_variable;
} Expression;

typedef struct Reader {
    Lexeme *at;
    const Lexeme *end;
    Definitions definitions;
    LIST(Binding) bindings; /* the newest last */
    Value result;           /* of the last expression or `return` */
    int nesting;
    ptrdiff_t inlined_lexemes;
    Features *features;
} Reader;

static Expression read_expression(Reader *reader);
static void read_statements(Reader *reader);

static uint64_t label(const char *name)
{
    return hash_string(0, name);
}

static Expression computed(Value value)
{
    return (Expression){.value = value};
}

static bool has_more(const Reader *reader)
{
    return reader->at < reader->end;
}

static bool sees(const Reader *reader, const char *text)
{
    return has_more(reader) && lexeme_is(reader->at, text);
}

static bool sees_word(const Reader *reader)
{
    return has_more(reader) && reader->at->kind == LEXEME_WORD;
}

static bool accept(Reader *reader, const char *text)
{
    const bool seen = sees(reader, text);
    reader->at += seen ? 1 : 0;
    return seen;
}

static Span span_since(const Reader *reader, const Lexeme *first)
{
    return (Span){first->span.start, reader->at > first ? reader->at[-1].span.end : first->span.start};
}

static Expression noted(Reader *reader, Value value, const Lexeme *first)
{
    value_add_features(&value, span_since(reader, first), reader->features);
    return computed(value);
}

static const Value *value_at(const Reader *reader, uint64_t place)
{
    const size_t count = reader->bindings.count;
    for (size_t age = 1; age <= count && age <= MAX_BINDINGS_SEARCHED; age++)
        if (reader->bindings.items[count - age].place == place)
            return &reader->bindings.items[count - age].value;
    return NULL;
}

static void declare(Reader *reader, Lexeme *name, Value value)
{
    name->is_own_name = true;
    LIST_ADD(&reader->bindings, (Binding){name->hash, value});
    features_add(reader->features, FEATURE_NAME, name->hash, name->span);
}

static const Definition *definition_of(const Reader *reader, const Lexeme *name)
{
    FOR_EACH (const Definition, definition, &reader->definitions)
        if (definition->name->hash == name->hash)
            return definition;
    return NULL;
}

static Value read_body(Reader *reader, const Definition *definition, const Value arguments[MAX_PARAMETERS])
{
    const Reader outside = *reader;
    for (size_t i = 0; i < definition->parameter_count; i++)
        declare(reader, definition->parameters[i], arguments[i]);
    reader->at = definition->body;
    reader->end = definition->end;
    read_statements(reader);
    const Value result = reader->result;
    reader->at = outside.at;
    reader->end = outside.end;
    reader->result = outside.result;
    reader->bindings.count = outside.bindings.count;
    return result;
}

static Value inline_call(Reader *reader, const Definition *definition, const Value arguments[MAX_PARAMETERS])
{
    reader->inlined_lexemes += 1 + definition->end - definition->body;
    return reader->inlined_lexemes <= MAX_INLINED_LEXEMES ? read_body(reader, definition, arguments)
                                                          : value_constant(label("call"));
}

/* Reads up to and including `closing`, and returns how many values it has kept. */
static size_t read_list(Reader *reader, const char *closing, Value values[MAX_PARAMETERS])
{
    size_t count = 0;
    while (has_more(reader) && !sees(reader, closing)) {
        const Value value = read_expression(reader).value;
        if (count < MAX_PARAMETERS)
            values[count++] = value;
        if (!accept(reader, ","))
            break;
    }
    accept(reader, closing);
    return count;
}

static Expression read_name(Reader *reader)
{
    Lexeme *name = reader->at++;
    const Value *value = value_at(reader, name->hash);
    const Definition *definition = value == NULL ? definition_of(reader, name) : NULL;
    name->is_own_name = name->is_own_name || value != NULL || definition != NULL;
    if (value != NULL || (definition == NULL && !sees(reader, "(")))
        return (Expression){value != NULL ? *value : value_constant(name->hash), name->hash, true};
    Value arguments[MAX_PARAMETERS] = {0};
    const bool is_call = (definition == NULL || definition->takes_arguments) && accept(reader, "(");
    const size_t count = is_call ? read_list(reader, ")", arguments) : 0;
    if (definition != NULL)
        return computed(inline_call(reader, definition, arguments));
    return noted(reader, value_of_call(name, arguments, count), name);
}

/* Double braces count as single ones. */
static Expression read_initialiser(Reader *reader)
{
    const Lexeme *first = reader->at++;
    Value items[MAX_PARAMETERS];
    const size_t count = read_list(reader, "}", items);
    return count == 1 ? computed(items[0]) : noted(reader, value_of_list('{', items, count), first);
}

static Expression read_primary(Reader *reader)
{
    if (sees_word(reader))
        return read_name(reader);
    if (sees(reader, "{"))
        return read_initialiser(reader);
    if (has_more(reader) && reader->at->kind == LEXEME_NUMBER)
        return computed(value_of_number(strtod(reader->at++->start, NULL)));
    if (accept(reader, "(")) {
        Expression inside = read_expression(reader);
        while (accept(reader, ","))
            inside = read_expression(reader);
        accept(reader, ")");
        return inside;
    }
    while (has_more(reader) && reader->at->kind == LEXEME_STRING)
        reader->at++;
    return computed(value_constant(label("other")));
}

static Expression part_of(const Reader *reader, Expression whole, Value part)
{
    const uint64_t place = whole.place != 0 ? hash_pair(whole.place, part.hashes[WHOLE_VALUE]) : 0;
    const Value *stored = place != 0 ? value_at(reader, place) : NULL;
    return (Expression){stored != NULL ? *stored : value_member(whole.value, part), place, false};
}

static Expression read_postfix(Reader *reader)
{
    Expression expression = read_primary(reader);
    for (;;) {
        if ((accept(reader, ".") || accept(reader, "->")) && sees_word(reader)) {
            const Lexeme *field = reader->at++;
            const uint64_t shape = lexeme_is_component(field) ? label("component") : field->hash;
            expression = part_of(reader, expression, value_leaf(shape, field->hash));
        } else if (accept(reader, "[")) {
            const uint64_t index = read_expression(reader).value.hashes[WHOLE_VALUE];
            accept(reader, "]");
            expression = part_of(reader, expression, value_leaf(label("index"), index));
        } else if (!accept(reader, "++") && !accept(reader, "--")) {
            return expression;
        }
    }
}

/* A cast is a few words in parentheses that are followed by an operand. */
static bool accept_cast(Reader *reader)
{
    if (!sees(reader, "("))
        return false;
    Lexeme *at = reader->at + 1;
    while (at < reader->end && at->kind == LEXEME_WORD)
        at++;
    while (at < reader->end && lexeme_is(at, "*"))
        at++;
    const bool is_cast = at + 1 < reader->end && lexeme_is(at, ")") &&
                         (at[1].kind != LEXEME_SIGN || lexeme_is(at + 1, "{") || lexeme_is(at + 1, "("));
    reader->at = is_cast ? at + 1 : reader->at;
    return is_cast;
}

/* Pointers and casts change nothing. Neither does `!`, so a condition is the same when it is turned round. */
static Expression read_unary(Reader *reader)
{
    static const char *const ignored[] = {"&", "*", "!", "+", "~", "++", "--", NULL};
    const Lexeme *first = reader->at;
    bool negated = false;
    while (has_more(reader)) {
        if (accept(reader, "-"))
            negated = !negated;
        else if (lexeme_is_one_of(reader->at, ignored))
            reader->at++;
        else if (!accept_cast(reader))
            break;
    }
    const Expression operand = read_postfix(reader);
    return negated ? noted(reader, value_of_negation(operand.value), first) : operand;
}

/* How tightly a binary operator binds, or 0 if the reader is not at one. */
static int precedence(const Reader *reader)
{
    static const char *const levels[][8] = {
        {"||"},     {"&&"},         {"|", "^", "&"}, {"==", "!="}, {"<", ">", "<=", ">=", "<<", ">>"},
        {"+", "-"}, {"*", "/", "%"}};
    for (size_t i = 0; has_more(reader) && reader->at->kind == LEXEME_SIGN && i < COUNT_OF(levels); i++)
        if (lexeme_is_one_of(reader->at, levels[i]))
            return (int)i + 1;
    return 0;
}

/* The partial sums of a + b + c depend on the order of the terms, so only the whole sum is noted. */
static Expression read_binary(Reader *reader, int weakest)
{
    const Lexeme *first = reader->at;
    Expression left = read_unary(reader);
    for (int level; (level = precedence(reader)) >= weakest;) {
        const Lexeme *sign = reader->at++;
        const Value value = value_of_operator(sign, left.value, read_binary(reader, level + 1).value);
        left = precedence(reader) == level ? computed(value) : noted(reader, value, first);
    }
    return left;
}

static Expression read_assignment(Reader *reader, Expression target, const Lexeme *first)
{
    const Lexeme *sign = reader->at++;
    Value value = read_expression(reader).value;
    if (!lexeme_is(sign, "="))
        value = noted(reader, value_of_operator(sign, target.value, value), first).value;
    if (target.place != 0 && !target.is_variable)
        noted(reader, value_ordered('=', target.value, value), first);
    if (target.place != 0)
        LIST_ADD(&reader->bindings, (Binding){target.place, value});
    return computed(value);
}

static Expression read_choice(Reader *reader, Value condition, const Lexeme *first)
{
    const Value one = read_expression(reader).value;
    accept(reader, ":");
    const Value either = value_unordered(':', one, read_expression(reader).value, false);
    return noted(reader, value_ordered('?', condition, either), first);
}

static Expression read_expression(Reader *reader)
{
    static const char *const assignments[] = {"=", "+=", "-=", "*=", "/=", "%=", "&=", "|=", "^=", NULL};
    if (reader->nesting == MAX_NESTING)
        return computed(value_constant(0));
    reader->nesting++;
    const Lexeme *first = reader->at;
    Expression expression = read_binary(reader, 1);
    if (accept(reader, "?"))
        expression = read_choice(reader, expression.value, first);
    else if (has_more(reader) && lexeme_is_one_of(reader->at, assignments))
        expression = read_assignment(reader, expression, first);
    reader->nesting--;
    return expression;
}

static void read_declarator(Reader *reader, Value unset)
{
    Lexeme *name = reader->at++;
    while (accept(reader, "[")) {
        read_expression(reader);
        accept(reader, "]");
    }
    declare(reader, name, accept(reader, "=") ? read_expression(reader).value : unset);
}

/* A declaration starts with two words, which may have stars between them. */
static bool accept_declaration(Reader *reader)
{
    const Lexeme *type = NULL;
    while (sees_word(reader)) {
        Lexeme *next = reader->at + 1;
        while (next < reader->end && lexeme_is(next, "*"))
            next++;
        if (next >= reader->end || next->kind != LEXEME_WORD || value_at(reader, reader->at->hash) != NULL)
            break;
        type = reader->at;
        reader->at = next;
    }
    for (bool more = type != NULL; more && sees_word(reader);) {
        read_declarator(reader, value_constant(type->hash));
        more = accept(reader, ",");
        while (more && accept(reader, "*"))
            continue;
    }
    return type != NULL;
}

static void read_statement(Reader *reader)
{
    static const char *const skipped[] = {"{",  "}",     ")",   ";",    ",",      "else", "do",
                                          "if", "while", "for", "case", "switch", NULL};
    const Lexeme *first = reader->at;
    if (sees(reader, "#")) {
        reader->at = first_lexeme_of_next_line(reader->at);
    } else if (lexeme_is_one_of(first, skipped)) {
        reader->at++;
        if (first->kind == LEXEME_WORD)
            accept(reader, "(");
    } else if (accept(reader, "return") || !accept_declaration(reader)) {
        reader->result = read_expression(reader).value;
    }
    reader->at += reader->at == first ? 1 : 0;
}

static void read_statements(Reader *reader)
{
    while (has_more(reader))
        read_statement(reader);
}

/* A parameter is known by its position, so it may be renamed. */
static void read_definition(Reader *reader, const Definition *definition)
{
    Value parameters[MAX_PARAMETERS];
    for (size_t i = 0; i < MAX_PARAMETERS; i++)
        parameters[i] = value_constant(hash_pair(label("parameter"), i));
    definition->name->is_own_name = true;
    features_add(reader->features, FEATURE_NAME, definition->name->hash, definition->name->span);
    read_body(reader, definition, parameters);
}

void find_structure(Lexemes *lexemes, Features *features)
{
    Reader reader = {.at = lexemes->items, .definitions = definitions_in(lexemes), .features = features};
    FOR_EACH (const Definition, definition, &reader.definitions) {
        if (definition->name < reader.at)
            continue; /* a macro inside a function */
        reader.end = definition->name;
        read_statements(&reader);
        read_definition(&reader, definition);
        reader.at = definition->end > reader.at ? definition->end : reader.at;
    }
    reader.end = &lexemes->items[lexemes->count - 1];
    read_statements(&reader);
    LIST_FREE(&reader.bindings);
    LIST_FREE(&reader.definitions);
}
