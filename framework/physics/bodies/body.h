/* The inside of a body: the state that hooks see, its properties, and a small struct for each subsystem. */
#ifndef PHYSICS_BODIES_BODY_H
#define PHYSICS_BODIES_BODY_H

#include "physics/array.h"
#include "physics/shapes/shape.h"
#include "physics/tuning.h"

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
    bool was_disturbed;  /* `disturbed` was set when this step began */
    bool supported;      /* it has a contact; set only while deciding which bodies sleep */
    float rest_time;     /* s, how long it has been nearly still */
} BodySleep;

/* Used by bodies/islands.c and bodies/sleep.c. */
typedef struct BodyIsland {
    Body *parent; /* union-find parent, while islands are being built */
    Body *next;   /* while it sleeps: the next body in its island's circular list */
} BodyIsland;

/* Used by the broad phase. A proxy is what represents a body there. */
typedef struct BodyProxy {
    bool pairs_invalid; /* it was created, destroyed, fixed or unfixed since the last step */
    bool refitted;      /* it got a new AABB in this substep */
    bool unchecked;     /* it has moved since a ray cast last made sure that its leaf encloses it */
    int leaf;           /* its node in the tree of AABBs, or -1 */
    float spin_speed;   /* m/s, the fastest that its spin can move its surface outward */
    Aabb aabb;          /* covers everywhere that it could touch something in this step, with room to spare */
    Aabb old_aabb;      /* the previous one, if it is `refitted` */
} BodyProxy;

typedef struct Velocities {
    vec3s linear;  /* m/s */
    vec3s angular; /* rad/s */
} Velocities;

/* Used by bodies/integrate.c, bodies/force_shares.c and substeps.c. */
typedef struct BodyMotion {
    bool has_neighbour;       /* in this step it is paired with a body that it can hit */
    bool rests_on_contact;    /* in this step it touches another body */
    bool takes_shares;        /* it gets this step's `gain` in shares, one for each substep */
    bool jointed;             /* a ball joint, hinge, slider, weld or wheel joint is tied to it */
    float outline_speed;      /* m/s; see hk_outline_speed() */
    Velocities before_forces; /* at the start of the substep */
    vec3s start_position;     /* m, at the start of the substep */
    float velocity_age; /* s, velocity_age() in the last substep; 0 if the user has set the velocity since */
    Velocities gain;    /* what this step's forces add */
} BodyMotion;

/* Used by the files in solver/. */
typedef struct BodySolver {
    bool overloaded;    /* it touches a much heavier body in this step */
    bool was_corrected; /* position correction has moved it in this step */
    /* The last pass in which one of its joints found work to do, as Joints.pass counts them. */
    unsigned short stirred_in;
    vec3s last_turn;    /* rad, axis times angle: how far it turned in the last substep */
    vec3s pending_turn; /* rad, axis times angle: the turn that position correction has yet to apply */
} BodySolver;

/* The material of a body's contacts with one other body. Both of them keep a copy. */
typedef struct PairMaterial {
    Body *other;
    HkMaterial material;
} PairMaterial;

/* Used by collision/seams.c. */
typedef struct BodySeams {
    int first_manifold; /* the start of the list of its manifolds with fixed bodies, or -1 */
} BodySeams;

/* Used by the files in joints/. */
typedef struct BodyJoints {
    int link_count; /* how many springs, ropes, rods and joints are tied to it */
    int spring_count;
    int first_link_end;     /* the start of the list of those links, or -1; see joints/link.h */
    int plane_joint_index;  /* in the world's plane joints, or -1 */
    double total_stiffness; /* N/m, the sum over its springs */
    double total_damping;   /* N s/m, likewise */
} BodyJoints;

/* A Body keeps its address for as long as its world exists. The fields that the step reads most come first,
 * so that they share few cache lines; finding a contact reads nothing after motion.before_forces. */
struct Body {
    /* Hooks receive this and may leave anything in it, so the engine never takes an index from here. */
    HkBody state;
    bool fixed;
    bool moving; /* it takes part in this step: it is awake, or it is fixed but the user moves it */
    bool no_collisions;
    bool sensor;
    BodySleep sleep; /* next to the flags, so that skipping a sleeping body reads only one cache line */
    LifeStage stage;
    HkShape shape;
    float outer_radius; /* m, of the smallest sphere around the shape; 0 for an infinite one */
    float inner_radius; /* m, of the largest sphere inside it; likewise */
    float size;         /* m, about half of its thickness; see tuning.h */
    HkMaterial material;
    ARRAY(PairMaterial) pair_materials;
    BodyMotion motion;
    vec3s force; /* N, the sum of the forces applied since the last step */
    /* The axes of the moments in state.inertia, in its own axes. NULL if they are its own x, y and z. */
    const mat3s *principal_axes;
    HkVelocityFunction *velocity_function;
    HkPositionFunction *position_function;
    BodySolver solver;
    BodyProxy proxy;
    BodySeams seams;
    BodyIsland island;

    HkBodyId handle; /* what the user holds; the engine says "handle" for this, and "id" for its number */
    float mass;      /* kg; 0 if it is fixed */
    int colour;
    int group;
    BodyJoints joints;
    void *user_data;
    Body *next_free; /* while the slot is free: the next free body, or NULL */
    char name[HK_NAME_SIZE];
};

typedef ARRAY(Body *) BodyList;

/* Where a body with a position function was at the start of the step. */
typedef struct StepStart {
    Body *body;
    vec3s position;
    HkQuat orientation;
} StepStart;

/* Hands out slots, ids and colours to new bodies. */
typedef struct BodyPool {
    Body *first_free;
    int last_id;
    int last_colour;
} BodyPool;

/* The hulls, compounds and meshes that bodies can have; see shapes/models/model.c. */
typedef struct Models {
    ARRAY(HkModel *) all; /* in the order of their ids */
    int last_id;
} Models;

static inline bool can_collide(const Body *body)
{
    return body->stage == BODY_SIMULATED && !body->no_collisions;
}

/* True if other bodies and rays can hit it. */
static inline bool is_solid(const Body *body)
{
    return can_collide(body) && !body->sensor;
}

/* The factor for the lengths in tuning.h. */
static inline float length_scale(float size)
{
    return glm_min(size / REFERENCE_SIZE, 1.0f);
}

/* The factor for the speeds in tuning.h. Under gravity, speeds go with the square root of the size. */
static inline float speed_scale(float size)
{
    return sqrtf(length_scale(size));
}

/* m, the furthest along its path that a body's contacts are sought. */
static inline float look_ahead(const Body *body)
{
    return glm_max(MIN_LOOK_AHEAD, LOOK_AHEAD_SIZES * body->inner_radius);
}

static inline Velocities velocities_of(const HkBody *state)
{
    return (Velocities){state->velocity, state->angular_velocity};
}

/* True if the body should take shares of its forces; see force_shares.c. */
static inline bool is_held(const Body *body)
{
    return (body->motion.rests_on_contact || body->motion.jointed) && !body->fixed &&
           body->joints.spring_count == 0;
}

/* Call this when the body joins a step. */
static inline void forget_last_step(Body *body)
{
    body->solver.overloaded = body->solver.was_corrected = false;
    body->motion.has_neighbour = body->motion.rests_on_contact = false;
}

/* Call this when a substep starts, before any forces have acted. */
static inline void remember_start(Body *body)
{
    body->motion.before_forces = velocities_of(&body->state);
    body->motion.start_position = body->state.position;
}

static inline void set_velocities(HkBody *state, Velocities velocities)
{
    state->velocity = velocities.linear;
    state->angular_velocity = velocities.angular;
}

/* True if all three moments are equal, as in a sphere or a cube. Then turning does not change the inertia,
 * and the body cannot tumble. */
static inline bool has_isotropic_inertia(const HkBody *state)
{
    return state->inertia.x == state->inertia.y && state->inertia.y == state->inertia.z;
}

/* The hooks of task 6.1 take a body's own axes to be its principal axes. Where they are not, those hooks get
 * this copy of its state, whose axes are the principal ones. */
static inline HkBody in_principal_axes(const Body *body)
{
    HkBody state = body->state;
    state.rotation = glms_mat3_mul(state.rotation, *body->principal_axes);
    return state;
}

/* kg m^2/s, about its centre. */
static inline vec3s spin_momentum_of(const HkHooks *hooks, const Body *body)
{
    if (!body->principal_axes)
        return hooks->angular_momentum(&body->state);
    HkBody state = in_principal_axes(body);
    return hooks->angular_momentum(&state);
}

/* own_coordinates.c. Converts a point from the user's coordinates for the body's shape to the engine's. */
vec3s hk_from_centre(const Body *body, vec3s point);
/* m, the body's position as the user sees it: where the origin of its shape is. */
vec3s hk_origin_of(const Body *body);
/* m, where the body's centre is when the origin of its shape is at `origin`. */
vec3s hk_centre_for(const Body *body, vec3s origin);

/* properties.c. The hk_assign_ functions expect checked values, and update whatever is derived from them. */
bool hk_check_mass(ApiCall call, const HkShape *shape, float mass);
bool hk_check_orientation(ApiCall call, HkQuat orientation);
bool hk_check_material(ApiCall call, HkMaterial material);
void hk_assign_mass(HkWorld *world, Body *body, float mass);
void hk_assign_orientation(HkWorld *world, Body *body, HkQuat orientation);
/* The material as it is stored: a kinetic_friction that was left out is the static one. */
HkMaterial hk_complete_material(HkMaterial material);
/* An orientation that was left out, and so is all zeros, turns nothing. */
HkQuat hk_complete_orientation(HkQuat orientation);
/* The matrix for a checked orientation of any length. */
mat3s hk_rotation_of(const HkWorld *world, HkQuat orientation);
/* Recomputes the rotation matrix and the inverse inertia after the orientation has changed. */
void hk_update_matrices(const HkWorld *world, Body *body);

/* turning.c. Turns the body for dt seconds, and updates its matrices and, if it tumbles, its spin. */
void hk_turn_body(const HkWorld *world, Body *body, float dt);
/* Turns a state by its spin for dt seconds, and updates its rotation matrix but not its
 * inertia. */
void hk_turn_simply(const HkWorld *world, HkBody *state, float dt);

/* forces.c. Replaces the total force on the body. */
void hk_assign_force(HkWorld *world, Body *body, vec3s force);

#endif
