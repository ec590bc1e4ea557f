/* Allocation that either succeeds or ends the program. */
#include "base/memory.h"

#include "base/problem.h"

#include <stdint.h>

static _Noreturn void out_of_memory(void)
{
    give_up("out of memory. Close other programs, or try a smaller scene.");
}

void *allocate(size_t count, size_t size)
{
    void *memory = calloc(count > 0 ? count : 1, size);
    if (memory == NULL)
        out_of_memory();
    return memory;
}

void *make_room(void *items, size_t *capacity, size_t needed, size_t size)
{
    if (items != NULL && needed <= *capacity)
        return items;
    if (needed > SIZE_MAX / 4 / size)
        out_of_memory();
    /* Doubling keeps the cost of adding one item constant on average. */
    const size_t doubled = *capacity < 4 ? 8 : 2 * *capacity;
    *capacity = needed > doubled ? needed : doubled;
    void *moved = realloc(items, *capacity * size);
    if (moved == NULL)
        out_of_memory();
    return moved;
}
