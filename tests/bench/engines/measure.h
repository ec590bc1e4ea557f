/* One run of one workload on one engine. */
#ifndef BENCH_MEASURE_H
#define BENCH_MEASURE_H

#include "workloads.h"

typedef struct Result {
    double milliseconds; /* of CPU time, for each simulated second */
    double megabytes;    /* by which the peak of resident memory grew, from before the world was made */
    double flaw;         /* the quality figure; NaN if a position was not a number */
} Result;

/* Runs it in a new process, so that no run inherits another's heap. Gives up if that process dies. */
Result measure(const Workload *workload, const Layout *layout, const Engine *engine);

#endif
