/* Warnings about a run as a whole. The instructor should know about them, but grading can go on. */
#ifndef GRADING_WARNINGS_H
#define GRADING_WARNINGS_H

#include "grading/grading_setup.h"
#include "grading/roster/roster.h"

/* Adds to students->warnings. The setup must be prepared, and the roster (which may be NULL) matched. */
void add_warnings(const GradingSetup *setup, Students *students, const Roster *roster);

#endif
