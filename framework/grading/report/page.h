/* What the class page and the feedback pages share. They need no script and no other file but pictures. */
#ifndef GRADING_REPORT_PAGE_H
#define GRADING_REPORT_PAGE_H

#include "course/course.h"
#include "grading/marks.h"
#include "grading/report/document.h"

/* Up to the heading, with the header element left open. */
void page_begin(Document *page, const Sheet *sheet, const char *heading);
void page_end(Document *page);

/* "Passed", "Not written", "Failed" or "Error". */
const char *status_words(VerdictStatus status);
void page_status(Document *page, VerdictStatus status);
void page_outcome(Document *page, SceneOutcome outcome);
void page_list(Document *page, const Strings *lines);

#endif
