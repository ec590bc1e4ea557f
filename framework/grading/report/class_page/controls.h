/* The class page's script, and the controls that it works with.
 *
 * The script acts on any part of the page that follows these rules:
 *
 *   - The search and the filter by section hide rows that write_student_row() has opened.
 *   - A <table class="sortable"> with a <thead> and a <tbody> can be sorted by its headers. A cell is sorted
 * by its data-value if it has one, and otherwise by its text.
 *   - The view without names hides everything with the class "private". That needs no script. */
#ifndef GRADING_REPORT_CLASS_PAGE_CONTROLS_H
#define GRADING_REPORT_CLASS_PAGE_CONTROLS_H

#include "grading/report/document.h"

void write_controls(Document *page);
/* Writes the player and the script. This belongs at the end of the page. */
void write_script(Document *page);

#endif
