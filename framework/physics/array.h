/* Arrays that grow. They never shrink, so a step that needs no more than the last one allocates nothing. */
#ifndef PHYSICS_ARRAY_H
#define PHYSICS_ARRAY_H

#include <stdbool.h>
#include <stddef.h>

#define ARRAY(Type)   \
    struct {          \
        Type *items;  \
        int count;    \
        int capacity; \
    }

/* Makes room for `wanted` items in all, which may move them. False if memory has run out. */
#define ARRAY_RESERVE(array, wanted)                                                                       \
    ((wanted) <= (array).capacity ||                                                                       \
     ((array).items =                                                                                      \
          hk_array_grow((array).items, &(array).capacity, (wanted), sizeof(__typeof__((array).items[0]))), \
      (wanted) <= (array).capacity))

/* Returns the items' new place and raises *capacity; where that fails, both stay as they were. */
void *hk_array_grow(void *items, int *capacity, int wanted, size_t item_size);

#endif
