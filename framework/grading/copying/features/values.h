/* Value numbering, as a compiler does it: an expression gets a hash that depends only on what it computes
 * from what. Variables leave no trace in it, and neither does the order of the terms of a sum or a product.
 *
 * One change deep inside an expression changes that hash. So a value also has shapes, which are hashes of
 * only its top few levels. They treat x, y, z and w alike, so that one idea does not count three times. */
#ifndef GRADING_COPYING_FEATURES_VALUES_H
#define GRADING_COPYING_FEATURES_VALUES_H

#include "grading/copying/features/features.h"

#include <stdbool.h>

enum {
    WHOLE_VALUE = 4
};

typedef struct Value {
    uint64_t
        hashes[WHOLE_VALUE + 1]; /* of the top operation alone, of 1 to 3 levels below it, and of it all */
    int height;                  /* the operations on the longest path down to a leaf */
} Value;

/* Leaves with the same `shape` differ only in their whole value. */
Value value_leaf(uint64_t shape, uint64_t identity);
Value value_constant(uint64_t identity);
Value value_member(Value whole, Value member);
/* An operation whose operands must stay in their order. */
Value value_ordered(uint64_t operation, Value left, Value right);
Value value_of_list(uint64_t operation, const Value operands[], size_t count);
/* An operation that is commutative and associative. If `inverse`, `right` is subtracted or divided by. */
Value value_unordered(uint64_t operation, Value left, Value right, bool inverse);

/* Adds the value and its shapes. */
void value_add_features(const Value *value, Span span, Features *features);

#endif
