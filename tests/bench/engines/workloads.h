/* The workloads, and how well an engine did on each. That is judged from positions alone. */
#ifndef BENCH_WORKLOADS_H
#define BENCH_WORKLOADS_H

#include "engine.h"

typedef struct Workload {
    const char *name;
    void (*lay_out)(Layout *layout);
    int seconds;         /* simulated and timed */
    int untimed_seconds; /* simulated before those */
    bool hooke_only;

    /* The quality figure is the largest flaw of the frames that are judged. */
    const char *flaw_name;
    double (*flaw)(const Layout *layout, const Vector positions[]);
    int judged_at;                         /* s; 0 judges every frame */
    void (*prepare)(const Layout *layout); /* work that the flaw needs done once; may be NULL */
} Workload;

enum {
    PIT,
    BIG_PIT,
    PYRAMID,
    CHAINS,
    CLOTH,
    ASLEEP,
    WORKLOADS
};

extern const Workload workloads[WORKLOADS];

enum {
    CLOTH_JUDGED_AT = 2 /* s */
};

double distance(Vector a, Vector b);

/* mm, the deepest overlap of a sphere with another or with a wall. */
double penetration(const Layout *layout, const Vector positions[]);
/* mm, how far the last piece has moved sideways. */
double drift(const Layout *layout, const Vector positions[]);
/* %, by which the most stretched link is too long. */
double stretch(const Layout *layout, const Vector positions[]);
/* mm, the root mean square distance from where integrate_exactly() found that the pieces should be. */
double error_from_exact(const Layout *layout, const Vector positions[]);
void integrate_exactly(const Layout *layout);

#endif
