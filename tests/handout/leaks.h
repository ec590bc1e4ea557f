/* Searching a folder for answers. */
#ifndef HANDOUT_LEAKS_H
#define HANDOUT_LEAKS_H

#include "base/text.h"

/* Adds a line for each trace in `folder` of an answer to `sheet` or a later one: two lines of it in a row,
 * however spaced; a file of solutions/; object code; or git history. */
void find_leaks(const char *folder, int sheet, Text *leaks);

#endif
