/* What the lab's tests share: a host on a scratch folder of assignments, and small courses. */
#ifndef LAB_FIXTURE_H
#define LAB_FIXTURE_H

#include "checker/comparison.h"
#include "host/connection/task_runner.h"
#include "host/scenes/simulation.h"
#include "support/support.h"

/* Set up anew for each test. Its assignments folder is empty, and has a space and an accent in its path. */
extern Course course;
extern Host host;

/* A suite whose tests each get the host; add them to `*tests`. */
Suite *suite_with_host(const char *name, TCase **tests);

const Task *task_named(const char *id);
Scene scene_numbered(int number);
/* Where the student's file of that task stands. */
Path assignment(const char *id);
void copy_solution(const char *id);

/* Writes task 1.3 as a few headers and `before` (one line), then the hook with `body` on line BODY_LINE. */
void write_apply_force(const char *before, const char *body);
#define BODY_LINE 8

typedef struct Outcome {
    bool returned;
    size_t finished;
    ApplyForceCall calls[3];
    CallNote notes[3]; /* their `printed` is gone; see below */
    char printed[3][5000];
    char warnings[4000];
    Failure failure;
} Outcome;

/* Calls task 1.3 with forces of 1, 2 and 3 N along x, on a body with an inverse mass of 0.5. */
const Outcome *call_apply_force(void);

/* A copy of the course with sheet 1 and scene 2 alone, and nothing recorded. */
Path small_course(void);

#endif
