/* Searching a folder for answers. */
#ifndef HANDOUT_LEAKS_H
#define HANDOUT_LEAKS_H

#include "base/text.h"
#include "course/sheet_set.h"

/* Adds a line to `leaks` for everything in `folder` that could give away an answer to `sheet` or a later
 * sheet: two consecutive lines of an answer (whatever their spacing), a file in solutions/, object code, or
 * git history. */
void find_leaks(const char *folder, int sheet, Text *leaks);
/* The same, for a copy that may hold the answers to just the sheets in `given`. */
void find_leaks_except(const char *folder, SheetSet given, Text *leaks);

#endif
