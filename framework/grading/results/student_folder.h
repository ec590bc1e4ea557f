/* The result in a student's folder: marks.json, and the reports and pictures that show those marks.
 *
 * A result that may be out of date must not be uploaded, but must not be lost either if grading it again
 * fails. So it is set aside, in the hidden folder .earlier, until there is a new one. */
#ifndef GRADING_RESULTS_STUDENT_FOLDER_H
#define GRADING_RESULTS_STUDENT_FOLDER_H

#include "grading/results/student_result.h"

/* Whether the student's folder has a complete result with the fingerprint of `result`'s marks. If such a
 * result was set aside, this brings it back. */
bool reuse_stored_result(const StudentResult *result);

/* Leaves `folder` without a result, making it if it is missing. Unfinished results are deleted. */
bool set_result_aside(const char *folder, Problem *problem);
/* Call this once the new result is stored. */
void delete_result_set_aside(const char *folder);

#endif
