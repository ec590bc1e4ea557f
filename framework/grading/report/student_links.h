/* How the class page refers to a student. */
#ifndef GRADING_REPORT_STUDENT_LINKS_H
#define GRADING_REPORT_STUDENT_LINKS_H

#include "grading/download/students.h"
#include "grading/report/document.h"

/* The URL of a file in the student's folder, relative to the class page. */
Path url_of_student_file(const Student *student, const char *file);
/* The student's name, as a link to their feedback. */
void write_student_link(Document *page, const Student *student);

#endif
