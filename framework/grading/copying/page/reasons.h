/* Saying in plain words why a pair is listed. */
#ifndef GRADING_COPYING_PAGE_REASONS_H
#define GRADING_COPYING_PAGE_REASONS_H

#include "grading/copying/page/evidence.h"
#include "grading/report/document.h"

/* Writes a list item for each reason that this task gives. `shared` is from the student's answer. */
void write_reasons(Document *page, const Evidence *evidence, size_t task, const SharedFeatures *shared);

#endif
