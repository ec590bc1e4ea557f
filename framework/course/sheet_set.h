/* Sets of sheets, and which sheets build on which.
 *
 * Sheets 1 to 8 are the core of the course, and each builds on all those before it. Every sheet after them is
 * an elective: it builds on the core alone, so the electives can be set in any order. */
#ifndef COURSE_SHEET_SET_H
#define COURSE_SHEET_SET_H

#include "base/path.h"

#include <hooke/hook_table.h>
#include <stdint.h>

/* Bit number n is set if the set contains sheet n. */
typedef uint64_t SheetSet;

enum {
    MAX_SHEET_IN_SET = 63
};

/* The set of just that sheet. It is empty if no sheet can have that number. */
static inline SheetSet only_sheet(int sheet)
{
    return sheet >= 1 && sheet <= MAX_SHEET_IN_SET ? (SheetSet)1 << (unsigned)sheet : 0;
}

static inline bool has_sheet(SheetSet sheets, int sheet)
{
    return (sheets & only_sheet(sheet)) != 0;
}

static inline bool is_elective(int sheet)
{
    return sheet > HK_LAST_SHEET;
}

/* The sheet itself, and those that it builds on. */
static inline SheetSet sheets_needed_for(int sheet)
{
    SheetSet sheets = only_sheet(sheet);
    for (int earlier = 1; earlier < sheet && !is_elective(earlier); earlier++)
        sheets |= only_sheet(earlier);
    return sheets;
}

/* Whether an answer to `sheet` may call the hooks of `other`. */
static inline bool sheet_may_use(int sheet, int other)
{
    return has_sheet(sheets_needed_for(sheet), other);
}

/* Such as "sheet 3" or "sheets 1 to 8, 10 and 12". It is empty if the set is. */
Path sheets_in_words(SheetSet sheets);

#endif
