/* The pages of the course's text, as the tests of this folder read them. */
#ifndef WORKSHEETS_PAGES_H
#define WORKSHEETS_PAGES_H

#include "course/signature.h"
#include "support/support.h"

/* The pages from 1 on are the sheets. Those after the eighth are electives, and any of them may be missing.
 */
enum {
    PROJECTS_PAGE = -1,
    OPENING_PAGE = 0
};

bool page_exists(int page);
/* These add a loop test, whose `_i` is the number of each sheet or page that exists. */
void add_for_each_sheet(TCase *tests, const TTest *test);
void add_for_each_page(TCase *tests, const TTest *test);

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
