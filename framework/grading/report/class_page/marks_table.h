/* The class page's table of everybody's marks. */
#ifndef GRADING_REPORT_CLASS_PAGE_MARKS_TABLE_H
#define GRADING_REPORT_CLASS_PAGE_MARKS_TABLE_H

#include "grading/report/document.h"
#include "grading/report/statistics.h"

void write_marks_table(Document *page, const ClassResults *results);

#endif
