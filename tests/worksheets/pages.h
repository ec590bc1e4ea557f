/* The pages of the course's text, as the tests of this folder read them. */
#ifndef WORKSHEETS_PAGES_H
#define WORKSHEETS_PAGES_H

#include "support/support.h"

#include <hooke/hook_table.h>

/* Pages 1 to HK_LAST_SHEET are the sheets. */
enum {
    OPENING_PAGE = 0,
    PROJECTS_PAGE = HK_LAST_SHEET + 1,
    PAGE_COUNT
};

Path page_path(int page);
const char *page_text(int page);
/* The text from the task's heading to the next heading of the same level. It is valid until the next call. */
const char *task_text(const char *id);

/* The words may run over the end of a line. */
void assert_sheet_says(int sheet, const char *words);
/* The claim is in the sheet's words, with one number in braces, as in "reaches {6.125} m". The value must
 * agree with that number to as many places as it has. */
void assert_sheet_states(int sheet, const char *claim, double value);

#endif
