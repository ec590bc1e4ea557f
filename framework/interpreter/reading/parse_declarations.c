/* Reading the declarations of variables, types and functions. */
#include "interpreter/reading/parser.h"

static bool parse_parameters(Parser *parser, Function *function)
{
    static const Lexeme NAMELESS = {.kind = LEXEME_WORD, .text = ""};
    if (next_is(parser, "void") && lexeme_is(parser->next + 1, ")"))
        advance(parser);
    while (!accept_text(parser, ")")) {
        const bool starts_with_const = next_is(parser, "const");
        const Declarator named = parse_declarator(parser, parse_specifiers(parser).type);
        if (named.type == NULL || function->parameter_count == MAX_PARAMETERS)
            return false;
        /* A parameter that looks like an array is really a pointer. */
        const Type *type = named.type->kind == TYPE_ARRAY
                               ? pointer_to(&parser->program->arena, named.type->target)
                               : named.type;
        Variable *parameter = declare_variable(parser, named.name != NULL ? named.name : &NAMELESS, type);
        if (parameter == NULL)
            return false;
        parameter->is_parameter = true;
        parameter->points_to_const = starts_with_const && type->kind == TYPE_POINTER;
        function->parameters[function->parameter_count++] = parameter;
        accept_text(parser, ",");
    }
    return true;
}

static bool have_same_signature(const Function *function, const Function *other)
{
    bool are_same = function->parameter_count == other->parameter_count &&
                    types_are_same(function->result, other->result);
    for (int i = 0; are_same && i < function->parameter_count; i++)
        are_same = types_are_same(function->parameters[i]->type, other->parameters[i]->type);
    return are_same;
}

/* Returns the function that calls will refer to: that of an earlier prototype, or else a new one. */
static Function *declare_function(Parser *parser, const Function *heading)
{
    const Symbol *earlier = symbol_named(parser->scope.symbols, heading->name);
    if (earlier != NULL && earlier->kind == SYMBOL_FUNCTION &&
        have_same_signature(earlier->function, heading))
        return earlier->function;
    Function *function = ARENA_NEW(&parser->program->arena, Function);
    *function = *heading;
    LIST_ADD(&parser->program->functions, function);
    declare(parser, SYMBOL_FUNCTION, heading->name)->function = function;
    return function;
}

/* Reads what follows the ( of a prototype or a definition. */
static bool parse_function(Parser *parser, Declarator named)
{
    Function read = {.name = named.name->text, .result = named.type};
    Parser inside = *parser;
    inside.function = &read;
    if (named.type->size == 0 || named.type->kind == TYPE_ARRAY || !parse_parameters(&inside, &read))
        return false;
    Function *function = declare_function(parser, &read);
    parser->next = inside.next;
    if (accept_text(parser, ";"))
        return true;
    if (parser->function != NULL)
        return false;

    /* The body must see the function itself, and its parameters in front of that. */
    inside.scope.symbols = parser->scope.symbols;
    for (int i = 0; i < read.parameter_count; i++)
        declare(&inside, SYMBOL_VARIABLE, read.parameters[i]->name)->variable = read.parameters[i];
    read.body = parse_block(&inside);
    *function = read;
    parser->next = inside.next;
    return read.body != NULL;
}

static Node *parse_variable(Parser *parser, Declarator named, bool is_static)
{
    const Builder builder = {.arena = &parser->program->arena, .line = named.name->line};
    const Variable *in_scope_before = parser->scope.last_variable;
    const bool has_value = accept_text(parser, "=");
    Node *value = NULL;
    if (has_value && next_is(parser, "{") && (value = parse_initialiser(parser, &named)) == NULL)
        return NULL;
    const Variable *variable = declare_variable(parser, named.name, named.type);
    if (variable == NULL)
        return NULL;
    if (has_value && value == NULL) {
        value = parse_assignment(parser);
    } else if (!has_value && (is_static || variable->is_global)) {
        value = make_node(builder, NODE_INITIALISER, 0, NULL);
        value->type = variable->type;
    }
    if ((has_value && value == NULL) || (value != NULL && !type_accepts(variable->type, value->type)))
        return NULL;
    Node *declaration = MAKE_NODE(builder, NODE_DECLARATION, make_variable(builder, variable),
                                  value != NULL ? value : make_empty(builder));
    if (declaration != NULL)
        declaration->variable = in_scope_before;
    return declaration;
}

bool parse_declaration(Parser *parser, Nodes *declarations)
{
    const Specifiers specifiers = parse_specifiers(parser);
    if (specifiers.type == NULL)
        return false;
    while (!accept_text(parser, ";")) {
        const Declarator named = parse_declarator(parser, specifiers.type);
        if (named.type == NULL || named.name == NULL)
            return false;
        if (accept_text(parser, "("))
            return !specifiers.is_typedef && parse_function(parser, named);
        if (specifiers.is_typedef) {
            declare(parser, SYMBOL_TYPE, named.name->text)->type = named.type;
        } else {
            Node *declaration = parse_variable(parser, named, specifiers.is_static);
            if (declaration == NULL)
                return false;
            LIST_ADD(declarations, declaration);
        }
        accept_text(parser, ",");
    }
    return true;
}
