/* All that is the same for every student of one run: the tasks, their keys and the reference scenes. */
#ifndef GRADING_EXAM_H
#define GRADING_EXAM_H

#include "checker/key.h"
#include "course/frame.h"
#include "grading/confine.h"
#include "grading/out_folder.h"
#include "grading/solutions.h"
#include "grading/submissions/students.h"
#include "host/scenes/scene_list.h"

typedef struct ExamTask {
    const Task *task;
    Key *key;
} ExamTask;

typedef struct ExamScene {
    Scene scene;
    const Task *task;      /* whose first scene it is, or else the first that it shows */
    bool on_contact_sheet; /* each task's first scene is */
    Frame first;           /* on the solutions, at time 0 */
    Frame reference;       /* and at the time of its picture */
} ExamScene;

typedef struct Exam {
    const GradeRequest *request;
    Path scratch;
    OutFolder out;
    Solutions solutions;
    Host host; /* on the solutions */
    Confinement confinement;
    LIST(ExamTask) tasks;
    LIST(ExamScene) scenes; /* empty without pictures */
    double max_points;
    uint64_t fingerprint; /* of all that a result depends on, but for the submission */
} Exam;

/* The quick part: checks the output folder and finds the solutions. Close the exam in any case. */
bool exam_open(Exam *exam, const GradeRequest *request, Problem *problem);
/* Takes over the output folder, chooses how to confine, records the keys and runs the scenes. */
bool exam_prepare(Exam *exam, Problem *problem);
void exam_close(Exam *exam);

/* Where the student's results go. */
Path exam_folder_of(const Exam *exam, const Student *student);
/* "scene-07.png": a student's in their folder, the reference's in the output folder. */
Path picture_name(const ExamScene *scene);

#endif
