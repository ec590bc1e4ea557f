/* Measuring one run of one workload on one engine. */
#ifndef BENCH_MEASURE_H
#define BENCH_MEASURE_H

#include "workloads.h"

typedef struct Result {
    double milliseconds; /* of CPU time, for each simulated second */
    double megabytes;    /* how much the peak of resident memory grew, including building the world */
    double flaw;         /* the quality figure (less is better); NaN if a position was not a number */
} Result;

/* Runs the workload in a new process, so that no run inherits another's heap. If that process dies, the
 * benchmark ends with a message. */
Result measure(const Workload *workload, const Layout *layout, const Engine *engine);

double cpu_seconds(void);

/* freeing.c. The CPU time, in ms, that Hooke takes to free a chain of linked bodies, one by one. */
double time_to_free_chain(int bodies);

#endif
