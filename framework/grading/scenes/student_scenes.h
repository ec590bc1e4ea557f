/* Running the sheet's scenes on one student's code. Scenes change no points. */
#ifndef GRADING_SCENES_STUDENT_SCENES_H
#define GRADING_SCENES_STUDENT_SCENES_H

#include "grading/results/student_result.h"

/* Call this once the tasks have their verdicts. It may delete files from the sandbox folder. */
bool run_student_scenes(StudentResult *result, Host *host, const char *sandbox_dir, Problem *problem);

#endif
