/* What happened in a student's scene and why, in the words that both the class page and the feedback use. */
#ifndef GRADING_SCENES_FINDING_H
#define GRADING_SCENES_FINDING_H

#include "grading/grading_setup.h"
#include "grading/report/document.h"
#include "grading/results/scene_marks.h"

void write_seconds(Document *page, double seconds);
/* A badge such as "Explodes", and then how and when. */
void write_outcome(Document *page, const SceneMarks *scene);
/* A badge for each task that is to blame, such as "3.2 does not compile". */
void write_blame(Document *page, const GradingSetup *setup, const SceneMarks *scene);

#endif
