/* Putting a scene's pictures into a student's folder. Each distinct picture is drawn only once for the class.
 */
#ifndef GRADING_SCENES_STUDENT_PICTURES_H
#define GRADING_SCENES_STUDENT_PICTURES_H

#include "grading/results/student_result.h"

/* The run must have the sample. The output folder must have the reference's picture already. */
bool save_student_pictures(const StudentResult *result, const PicturedScene *pictured, const SceneRun *run,
                           size_t sample, Problem *problem);

#endif
