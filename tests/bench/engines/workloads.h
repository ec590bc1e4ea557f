/* The workloads, and the measures of how well an engine did on each. Those use only the bodies' poses. */
#ifndef BENCH_WORKLOADS_H
#define BENCH_WORKLOADS_H

#include "engine.h"

typedef struct Workload {
    const char *name;
    void (*lay_out)(Layout *layout);
    int seconds;         /* simulated and timed */
    int untimed_seconds; /* simulated before those */
    bool without_ode;
    bool hooke_only;

    /* The flaw measures how wrong one frame is. The quality figure is the largest flaw among the frames that
     * are judged. */
    const char *flaw_name;
    double (*flaw)(const Layout *layout, const Pose poses[]);
    int judged_at;                         /* s; 0 judges every frame */
    void (*prepare)(const Layout *layout); /* called once, before any flaw is measured; may be NULL */
} Workload;

enum {
    PIT,
    BIG_PIT,
    MIXED_PIT,
    PYRAMID,
    BOXES,
    HULLS,
    CHAINS,
    CLOTH,
    RAGDOLL_HEAPS,
    ASLEEP,
    SWARM,
    BIG_SWARM,
    WORKLOADS
};

extern const Workload workloads[WORKLOADS];

enum {
    CLOTH_JUDGED_AT = 2 /* s */
};

void lay_out_ragdolls(Layout *layout); /* ragdolls.c */

double distance(Vector a, Vector b);
/* Converts a point from the coordinates of a pose to those of the world. */
Vector place_in(const Pose *pose, Vector point);

/* hulls.c. Turns every piece into a random convex hull, of density 1 kg/m^3. */
void make_hulls(Layout *layout);
/* penetration(), for hulls. */
double hull_penetration(const Layout *layout, const Pose poses[]);

/* The deepest overlap of a piece with another piece or with a wall, in mm. */
double penetration(const Layout *layout, const Pose poses[]);
/* How far the last piece has moved sideways, in mm. */
double drift(const Layout *layout, const Pose poses[]);
/* How much too long the most stretched link is, in percent. */
double stretch(const Layout *layout, const Pose poses[]);
/* The widest gap between the two anchors of a joint, in mm. */
double opening(const Layout *layout, const Pose poses[]);
/* The root mean square distance of the pieces from the positions that integrate_exactly() found, in mm. */
double error_from_exact(const Layout *layout, const Pose poses[]);
/* Simulates the cloth up to CLOTH_JUDGED_AT, with steps so small that the result can count as exact. */
void integrate_exactly(const Layout *layout);

#endif
