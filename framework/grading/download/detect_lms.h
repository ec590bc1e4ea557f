/* Working out which learning management system (LMS) a class's folder came from, using only the names at its
 * top level. */
#ifndef GRADING_DOWNLOAD_DETECT_LMS_H
#define GRADING_DOWNLOAD_DETECT_LMS_H

#include "grading/download/class_folder.h"
#include "grading/download/students.h"

Lms detect_lms(const ClassFolder *class_folder);
/* Whether the folder holds one student's work rather than a class's. */
bool is_single_submission(const ClassFolder *class_folder);

#endif
