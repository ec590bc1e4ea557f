/* Growable arrays. They never shrink, so a step that needs no more room than the last allocates nothing. */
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

/* Makes room for `wanted` items in total, which may move them. Gives false if memory has run out. */
#define ARRAY_RESERVE(array, wanted)                                                                       \
    ((wanted) <= (array).capacity ||                                                                       \
     ((array).items =                                                                                      \
          hk_array_grow((array).items, &(array).capacity, (wanted), sizeof(__typeof__((array).items[0]))), \
      (wanted) <= (array).capacity))

/* Returns the new address of the items and raises *capacity. If that fails, both stay as they were. */
void *hk_array_grow(void *items, int *capacity, int wanted, size_t item_size);

#endif
