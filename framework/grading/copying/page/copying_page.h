/* The page on copying. */
#ifndef GRADING_COPYING_PAGE_COPYING_PAGE_H
#define GRADING_COPYING_PAGE_COPYING_PAGE_H

#include "grading/copying/ranking/ranking.h"

/* Writes it into the folder `out`. It stays under 2 MB, however many pairs there are. */
bool write_copying_page(const Ranking *ranking, const Sheet *sheet, const Strings *warnings, const char *out,
                        Problem *problem);

#endif
