/* Grouping a class's runs of one scene. Runs that move alike make one tile of the visual check. */
#ifndef GRADING_VISUAL_CHECK_TILES_H
#define GRADING_VISUAL_CHECK_TILES_H

#include "grading/report/statistics.h"

typedef struct StudentRun {
    const Student *student;
    SceneMarks marks;
} StudentRun;

typedef LIST(StudentRun) StudentRuns;

typedef struct Tile {
    const StudentRun *shown;          /* the one whose picture and run stand for them all */
    LIST(const StudentRun *) members; /* those with the same blame follow each other, in the class's order */
} Tile;

typedef LIST(Tile) Tiles;

typedef enum TileRank {
    RANK_WRONG,
    RANK_NO_FILES,
    RANK_RIGHT,
} TileRank;

TileRank rank_of_tile(const Tile *tile);

/* The tiles are in order of rank, and then the commonest come first. This sorts `runs`, and the tiles point
 * into them. */
Tiles group_into_tiles(const GradingSetup *setup, const PicturedScene *pictured, StudentRuns *runs);
void tiles_free(Tiles *tiles);

bool have_same_blame(const StudentRun *a, const StudentRun *b);

#endif
