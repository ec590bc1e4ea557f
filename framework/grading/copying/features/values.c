/* The hash of a sum is the sum of its terms' hashes, so their order and their brackets do not matter. */
#include "grading/copying/features/values.h"

/* What an operand contributes to its parent's hash at `level`. */
static uint64_t hash_below(const Value *operand, int level)
{
    return operand->hashes[level == WHOLE_VALUE ? level : level - 1];
}

static int larger(int first, int second)
{
    return first > second ? first : second;
}

Value value_leaf(uint64_t shape, uint64_t identity)
{
    Value leaf = {.height = 0};
    for (int level = 0; level < WHOLE_VALUE; level++)
        leaf.hashes[level] = shape;
    leaf.hashes[WHOLE_VALUE] = identity;
    return leaf;
}

Value value_constant(uint64_t identity)
{
    return value_leaf(identity, identity);
}

Value value_member(Value whole, Value member)
{
    for (int level = 0; level <= WHOLE_VALUE; level++)
        whole.hashes[level] = hash_pair(whole.hashes[level], member.hashes[level]);
    return whole;
}

Value value_of_list(uint64_t operation, const Value operands[], size_t count)
{
    Value result = {.height = 1};
    for (int level = 0; level <= WHOLE_VALUE; level++)
        result.hashes[level] = operation;
    for (size_t i = 0; i < count; i++) {
        result.height = larger(result.height, 1 + operands[i].height);
        for (int level = 1; level <= WHOLE_VALUE; level++)
            result.hashes[level] = hash_pair(result.hashes[level], hash_below(&operands[i], level));
    }
    return result;
}

Value value_ordered(uint64_t operation, Value left, Value right)
{
    return value_of_list(operation, (const Value[]){left, right}, 2);
}

static uint64_t term(uint64_t operation, const Value *operand, int level)
{
    return operand->hashes[0] == operation ? operand->hashes[level]
                                           : hash_pair(operation, hash_below(operand, level));
}

static int height_as_term(uint64_t operation, const Value *operand)
{
    return operand->height + (operand->hashes[0] == operation ? 0 : 1);
}

Value value_unordered(uint64_t operation, Value left, Value right, bool inverse)
{
    Value result = {.hashes = {operation},
                    .height = larger(height_as_term(operation, &left), height_as_term(operation, &right))};
    for (int level = 1; level <= WHOLE_VALUE; level++) {
        const uint64_t right_term = term(operation, &right, level);
        result.hashes[level] = term(operation, &left, level) + (inverse ? 0 - right_term : right_term);
    }
    return result;
}

void value_add_features(const Value *value, Span span, Features *features)
{
    for (int level = 1; level < WHOLE_VALUE && level <= value->height; level++)
        features_add(features, FEATURE_SHAPE, value->hashes[level], span);
    features_add(features, FEATURE_VALUE, value->hashes[WHOLE_VALUE], span);
}
