/* Running jobs on several processors, each job in a process of its own.
 *
 * So a job that crashes harms no other, and whatever memory it took goes when it ends. */
#ifndef PLATFORM_WORKERS_H
#define PLATFORM_WORKERS_H

#include "base/problem.h"

#include <stddef.h>

typedef struct Jobs {
    void *shared; /* given to both functions */
    size_t count;
    bool with_cells; /* each job gets an empty folder of its own, which is removed afterwards */
    /* Runs in the job's process. `cell` is that folder, or "". */
    bool (*work)(void *shared, size_t job, const char *cell, Problem *problem);
    /* Runs in this process as each job ends. `failure` is NULL if it succeeded. */
    void (*finish)(void *shared, size_t job, const char *failure);
} Jobs;

/* From now on, Ctrl-C and SIGTERM make jobs_run() stop its jobs and fail, so that its caller can tidy up. */
void jobs_catch_interruptions(void);
/* A job that fails stops no other. False only if one cannot be started, or after an interruption. */
bool jobs_run(const Jobs *jobs, int at_once, Problem *problem);

#endif
