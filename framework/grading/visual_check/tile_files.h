/* The pictures and runs that the class page loads. They are copied to a folder of their own and named after
 * their contents, so that no URL gives away whose they are. */
#ifndef GRADING_VISUAL_CHECK_TILE_FILES_H
#define GRADING_VISUAL_CHECK_TILE_FILES_H

#include "grading/scenes/pictured_scene.h"

#define TILE_FOLDER "visual-check"

/* Set `out`, and leave the rest zero. */
typedef struct TileFiles {
    const char *out; /* the output folder */
    Strings used;    /* relative to it */
    Problem failure; /* empty while all is well */
} TileFiles;

/* Each of these returns the URL for the class page. A failure is kept for tile_files_finish(). */
Path tile_files_add_reference_picture(TileFiles *files, const PicturedScene *pictured);
Path tile_files_add_reference_run(TileFiles *files, const PicturedScene *pictured);
/* `folder` is a student's. */
Path tile_files_add_picture(TileFiles *files, const PicturedScene *pictured, const char *folder);
Path tile_files_add_run(TileFiles *files, const PicturedScene *pictured, const char *folder);

/* Returns whether the page and all its files were written. If so, it removes those of earlier pages. */
bool tile_files_finish(TileFiles *files, bool page_is_written, Problem *problem);

#endif
