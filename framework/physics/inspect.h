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
    int model; /* for a hull, a compound or a mesh: a number that is never reused, and which all the bodies
                * with that very shape share. Otherwise 0. */
} HkBodyView;

/* One piece of a model. A hull or a mesh is a single piece, and a compound has one for each of its parts. */
typedef struct HkPieceView {
    HkShapeKind kind; /* anything but a plane or a compound */
    vec3s size;       /* m: a sphere's radius three times, a box's half size, or a capsule's radius, half the
                       * length of its axis (its own y), and its radius again */
    vec3s position;   /* m, from the body's state.position, in the axes of its state.rotation */
    mat3s rotation;   /* column i is the piece's own axis i, in those axes */
    /* The rest is for a hull or a mesh, and stays valid until the next call of the engine. */
    const vec3s *vertices; /* m, in the piece's own coordinates */
    int vertex_count;
    const int *triangles; /* three vertices each, anticlockwise as seen from outside */
    int triangle_count;
} HkPieceView;

/* A chain, a cloth or a solid made of particles. The arrays stay valid until the world is next changed. */
typedef struct HkSoftBodyView {
    int id; /* never reused, and never that of a rigid body; the counts, edges and triangles never change */
    char name[HK_NAME_SIZE];
    int colour;
    float mass;   /* kg, of all its particles */
    float radius; /* m, of each particle */
    int particle_count;
    const vec3s *positions;  /* m; they may contain NaN */
    const vec3s *velocities; /* m/s */
    const int *edges;        /* two particles each: the links of a chain, and none if it has triangles */
    int edge_count;
    const int *triangles; /* three particles each: its surface, anticlockwise as seen from outside or above */
    int triangle_count;
} HkSoftBodyView;

typedef enum HkLinkKind {
    HK_SPRING,
    HK_ROPE,
    HK_ROD,
    HK_BALL_JOINT,
    HK_HINGE,
    HK_SLIDER,
    HK_WELD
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
    vec3s axis;    /* length 1, in the world, for a hinge or a slider; otherwise 0 */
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
    double potential_energy; /* J, from gravity (0 at the origin) and from springs and soft bodies */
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
    HK_PHASE_CORRECTION,
    HK_PHASE_SOFT_BODIES, /* only in a world that has some */
    HK_PHASE_OWN_LOOP     /* the only phase of hk_skip_step */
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

/* For a scene with a loop of its own: lets the time of one step pass and clears the forces, but moves
 * nothing. */
void hk_skip_step(HkWorld *world);

/* Bodies are listed in the order in which they were created, as long as none has been freed. */
bool hk_inspect_next_body(HkWorld *world, int *cursor, HkBodyView *view);
bool hk_inspect_next_link(const HkWorld *world, int *cursor, HkLinkView *view);
bool hk_inspect_next_contact(const HkWorld *world, int *cursor, HkContactView *view);
bool hk_inspect_next_piece(HkBodyId body, int *cursor, HkPieceView *view);
bool hk_inspect_next_soft_body(const HkWorld *world, int *cursor, HkSoftBodyView *view);
/* Finds the body whose HkBody has this id. If there is none, the result is an invalid handle. */
HkBodyId hk_inspect_body_by_id(HkWorld *world, int id);
/* Sums over all bodies that are not fixed, and all particles that are not pinned. */
HkTotals hk_inspect_totals(const HkWorld *world);

#endif
