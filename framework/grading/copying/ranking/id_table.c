/* Open addressing with linear probing. The table is never more than half full. */
#include "grading/copying/ranking/id_table.h"

static uint32_t *slot_of(const IdTable *table, uint64_t key)
{
    const size_t mask = table->slot_count - 1;
    size_t slot = key & mask;
    while (table->slots[slot] != 0 && table->keys.items[table->slots[slot] - 1] != key)
        slot = (slot + 1) & mask;
    return &table->slots[slot];
}

static void grow(IdTable *table)
{
    free(table->slots);
    table->slot_count = table->slot_count > 0 ? 2 * table->slot_count : 1024;
    table->slots = NEW_ARRAY(uint32_t, table->slot_count);
    for (uint32_t id = 0; id < table->keys.count; id++)
        *slot_of(table, table->keys.items[id]) = id + 1;
}

uint32_t id_table_add(IdTable *table, uint64_t key)
{
    if (2 * table->keys.count >= table->slot_count)
        grow(table);
    uint32_t *slot = slot_of(table, key);
    if (*slot == 0) {
        LIST_ADD(&table->keys, key);
        *slot = (uint32_t)table->keys.count;
    }
    return *slot - 1;
}

uint32_t id_table_find(const IdTable *table, uint64_t key)
{
    return table->slot_count > 0 ? *slot_of(table, key) - 1 : NO_ID;
}

void id_table_free(IdTable *table)
{
    LIST_FREE(&table->keys);
    free(table->slots);
    *table = (IdTable){0};
}
