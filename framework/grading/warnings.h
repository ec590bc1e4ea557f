/* What an instructor should know about a run as a whole, though it can go on. */
#ifndef GRADING_WARNINGS_H
#define GRADING_WARNINGS_H

#include "grading/exam.h"
#include "grading/roster/roster.h"

/* Adds to the class's warnings. The exam is prepared, and the roster (or NULL) matched. */
void add_warnings(const Exam *exam, Students *students, const Roster *roster);

#endif
