/* A hashed grid over all of space. Each body is entered in the cells that its bounds cover, so a search
 * meets only bodies nearby. The few that are far larger than a cell, such as planes, are kept in a list. */
#include "physics/grid.h"

#include <string.h>

enum {
    MOST_CELLS = 64,     /* a body that covers more counts as large */
    FEW_SEARCHES = 4,    /* for so few, looking at every body is quicker than filling the grid */
    CELL_LIMIT = 1 << 20 /* cells further out are merged with the outermost */
};

/* A cell's side, over the size of typical bounds. Smaller cells need more entries, larger ones more tests. */
#define CELL_SIZE_FACTOR 2.0f

typedef struct CellRange {
    int low[3];
    int high[3];
} CellRange;

static int cell_of(const Grid *grid, float coordinate)
{
    /* Counted from the lowest cell, so that the cast rounds down. */
    return (int)(glm_clamp(coordinate * grid->cells_per_metre, -CELL_LIMIT, CELL_LIMIT) + CELL_LIMIT);
}

/* Returns false for a large body. */
static bool cells_of(const Grid *grid, const Body *body, CellRange *range)
{
    float cells = 1.0f;
    for (int i = 0; i < 3; i++) {
        range->low[i] = cell_of(grid, body->bounds.low.raw[i]);
        range->high[i] = cell_of(grid, body->bounds.high.raw[i]);
        cells *= (float)(range->high[i] - range->low[i] + 1);
    }
    return cells <= MOST_CELLS;
}

static int *bucket_of(const Grid *grid, int x, int y, int z)
{
    /* Cells in a row along x get buckets in a row, which is kind to the cache. */
    unsigned hash = (unsigned)x + (unsigned)y * 7919U + (unsigned)z * 104729U;
    return &grid->buckets.items[hash & (unsigned)(grid->buckets.count - 1)];
}

static bool has_bounds(const Body *body)
{
    return can_collide(body) && body->bounds.low.x <= body->bounds.high.x;
}

/* From the geometric mean of a sample of sizes, which one huge floor cannot spoil. */
static float typical_size(const HkWorld *world)
{
    const int samples = 64;
    float sum_of_logs = 0.0f;
    int count = 0;
    for (int i = 0; i < world->refitted.count; i += 1 + world->refitted.count / samples) {
        const Body *body = world->refitted.items[i];
        float size = glms_vec3_max(glms_vec3_sub(body->bounds.high, body->bounds.low));
        if (isnormal(size) && size > 0.0f) {
            sum_of_logs += logf(size);
            count++;
        }
    }
    return count > 0 ? expf(sum_of_logs / (float)count) : 1.0f;
}

static void enter(HkWorld *world, Body *body)
{
    Grid *grid = &world->grid;
    CellRange range;
    if (!cells_of(grid, body, &range) || !ARRAY_RESERVE(grid->entries, grid->entries.count + MOST_CELLS)) {
        append_body(world, &grid->large, body);
        return;
    }
    for (int z = range.low[2]; z <= range.high[2]; z++) {
        for (int y = range.low[1]; y <= range.high[1]; y++) {
            for (int x = range.low[0]; x <= range.high[0]; x++) {
                int *bucket = bucket_of(grid, x, y, z);
                grid->entries.items[grid->entries.count] = (GridEntry){body, *bucket, {x, y, z}};
                *bucket = grid->entries.count++;
            }
        }
    }
}

static bool fill_grid(HkWorld *world)
{
    Grid *grid = &world->grid;
    int bucket_count = 1;
    while (bucket_count < 4 * world->bodies.count)
        bucket_count *= 2;
    if (!ARRAY_RESERVE(grid->buckets, bucket_count))
        return false;

    grid->buckets.count = bucket_count;
    memset(grid->buckets.items, -1, (size_t)bucket_count * sizeof grid->buckets.items[0]);
    grid->entries.count = 0;
    grid->large.count = 0;
    grid->cells_per_metre = 1.0f / (CELL_SIZE_FACTOR * typical_size(world));
    for (int i = 0; i < world->bodies.count; i++) {
        if (has_bounds(world->bodies.items[i]))
            enter(world, world->bodies.items[i]);
    }
    return true;
}

static void search_list(HkWorld *world, const BodyList *list, Body *body, NeighbourFunction *found)
{
    for (int i = 0; i < list->count; i++) {
        Body *other = list->items[i];
        if (other != body && bounds_overlap(&body->bounds, &other->bounds) && has_bounds(other))
            found(world, body, other);
    }
}

/* Two bodies may share several cells. They are reported in the one that holds their overlap's low corner. */
static bool is_first_shared_cell(const Grid *grid, const GridEntry *entry, const CellRange *range)
{
    for (int i = 0; i < 3; i++) {
        if (entry->cell[i] != range->low[i] &&
            entry->cell[i] != cell_of(grid, entry->body->bounds.low.raw[i]))
            return false;
    }
    return true;
}

static void search_cell(HkWorld *world, Body *body, const CellRange *range, const int cell[3],
                        NeighbourFunction *found)
{
    const Grid *grid = &world->grid;
    for (int i = *bucket_of(grid, cell[0], cell[1], cell[2]); i >= 0; i = grid->entries.items[i].next) {
        const GridEntry *entry = &grid->entries.items[i];
        if (memcmp(entry->cell, cell, sizeof entry->cell) == 0 && entry->body != body &&
            bounds_overlap(&body->bounds, &entry->body->bounds) && is_first_shared_cell(grid, entry, range))
            found(world, body, entry->body);
    }
}

static void search_grid(HkWorld *world, Body *body, const CellRange *range, NeighbourFunction *found)
{
    for (int z = range->low[2]; z <= range->high[2]; z++) {
        for (int y = range->low[1]; y <= range->high[1]; y++) {
            for (int x = range->low[0]; x <= range->high[0]; x++)
                search_cell(world, body, range, (int[]){x, y, z}, found);
        }
    }
    search_list(world, &world->grid.large, body, found);
}

void hk_search_neighbours(HkWorld *world, NeighbourFunction *found)
{
    bool use_grid = world->refitted.count > FEW_SEARCHES && fill_grid(world);
    for (int i = 0; i < world->refitted.count; i++) {
        Body *body = world->refitted.items[i];
        if (!has_bounds(body))
            continue;
        CellRange range;
        if (use_grid && cells_of(&world->grid, body, &range))
            search_grid(world, body, &range, found);
        else
            search_list(world, &world->bodies, body, found);
    }
}
