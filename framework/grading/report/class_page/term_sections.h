/* The sections of the class page about exceptions: changes, lateness, adjustments, grades by hand and
 * reports. */
#ifndef GRADING_REPORT_CLASS_PAGE_TERM_SECTIONS_H
#define GRADING_REPORT_CLASS_PAGE_TERM_SECTIONS_H

#include "grading/report/document.h"
#include "grading/report/statistics.h"

/* A section that would be empty is left out. */
void write_term_sections(Document *page, const ClassResults *results);

#endif
