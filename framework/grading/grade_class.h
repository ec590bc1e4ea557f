/* Grading a whole class, which is what `hooke grade` does. Start reading here. */
#ifndef GRADING_GRADE_CLASS_H
#define GRADING_GRADE_CLASS_H

#include "grading/grade_request.h"

/* Prints its progress on standard error and a summary on standard output. A faulty submission only affects
 * that student's marks. Returns false if some or all of the class could not be graded. */
bool grade_class(const GradeRequest *request, Problem *problem);

#endif
