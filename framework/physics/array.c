/* The one place where the engine's arrays get their memory. */
#include "physics/array.h"

#include <limits.h>
#include <stdlib.h>

enum {
    MIN_CAPACITY = 16
};

void *hk_array_grow(void *items, int *capacity, int wanted, size_t item_size)
{
    if (wanted > INT_MAX / 4)
        return items;

    /* Take twice what is needed, so that a count that goes up and down does not keep reallocating. */
    int new_capacity = 2 * wanted + MIN_CAPACITY;
    void *grown = realloc(items, (size_t)new_capacity * item_size);
    if (!grown)
        return items;
    *capacity = new_capacity;
    return grown;
}
