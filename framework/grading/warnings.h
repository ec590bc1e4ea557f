/* Warnings about a run as a whole. The instructor should know about them, but grading can go on. */
#ifndef GRADING_WARNINGS_H
#define GRADING_WARNINGS_H

#include "grading/class_list.h"

/* Adds to the warnings of the list's students. The setup must be prepared. */
void add_warnings(const GradingSetup *setup, ClassList *list);

#endif
