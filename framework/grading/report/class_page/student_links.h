/* How the class page refers to a student. */
#ifndef GRADING_REPORT_CLASS_PAGE_STUDENT_LINKS_H
#define GRADING_REPORT_CLASS_PAGE_STUDENT_LINKS_H

#include "grading/download/students.h"
#include "grading/report/document.h"

/* The URL of a file in the student's folder, relative to the class page. */
Path url_of_student_file(const Student *student, const char *file);
/* The student's name, as a link to their feedback. */
void write_student_link(Document *page, const Student *student);
/* Opens a <tr> that the page's search and its filter by section act on. The caller closes it. */
void write_student_row(Document *page, const Student *student);
/* The attributes that tell the search and the filter whom an element is about, with a space in front. */
void write_student_attributes(Document *page, const Student *student);

#endif
