/* The part of a feedback page that shows the student's scenes. */
#ifndef GRADING_SCENES_FEEDBACK_SCENES_H
#define GRADING_SCENES_FEEDBACK_SCENES_H

#include "grading/report/document.h"
#include "grading/results/student_result.h"

void write_feedback_scenes(Document *page, const StudentResult *result);

#endif
