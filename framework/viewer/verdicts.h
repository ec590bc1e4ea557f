/* The checker's word on the tasks that matter just now: those of the scene, and the one saved last.
 *
 * `hooke check` runs as a child, one task at a time, so it can never hold up the window. */
#ifndef VIEWER_VERDICTS_H
#define VIEWER_VERDICTS_H

#include "checker/verdict.h"
#include "host/host.h"
#include "platform/process.h"

typedef struct TaskNote {
    const Task *task;
    uint64_t source_hash;
    bool checked; /* since the file last changed */
    bool known;   /* the check gave a verdict */
    VerdictStatus status;
    Text message;
} TaskNote;

typedef struct Verdicts {
    const Host *host;
    LIST(TaskNote) notes; /* one for each of the student's tasks; none when the solutions run */
    const TaskNote *saved;
    TaskNote *checking;
    Process checker;
} Verdicts;

void verdicts_open(Verdicts *verdicts, const Host *host);
void verdicts_free(Verdicts *verdicts);

/* Forgets the verdicts on files that have changed. */
void verdicts_notice_saves(Verdicts *verdicts);
/* Never waits. Returns the note whose check has just ended, or NULL. */
const TaskNote *verdicts_work(Verdicts *verdicts, int scene);
bool verdicts_concern(const Verdicts *verdicts, const TaskNote *note, int scene);
/* "passes", "not written yet" and so on; "" if the check gave no verdict. */
const char *task_note_summary(const TaskNote *note);
/* The student's file for the task, as it should be shown. */
Path verdicts_file(const Verdicts *verdicts, const Task *task);

#endif
