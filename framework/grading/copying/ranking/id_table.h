/* A hash table that numbers its keys 0, 1, 2 and so on, as they arrive. The keys are hashes already. */
#ifndef GRADING_COPYING_RANKING_ID_TABLE_H
#define GRADING_COPYING_RANKING_ID_TABLE_H

#include "base/memory.h"

#include <stdint.h>

#define NO_ID UINT32_MAX

typedef LIST(uint32_t) Ids;

/* A table that is set to {0} is empty. */
typedef struct IdTable {
    LIST(uint64_t) keys; /* by their ids */
    uint32_t *slots;     /* an id plus 1, or 0 if the slot is free */
    size_t slot_count;   /* a power of two */
} IdTable;

/* Returns the key's id, which is a new one if the key is. */
uint32_t id_table_add(IdTable *table, uint64_t key);
/* Returns NO_ID for a key that was never added. */
uint32_t id_table_find(const IdTable *table, uint64_t key);
void id_table_free(IdTable *table);

#endif
