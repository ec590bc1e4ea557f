/* The inside of a body: the state that hooks see, its properties, and a small struct for each subsystem. */
#ifndef PHYSICS_BODIES_BODY_H
#define PHYSICS_BODIES_BODY_H

#include "physics/array.h"
#include "physics/shapes/shape.h"

typedef struct Body Body;

typedef enum LifeStage {
    BODY_FREE,      /* the slot is waiting to be used again */
    BODY_ALLOCATED, /* it has an id, but is not in the simulation */
    BODY_SIMULATED
} LifeStage;

/* Used by bodies/sleep.c. */
typedef struct BodySleep {
    bool asleep;
    bool keeps_spinning; /* it is a sleeping ball that goes on turning on the spot */
    bool disturbed;      /* a public call has changed it since the last step */
    bool supported;      /* it has a contact or a taut rope; set only while deciding which bodies sleep */
    float rest_time;     /* s, how long it has been nearly still */
} BodySleep;

/* Used by bodies/islands.c and bodies/sleep.c. */
typedef struct BodyIsland {
    Body *parent; /* union-find parent, while islands are being built */
    Body *next;   /* while it sleeps: the next body in its island's circular list */
} BodyIsland;

/* Used by collision/broad_phase.c. A proxy is what represents a body in the broad phase. */
typedef struct BodyProxy {
    bool pairs_invalid; /* it was created, destroyed, fixed or unfixed since the last step */
    bool refitted;      /* it got a new AABB in this step */
    float spin_speed;   /* m/s, the fastest that its spin can move its surface outward, at the step's start */
    Aabb aabb;          /* covers everywhere that it could touch something in this step, with room to spare */
    Aabb old_aabb;      /* the previous one, if it is `refitted` */
} BodyProxy;

/* Used by bodies/integrate.c. */
typedef struct BodyStepStart {
    vec3s velocity;         /* m/s, before this step's forces acted */
    vec3s angular_velocity; /* rad/s, likewise */
} BodyStepStart;

/* Used by the files in solver/. */
typedef struct BodySolver {
    bool overloaded;       /* it touches a much heavier body in this step */
    vec3s velocity_gained; /* m/s, what this step's forces added to the velocity */
    vec3s pending_turn;    /* rad, axis times angle: the turn that position correction has yet to apply */
} BodySolver;

/* Used by collision/seams.c. */
typedef struct BodySeams {
    int first_manifold; /* the start of the list of its manifolds with fixed bodies, or -1 */
} BodySeams;

/* Used by the files in joints/. */
typedef struct BodyJoints {
    int link_count;         /* how many springs, ropes and rods are tied to it */
    int plane_joint_index;  /* in the world's plane joints, or -1 */
    double total_stiffness; /* N/m, the sum over its springs */
    double total_damping;   /* N s/m, likewise */
} BodyJoints;

/* A Body keeps its address for as long as its world exists. The fields that the step reads most come first,
 * so that they share few cache lines; finding a contact reads nothing after proxy.spin_speed. */
struct Body {
    /* Hooks receive this and may leave anything in it, so the engine never takes an index from here. */
    HkBody state;
    bool fixed;
    bool moving; /* it takes part in this step: it is awake, or it is fixed but the user moves it */
    bool no_collisions;
    BodySleep sleep; /* next to the flags, so that skipping a sleeping body reads only one cache line */
    LifeStage stage;
    HkShape shape;
    float outer_radius; /* m, of the smallest sphere around the shape; 0 for an infinite one */
    HkMaterial material;
    BodyProxy proxy;
    BodyStepStart start;
    BodySolver solver;
    vec3s force; /* N, the sum of the forces applied since the last step */
    BodySeams seams;
    HkVelocityFunction *velocity_function;
    HkPositionFunction *position_function;
    BodyIsland island;

    HkBodyId handle; /* what the user holds; the engine says "handle" for this, and "id" for its number */
    float mass;      /* kg; 0 if it is fixed */
    int colour;
    BodyJoints joints;
    void *user_data;
    Body *next_free; /* while the slot is free: the next free body, or NULL */
    char name[HK_NAME_SIZE];
};

typedef ARRAY(Body *) BodyList;

/* Hands out slots, ids and colours to new bodies. */
typedef struct BodyPool {
    Body *first_free;
    int last_id;
    int last_colour;
} BodyPool;

static inline bool can_collide(const Body *body)
{
    return body->stage == BODY_SIMULATED && !body->no_collisions;
}

/* True if all three moments are equal, as in a sphere or a cube. Then turning does not change the inertia,
 * and the body cannot tumble. */
static inline bool has_isotropic_inertia(const HkBody *state)
{
    return state->inertia.x == state->inertia.y && state->inertia.y == state->inertia.z;
}

/* properties.c. The hk_assign_ functions expect checked values, and update whatever is derived from them. */
bool hk_check_mass(ApiCall call, const HkShape *shape, float mass);
bool hk_check_orientation(ApiCall call, HkQuat orientation);
bool hk_check_material(ApiCall call, HkMaterial material);
void hk_assign_mass(HkWorld *world, Body *body, float mass);
void hk_assign_orientation(HkWorld *world, Body *body, HkQuat orientation);
void hk_assign_material(Body *body, HkMaterial material);
/* Recomputes the rotation matrix and the inverse inertia after the orientation has changed. */
void hk_update_matrices(const HkWorld *world, HkBody *state);

/* forces.c. Replaces the total force on the body. */
void hk_assign_force(HkWorld *world, Body *body, vec3s force);

#endif
