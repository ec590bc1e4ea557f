/* A read-only view of a world, which the runner uses to draw, plot and compare a scene.
 *
 * Go through each list with a cursor that starts at 0:
 *     HkBodyView body;
 *     for (int cursor = 0; hk_inspect_next_body(world, &cursor, &body);) ... */
#ifndef PHYSICS_INSPECT_H
#define PHYSICS_INSPECT_H

#include <hooke/hooke.h>

typedef struct HkBodyView {
    HkBodyId handle; /* for calls such as hk_body_set_velocity; handle.id never changes */
    char name[HK_NAME_SIZE];
    HkShape shape; /* a plane's normal has length 1 */
    HkBody state;  /* exactly as the hooks left it, so it may contain NaN */
    float mass;    /* kg; 0 for a fixed body */
    int colour;    /* 1 or more, with no upper limit; 0 for a fixed body that was given no colour */
    bool fixed;
    bool asleep;
} HkBodyView;

typedef enum HkLinkKind {
    HK_SPRING,
    HK_ROPE,
    HK_ROD
} HkLinkKind;

typedef struct HkLinkView {
    HkLinkKind kind;
    int id;
    int body_a; /* the ids of its bodies */
    int body_b;
    vec3s end_a; /* m, in the world */
    vec3s end_b;
    float length;  /* m, the length of a rope or rod, or the rest length of a spring */
    float tension; /* N, as from hk_link_tension; negative if it pushes */
} HkLinkView;

/* One point at which two bodies touched in the last step. */
typedef struct HkContactView {
    int body_a; /* the ids of its bodies */
    int body_b;
    vec3s point;   /* m */
    vec3s normal;  /* from a toward b */
    float depth;   /* m, at the start of the step */
    float impulse; /* N s */
} HkContactView;

typedef struct HkTotals {
    double kinetic_energy;   /* J, linear plus rotational */
    double potential_energy; /* J, from gravity (0 at the origin) and from springs */
    vec3s momentum;          /* kg m/s */
    vec3s angular_momentum;  /* kg m^2/s, about the origin */
} HkTotals;

typedef enum HkPhase {
    HK_PHASE_FORCES,
    HK_PHASE_VELOCITIES,
    HK_PHASE_CONTACTS,
    HK_PHASE_IMPACTS,
    HK_PHASE_WARM_START,
    HK_PHASE_PASS,
    HK_PHASE_RETRY, /* the plan for a substep has been undone, to be made again for a shorter one */
    HK_PHASE_POSITIONS,
    HK_PHASE_CORRECTION
} HkPhase;

/* Called in the middle of a step, after each phase that the world's sheet has. It may use only the functions
 * in this header. `substep` is the length of the current substep, in s. */
typedef void HkPhaseObserver(HkWorld *world, HkPhase phase, float substep);
/* NULL removes the observer. */
void hk_inspect_observe(HkWorld *world, HkPhaseObserver *observer);
/* For an observer, from HK_PHASE_CONTACTS on: every contact point that the solver works on, even one whose
 * gap is still open. Its impulse is the accumulated impulse so far. */
bool hk_inspect_next_solver_contact(const HkWorld *world, int *cursor, HkContactView *view);
/* Likewise, the tension (N) that a rope's or a rod's accumulated impulse stands for. */
float hk_inspect_solver_tension(const HkWorld *world, int link_id);

/* Bodies are listed in the order in which they were created, as long as none has been freed. */
bool hk_inspect_next_body(HkWorld *world, int *cursor, HkBodyView *view);
bool hk_inspect_next_link(const HkWorld *world, int *cursor, HkLinkView *view);
bool hk_inspect_next_contact(const HkWorld *world, int *cursor, HkContactView *view);
/* Finds the body whose HkBody has this id. If there is none, the result is an invalid handle. */
HkBodyId hk_inspect_body_by_id(HkWorld *world, int id);
/* Sums over all bodies that are not fixed. */
HkTotals hk_inspect_totals(const HkWorld *world);

#endif
