/* The values of C's operators and of calls to libraries. Two ways to write one calculation get one value, so
 * `glms_vec3_divs(d, l)` is the same as `glms_vec3_scale(d, 1.0f / l)`. */
#ifndef GRADING_COPYING_FEATURES_OPERATIONS_H
#define GRADING_COPYING_FEATURES_OPERATIONS_H

#include "grading/copying/features/lexemes.h"
#include "grading/copying/features/values.h"

Value value_of_number(double number);
Value value_of_negation(Value operand);
/* `sign` is a binary operator, or an assignment such as "+=". A comparison is the same as its opposite. */
Value value_of_operator(const Lexeme *sign, Value left, Value right);
Value value_of_call(const Lexeme *function, const Value arguments[], size_t count);

#endif
