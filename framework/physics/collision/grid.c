/* Finds the bodies whose AABBs overlap a given one, using a spatial hash.
 *
 * Space is divided into a grid of cubic cells, and the cells are hashed into a fixed number of buckets. Each
 * body is entered in the cells that its AABB covers, so a search meets only the bodies nearby. The few bodies
 * that are much larger than a cell, such as planes, are kept in a separate list. */
#include "physics/world.h"

#include <string.h>

enum {
    MAX_CELLS = 64,      /* a body that covers more cells than this counts as large */
    FEW_SEARCHES = 4,    /* up to this many, testing every body is quicker than filling the grid */
    CELL_LIMIT = 1 << 20 /* cells further out than this are merged with the outermost ones */
};

/* The side of a cell divided by that of a typical AABB. Smaller cells need more entries, and larger ones need
 * more overlap tests. */
#define CELL_SIZE_FACTOR 2.0f

typedef struct CellRange {
    int low[3];
    int high[3];
} CellRange;

static int cell_of(const Grid *grid, float coordinate)
{
    /* Count from the lowest cell, so that the number is never negative and the cast rounds down. */
    return (int)(glm_clamp(coordinate * grid->cells_per_metre, -CELL_LIMIT, CELL_LIMIT) + CELL_LIMIT);
}

/* Finds the cells that a body's AABB covers. Returns false if the body is large. */
static bool cells_of(const Grid *grid, const Body *body, CellRange *range)
{
    float cells = 1.0f;
    for (int i = 0; i < 3; i++) {
        range->low[i] = cell_of(grid, body->proxy.aabb.low.raw[i]);
        range->high[i] = cell_of(grid, body->proxy.aabb.high.raw[i]);
        cells *= (float)(range->high[i] - range->low[i] + 1);
    }
    return cells <= MAX_CELLS;
}

static int *bucket_of(const Grid *grid, int x, int y, int z)
{
    /* Neighbouring cells along x get neighbouring buckets, which makes good use of the CPU cache. */
    unsigned hash = (unsigned)x + (unsigned)y * 7919U + (unsigned)z * 104729U;
    return &grid->buckets.items[hash & (unsigned)(grid->buckets.count - 1)];
}

static bool has_aabb(const Body *body)
{
    return can_collide(body) && body->proxy.aabb.low.x <= body->proxy.aabb.high.x;
}

/* m, the typical size of an AABB. It is the geometric mean of a sample, which one huge floor cannot skew. */
static float typical_size(const HkWorld *world)
{
    const int samples = 64;
    float sum_of_logs = 0.0f;
    int count = 0;
    for (int i = 0; i < world->broad_phase.refitted.count;
         i += 1 + world->broad_phase.refitted.count / samples) {
        const Body *body = world->broad_phase.refitted.items[i];
        float size = glms_vec3_max(glms_vec3_sub(body->proxy.aabb.high, body->proxy.aabb.low));
        if (isnormal(size) && size > 0.0f) {
            sum_of_logs += logf(size);
            count++;
        }
    }
    return count > 0 ? expf(sum_of_logs / (float)count) : 1.0f;
}

static void insert_body(HkWorld *world, Body *body)
{
    Grid *grid = &world->broad_phase.grid;
    CellRange range;
    if (!cells_of(grid, body, &range) || !ARRAY_RESERVE(grid->entries, grid->entries.count + MAX_CELLS)) {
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

/* Returns false if memory has run out. */
static bool fill_grid(HkWorld *world)
{
    Grid *grid = &world->broad_phase.grid;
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
        if (has_aabb(world->bodies.items[i]))
            insert_body(world, world->bodies.items[i]);
    }
    return true;
}

static void search_list(HkWorld *world, const BodyList *list, Body *body, NeighbourFunction *found)
{
    for (int i = 0; i < list->count; i++) {
        Body *other = list->items[i];
        if (other != body && aabbs_overlap(&body->proxy.aabb, &other->proxy.aabb) && has_aabb(other))
            found(world, body, other);
    }
}

/* Two bodies may share several cells. To report them only once, use the cell that contains the lowest corner
 * of their overlap. */
static bool is_first_shared_cell(const Grid *grid, const GridEntry *entry, const CellRange *range)
{
    for (int i = 0; i < 3; i++) {
        if (entry->cell[i] != range->low[i] &&
            entry->cell[i] != cell_of(grid, entry->body->proxy.aabb.low.raw[i]))
            return false;
    }
    return true;
}

static void search_cell(HkWorld *world, Body *body, const CellRange *range, const int cell[3],
                        NeighbourFunction *found)
{
    const Grid *grid = &world->broad_phase.grid;
    for (int i = *bucket_of(grid, cell[0], cell[1], cell[2]); i >= 0; i = grid->entries.items[i].next) {
        const GridEntry *entry = &grid->entries.items[i];
        if (memcmp(entry->cell, cell, sizeof entry->cell) == 0 && entry->body != body &&
            aabbs_overlap(&body->proxy.aabb, &entry->body->proxy.aabb) &&
            is_first_shared_cell(grid, entry, range))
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
    search_list(world, &world->broad_phase.grid.large, body, found);
}

void hk_search_neighbours(HkWorld *world, NeighbourFunction *found)
{
    bool use_grid = world->broad_phase.refitted.count > FEW_SEARCHES && fill_grid(world);
    for (int i = 0; i < world->broad_phase.refitted.count; i++) {
        Body *body = world->broad_phase.refitted.items[i];
        if (!has_aabb(body))
            continue;
        CellRange range;
        if (use_grid && cells_of(&world->broad_phase.grid, body, &range))
            search_grid(world, body, &range, found);
        else
            search_list(world, &world->bodies, body, found);
    }
}
