/* The part of the class page that shows how everybody's scenes ran, with one tile for each distinct run. */
#ifndef GRADING_VISUAL_CHECK_VISUAL_CHECK_H
#define GRADING_VISUAL_CHECK_VISUAL_CHECK_H

#include "grading/report/document.h"
#include "grading/report/statistics.h"
#include "grading/visual_check/tile_files.h"

void write_visual_check(Document *page, const ClassResults *results, TileFiles *files);

#endif
