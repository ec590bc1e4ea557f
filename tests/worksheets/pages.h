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

#endif
