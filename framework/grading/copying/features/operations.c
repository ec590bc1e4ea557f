/* Vector arithmetic is treated as ordinary arithmetic. */
#include "grading/copying/features/operations.h"

#include "base/random.h"

Value value_of_number(double number)
{
    return value_constant(hash_bytes(0, &number, sizeof number));
}

static bool is_number(Value value, double number)
{
    return value.hashes[WHOLE_VALUE] == value_of_number(number).hashes[WHOLE_VALUE];
}

Value value_of_negation(Value operand)
{
    return value_unordered('*', value_of_number(-1), operand, false);
}

static Value arithmetic(char sign, Value left, Value right)
{
    if (sign == '+' || sign == '-')
        return value_unordered('+', left, right, sign == '-');
    if (sign == '/' && is_number(right, 2))
        return value_unordered('*', left, value_of_number(0.5), false);
    const Value empty_product = {.hashes = {'*'}};
    return value_unordered('*', is_number(left, 1) ? empty_product : left, right, sign == '/');
}

Value value_of_operator(const Lexeme *sign, Value left, Value right)
{
    const char first = sign->start[0];
    if (strchr("+-*/", first) != NULL)
        return arithmetic(first, left, right);
    if (lexeme_is(sign, "<") || lexeme_is(sign, ">="))
        return value_ordered('<', left, right);
    if (lexeme_is(sign, ">") || lexeme_is(sign, "<="))
        return value_ordered('<', right, left);
    if (first == '=' || first == '!')
        return value_unordered('!', left, right, false);
    if (first == '&' || first == '|')
        return value_unordered('&', left, right, false);
    return value_ordered(sign->hash, left, right);
}

/* sinf() is the same function as sin(). */
static uint64_t identity_of(const Lexeme *function)
{
    const size_t length = function->span.end - function->span.start;
    return hash_bytes(0, function->start, function->start[length - 1] == 'f' ? length - 1 : length);
}

Value value_of_call(const Lexeme *function, const Value arguments[], size_t count)
{
    static const char *const operators[][2] = {
        {"glms_vec3_add", "+"}, {"glms_vec3_sub", "-"}, {"glms_vec3_scale", "*"}, {"glms_vec3_divs", "/"}};
    static const char *const commutative[] = {
        "glms_vec3_dot", "glm_vec3_dot", "glms_vec3_distance", "glm_vec3_distance", "fminf", "fmaxf", NULL};
    for (size_t i = 0; count == 2 && i < COUNT_OF(operators); i++)
        if (lexeme_is(function, operators[i][0]))
            return arithmetic(operators[i][1][0], arguments[0], arguments[1]);
    if (count == 1 && lexeme_is(function, "glms_vec3_negate"))
        return value_of_negation(arguments[0]);
    if (count == 2 && lexeme_is_one_of(function, commutative))
        return value_unordered(identity_of(function), arguments[0], arguments[1], false);
    return value_of_list(identity_of(function), arguments, count);
}
