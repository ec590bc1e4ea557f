/* Everything that is the same for all students of a run: the tasks, their keys, the reference scenes, and how
 * code is confined. A key holds a task's test cases and the expected answers (checker/key.h). */
#ifndef GRADING_GRADING_SETUP_H
#define GRADING_GRADING_SETUP_H

#include "checker/key.h"
#include "grading/confine.h"
#include "grading/download/students.h"
#include "grading/results/output_folder.h"
#include "grading/run_folder.h"
#include "grading/scenes/pictured_scene.h"
#include "grading/solutions.h"
#include "host/scenes/scene_list.h"

typedef struct GradedTask {
    const Task *task;
    Key *key;
} GradedTask;

typedef struct GradingSetup {
    const GradeRequest *request;
    RunFolder run_folder;
    Path scratch; /* a private folder inside it */
    OutputFolder out;
    Solutions solutions;
    Host host; /* runs the solutions */
    Confinement confinement;
    LIST(GradedTask) tasks;
    LIST(PicturedScene) scenes; /* empty without pictures */
    double max_points;
    uint64_t fingerprint; /* a hash of everything that a result depends on, except the submission */
} GradingSetup;

/* The quick first half of setting up: checks the output folder and finds the solutions. Call
 * grading_setup_close() afterwards, whether or not this succeeded. */
bool grading_setup_open(GradingSetup *setup, const GradeRequest *request, Problem *problem);
/* The slow second half: claims the output folder, chooses a method of confinement, records the keys and
 * runs the reference scenes. */
bool grading_setup_prepare(GradingSetup *setup, Problem *problem);
void grading_setup_close(GradingSetup *setup);

/* The student's own folder inside the output folder. */
Path student_results_folder(const GradingSetup *setup, const Student *student);

#endif
