/* The authors in the class that is being graded. */
#ifndef GRADING_COPYING_AUTHORS_CLASS_AUTHORS_H
#define GRADING_COPYING_AUTHORS_CLASS_AUTHORS_H

#include "grading/copying/authors/authors.h"
#include "grading/report/statistics.h"

/* Reads the exported files of those who have marks. A team is one author, under its first member's id. */
bool read_class_authors(const ClassResults *results, Authors *authors, Problem *problem);

#endif
