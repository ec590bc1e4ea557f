/* Each run joins the first tile whose shown run it moves like, or else starts a tile of its own.
 *
 * Two runs that stay within the tolerance of each other also differ by no more than that in their mean
 * distance from the reference. So the runs are sorted by that distance, and each is compared with only the
 * latest few tiles. That keeps the time linear, and the result independent of who was graded first. */
#include "grading/visual_check/tiles.h"

#include "grading/scenes/compare_runs.h"
#include "platform/files.h"

enum {
    MAX_OPEN_TILES = 48
};

typedef struct Grouping {
    const GradingSetup *setup;
    const PicturedScene *pictured;
    Tiles tiles;
    SceneRun shown_runs[MAX_OPEN_TILES]; /* of the latest tiles; that of tile i is at i % MAX_OPEN_TILES */
} Grouping;

#define ORDER(a, b) (((a) > (b)) - ((a) < (b)))

static int by_distance(const void *first, const void *second)
{
    const StudentRun *a = first;
    const StudentRun *b = second;
    if (a->marks.outcome != b->marks.outcome)
        return ORDER(a->marks.outcome, b->marks.outcome);
    if ((a->marks.run_hash == 0) != (b->marks.run_hash == 0))
        return ORDER(a->marks.run_hash, b->marks.run_hash);
    if (a->marks.distance != b->marks.distance)
        return ORDER(a->marks.distance, b->marks.distance);
    if (a->marks.run_hash != b->marks.run_hash)
        return ORDER(a->marks.run_hash, b->marks.run_hash);
    return ORDER(a->student, b->student);
}

static int compare_blame(const SceneMarks *a, const SceneMarks *b)
{
    for (size_t i = 0; i < a->blames.count && i < b->blames.count; i++) {
        const Blame *of_a = &a->blames.items[i];
        const Blame *of_b = &b->blames.items[i];
        if (of_a->task != of_b->task)
            return ORDER(of_a->task, of_b->task);
        if (of_a->cause != of_b->cause)
            return ORDER(of_a->cause, of_b->cause);
        if (of_a->is_certain != of_b->is_certain)
            return ORDER(of_b->is_certain, of_a->is_certain);
    }
    return ORDER(a->blames.count, b->blames.count);
}

bool have_same_blame(const StudentRun *a, const StudentRun *b)
{
    return compare_blame(&a->marks, &b->marks) == 0;
}

static int by_blame(const void *first, const void *second)
{
    const StudentRun *a = *(const StudentRun *const *)first;
    const StudentRun *b = *(const StudentRun *const *)second;
    const int order = compare_blame(&a->marks, &b->marks);
    return order != 0 ? order : ORDER(a->student, b->student);
}

TileRank rank_of_tile(const Tile *tile)
{
    const SceneMarks *marks = &tile->shown->marks;
    return marks->outcome == OUTCOME_NO_FILES ? RANK_NO_FILES
           : scene_went_wrong(marks)          ? RANK_WRONG
                                              : RANK_RIGHT;
}

static int wrong_and_common_first(const void *first, const void *second)
{
    const Tile *a = first;
    const Tile *b = second;
    if (rank_of_tile(a) != rank_of_tile(b))
        return ORDER(rank_of_tile(a), rank_of_tile(b));
    if (a->members.count != b->members.count)
        return ORDER(b->members.count, a->members.count);
    return by_distance(b->shown, a->shown);
}

static SceneRun load_run(const Grouping *grouping, const StudentRun *run)
{
    const Path folder = student_results_folder(grouping->setup, run->student);
    Text bytes = {0};
    SceneRun loaded = {0};
    if (run->marks.run_hash != 0 &&
        file_read(path_of("%s/%s", folder.text, run_name(grouping->pictured).text).text, &bytes, NULL) &&
        scene_run_decode(&loaded, &bytes) &&
        loaded.samples.count > grouping->pictured->reference.samples.count)
        scene_run_free(&loaded);
    loaded.exploded = scene_exploded(&run->marks);
    text_free(&bytes);
    return loaded;
}

/* Returns the number of tiles if the run fits none of them. */
static size_t find_tile(const Grouping *grouping, const StudentRun *run, const SceneRun *loaded)
{
    const size_t count = grouping->tiles.count;
    for (size_t i = count > MAX_OPEN_TILES ? count - MAX_OPEN_TILES : 0; i < count; i++) {
        const SceneMarks *shown = &grouping->tiles.items[i].shown->marks;
        if (shown->outcome == run->marks.outcome && loaded->samples.count > 0 &&
            run->marks.distance - shown->distance <= (double)grouping->pictured->scene.comparison.tolerance &&
            runs_move_alike(grouping->pictured, loaded, &grouping->shown_runs[i % MAX_OPEN_TILES]))
            return i;
    }
    return count;
}

static size_t find_or_add_tile(Grouping *grouping, const StudentRun *run)
{
    SceneRun loaded = load_run(grouping, run);
    const size_t tile = find_tile(grouping, run, &loaded);
    if (tile < grouping->tiles.count) {
        scene_run_free(&loaded);
        return tile;
    }
    LIST_ADD(&grouping->tiles, (Tile){.shown = run});
    scene_run_free(&grouping->shown_runs[tile % MAX_OPEN_TILES]);
    grouping->shown_runs[tile % MAX_OPEN_TILES] = loaded;
    return tile;
}

Tiles group_into_tiles(const GradingSetup *setup, const PicturedScene *pictured, StudentRuns *runs)
{
    if (runs->count == 0)
        return (Tiles){0};
    qsort(runs->items, runs->count, sizeof *runs->items, by_distance);
    Grouping *grouping = NEW(Grouping);
    grouping->setup = setup;
    grouping->pictured = pictured;
    for (size_t i = 0, tile = 0; i < runs->count; i++) {
        /* Runs that match or crash are not stored. They all have the hash 0, so they share a tile too. */
        const StudentRun *run = &runs->items[i];
        if (i == 0 || run->marks.outcome != run[-1].marks.outcome ||
            run->marks.run_hash != run[-1].marks.run_hash)
            tile = find_or_add_tile(grouping, run);
        LIST_ADD(&grouping->tiles.items[tile].members, run);
    }
    Tiles tiles = grouping->tiles;
    for (size_t i = 0; i < MAX_OPEN_TILES; i++)
        scene_run_free(&grouping->shown_runs[i]);
    free(grouping);
    FOR_EACH (Tile, tile, &tiles)
        qsort(tile->members.items, tile->members.count, LIST_ITEM_SIZE(&tile->members), by_blame);
    qsort(tiles.items, tiles.count, sizeof *tiles.items, wrong_and_common_first);
    return tiles;
}

void tiles_free(Tiles *tiles)
{
    FOR_EACH (Tile, tile, tiles)
        LIST_FREE(&tile->members);
    LIST_FREE(tiles);
}
