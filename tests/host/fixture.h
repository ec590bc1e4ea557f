/* What the host's tests share: a host that takes its assignments from a scratch folder, and a small course.
 */
#ifndef HOST_FIXTURE_H
#define HOST_FIXTURE_H

#include "checker/comparison.h"
#include "host/connection/task_runner.h"
#include "host/scenes/simulation.h"
#include "support/support.h"

/* These are set up afresh for each test. The host's assignments folder is empty, and its path has a space and
 * an accent. */
extern Course course;
extern Host host;

/* Makes a suite in which each test gets that host. Add the tests to `*tests`. */
Suite *suite_with_host(const char *name, TCase **tests);

const Task *task_named(const char *id);
Scene scene_numbered(int number);
const FrameBody *body_named(const Frame *frame, const char *name);
/* The path of the student's file for this task. */
Path assignment(const char *id);
void copy_solution(const char *id);

/* Writes the student's file for task 1.3: a few includes, then `before` (which must be one line), and then
 * the hook, with `body` on line BODY_LINE. */
void write_apply_force(const char *before, const char *body);
#define BODY_LINE 8

typedef struct Outcome {
    bool returned;
    size_t finished;
    ApplyForceCall calls[3];
    CallNote notes[3]; /* their `printed` is no longer valid, so use the copies below */
    char printed[3][5000];
    char warnings[4000];
    Failure failure;
} Outcome;

/* Calls task 1.3 with forces of 1, 2 and 3 N along x, on a body with an inverse mass of 0.5. */
const Outcome *call_apply_force(void);

/* The ways in which a file can go bad. For root, who may read anything, UNREADABLE also empties it. */
typedef enum Damage {
    EMPTIED,
    CUT_SHORT,
    GARBAGE_IN_THE_MIDDLE,
    ZEROS_IN_THE_MIDDLE,
    UNREADABLE,
    MADE_A_FOLDER,
    DELETED,
    DAMAGE_COUNT
} Damage;

void damage_file(const char *path, Damage damage);

/* Makes a copy of the course that has only sheet 1 and scene 2, and nothing recorded. */
Path small_course(void);

#endif
