/* A scene that is run on each student's code and shown in the reports, with all that is the same for every
 * student. */
#ifndef GRADING_SCENES_PICTURED_SCENE_H
#define GRADING_SCENES_PICTURED_SCENE_H

#include "course/course.h"
#include "course/scene.h"
#include "grading/scenes/scene_run.h"

/* What a graded task has to do with a scene. This is found by running the scene with the task's stub. */
typedef struct TaskInScene {
    bool is_called;
    bool is_needed; /* the scene differs as long as the task is not written */
} TaskInScene;

typedef struct PicturedScene {
    Scene scene;
    const Task *task;   /* a task that shows it, preferably one that has it as its first scene */
    bool on_class_page; /* true for the first scene of each task */

    SceneRun reference; /* on the solutions, up to the horizon or the picture, whichever is later */
    int steps_per_sample;
    double seconds_per_sample;
    size_t picture_sample;   /* the one nearest to the scene's picture_time */
    size_t compared_samples; /* how many lie within the horizon; all of them if the scene has none */
    double top_speed;        /* m/s, of any body in the reference */
    Strings label_wordings;  /* the reference's labels, without their numbers */
    LIST(TaskInScene) tasks; /* in the order of the setup's tasks */
} PicturedScene;

void pictured_scene_free(PicturedScene *pictured);

/* In m. It says how large the scene is. */
double camera_distance(const PicturedScene *pictured);
/* In s. */
double time_of_sample(const PicturedScene *pictured, size_t sample);

/* Every file of a scene in a student's folder, and every picture of a reference, starts with this. */
#define SCENE_FILE_START "scene-"
/* "scene-07.png". A student's picture is in their folder, and the reference's is in the output folder. */
Path picture_name(const PicturedScene *pictured);
/* The reference at the moment of a student's picture. They have this file if that is an unusual moment. */
Path reference_picture_name(const PicturedScene *pictured);
/* A student's stored run. */
Path run_name(const PicturedScene *pictured);

#endif
