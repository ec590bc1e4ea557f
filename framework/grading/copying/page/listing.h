/* An answer's code on the page, with its shared passages highlighted. */
#ifndef GRADING_COPYING_PAGE_LISTING_H
#define GRADING_COPYING_PAGE_LISTING_H

#include "grading/copying/page/evidence.h"
#include "grading/report/document.h"

/* Whatever the code is, this writes no more than 150 KB. */
void write_highlighted_answer(Document *page, const Answer *answer, const SharedFeatures *shared);

#endif
