/* The parts that the class page and the feedback pages share. The pages can be read without scripts. */
#ifndef GRADING_REPORT_PAGE_H
#define GRADING_REPORT_PAGE_H

#include "grading/grading_setup.h"
#include "grading/report/document.h"
#include "grading/results/marks.h"

/* Writes everything up to the heading, and leaves the <header> element open. */
void page_begin(Document *page, const Sheet *sheet, const char *heading);
/* The same, with the course's name and term above the heading. */
void page_begin_in_course(Document *page, const GradingSetup *setup, const char *heading);
void page_end(Document *page);

/* "Passed", "Not written", "Failed" or "Error". */
const char *status_label(VerdictStatus status);
void page_status(Document *page, VerdictStatus status);
void page_list(Document *page, const Strings *lines);

#endif
