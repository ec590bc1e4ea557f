/* Bodies: making them, reading and setting their state, and pushing them.
 *
 * You refer to a body by an HkBodyId, which is passed by value. Once the body is freed, every call with its
 * id is refused. Changing a body wakes it. If a function's comment names a sheet, the function is refused in
 * a world that belongs to an earlier sheet. */
#ifndef HOOKE_BODY_H
#define HOOKE_BODY_H

#include <hooke/world.h>

#pragma GCC visibility push(default)

typedef struct HkBodyId {
    HkWorld *world;
    int slot; /* where the world stores it; reused after the body is freed */
    int id;   /* the same as in its HkBody: 1, 2, 3, ... in order of creation, and never reused */
} HkBodyId;

typedef enum HkShapeKind {
    HK_SPHERE,
    HK_BOX,
    HK_PLANE,
    HK_CAPSULE, /* this and the next three are made by the functions in hooke/shapes.h */
    HK_HULL,
    HK_COMPOUND,
    HK_MESH
} HkShapeKind;

typedef struct HkModel HkModel;

typedef struct HkShape {
    HkShapeKind kind;
    float radius;    /* m, of a sphere or a capsule */
    vec3s half_size; /* m, of a box: from its centre to its faces. For a capsule, y is half of its axis */
    vec3s normal;    /* of a plane through the body's position, in its own axes; any length except 0 */
    HkModel *model;  /* the world's copy of a hull, a compound or a mesh; only the engine uses this */
    int model_id;    /* likewise */
} HkShape;

HkShape hk_sphere(float radius);
HkShape hk_box(float half_x, float half_y, float half_z);
HkShape hk_plane(float normal_x, float normal_y, float normal_z);

#define HK_NAME_SIZE 32
#define HK_GROUP_COUNT 32

/* Describes a new body. Only the shape is required, since zero is a sensible value for the other fields. */
typedef struct HkBodyDef {
    const char *name;       /* copied; shorter than HK_NAME_SIZE bytes. NULL gives "body" and its id */
    HkShape shape;          /* from hk_sphere, hk_box, hk_plane or hooke/shapes.h */
    float mass;             /* kg; 0 makes it fixed, which a plane must be */
    vec3s position;         /* m */
    vec3s velocity;         /* m/s; a fixed body keeps it for ever */
    HkQuat orientation;     /* the engine normalises it; all zeros means unrotated */
    vec3s angular_velocity; /* rad/s; turns the body from sheet 6 on */
    HkMaterial material;    /* friction acts from sheet 7 on */
    bool no_collisions;     /* it passes through everything */
    int colour;             /* 1, 2, 3, ... picks from the viewer's palette; 0 lets the world choose */
    void *user_data;        /* yours; the engine never reads it */
    int group;              /* its collision group, from 0 to HK_GROUP_COUNT - 1; see hooke/filter.h */
    bool sensor;            /* bodies pass through it, and the sensor function is told; see hooke/query.h */
} HkBodyDef;

/* The life cycle. Most programs need only hk_body_new, which is alloc followed by init, and hk_body_free.
 *     alloc    reserves an id, and nothing else
 *     init     puts the body into the simulation
 *     destroy  takes it out again and frees its links; it can then be initialised again
 *     free     destroys it if necessary, and gives up the id */
HkBodyId hk_body_new(HkWorld *world, const HkBodyDef *def);
HkBodyId hk_body_alloc(HkWorld *world);
bool hk_body_init(HkBodyId body, const HkBodyDef *def);
bool hk_body_destroy(HkBodyId body);
bool hk_body_free(HkBodyId body);
/* True if the body is in the simulation. It never produces a message. */
bool hk_body_is_valid(HkBodyId body);
/* Returns the first body with that name, or an invalid id if there is none. It never produces a message. */
HkBodyId hk_body_find(HkWorld *world, const char *name);

/* Returns a copy of everything that a hook would see. */
HkBody hk_body_state(HkBodyId body);
/* The result is valid until the next body is made or freed. */
const char *hk_body_name(HkBodyId body);
float hk_body_mass(HkBodyId body);
vec3s hk_body_inertia(HkBodyId body);
vec3s hk_body_position(HkBodyId body);
vec3s hk_body_velocity(HkBodyId body);
vec3s hk_body_force(HkBodyId body);
HkQuat hk_body_orientation(HkBodyId body);
mat3s hk_body_rotation(HkBodyId body);
vec3s hk_body_angular_velocity(HkBodyId body);
vec3s hk_body_torque(HkBodyId body);
HkMaterial hk_body_material(HkBodyId body);
void *hk_body_user_data(HkBodyId body);
bool hk_body_is_asleep(HkBodyId body);

/* The inertia is scaled in proportion to the mass. A mass of 0 makes the body fixed. */
bool hk_body_set_mass(HkBodyId body, float mass);
/* Sheet 6. The moments about the body's own axes. A moment of 0 means that nothing can turn it that way. */
bool hk_body_set_inertia(HkBodyId body, vec3s inertia);
bool hk_body_set_position(HkBodyId body, vec3s position);
bool hk_body_set_velocity(HkBodyId body, vec3s velocity);
bool hk_body_set_force(HkBodyId body, vec3s force);
/* Normalises the quaternion and updates the rotation matrix. Before sheet 3 that is always the identity. */
bool hk_body_set_orientation(HkBodyId body, HkQuat orientation);
/* Sheet 3. Sets the orientation to a turn by `angle` (rad) about an axis, which must not be zero. */
bool hk_body_set_axis_angle(HkBodyId body, vec3s axis, float angle);
bool hk_body_set_angular_velocity(HkBodyId body, vec3s angular_velocity);
bool hk_body_set_torque(HkBodyId body, vec3s torque);
bool hk_body_set_material(HkBodyId body, HkMaterial material);
bool hk_body_set_user_data(HkBodyId body, void *user_data);
bool hk_body_wake(HkBodyId body);

/* Convert a point between the body's own coordinates and world coordinates. */
vec3s hk_body_local_to_world(HkBodyId body, vec3s point);
vec3s hk_body_world_to_local(HkBodyId body, vec3s point);

/* Forces and torques add up, act during the next step, and are then cleared. Impulses act at once.
 * All are in world axes, and an offset is measured from the body's centre. */
bool hk_body_apply_force(HkBodyId body, vec3s force);
bool hk_body_apply_impulse(HkBodyId body, vec3s impulse);
bool hk_body_reset_forces(HkBodyId body);
/* Sheet 6. A couple applies `force` at `offset`, and the opposite force at the opposite offset. */
bool hk_body_apply_force_at(HkBodyId body, vec3s force, vec3s offset);
bool hk_body_apply_impulse_at(HkBodyId body, vec3s impulse, vec3s offset);
bool hk_body_apply_torque(HkBodyId body, vec3s torque);
bool hk_body_apply_couple(HkBodyId body, vec3s force, vec3s offset);
bool hk_body_apply_angular_impulse(HkBodyId body, vec3s angular_impulse);
/* Sheet 8. Sets the velocity so that the body reaches `target` in dt seconds, pushing others on its way. */
bool hk_body_slew(HkBodyId body, vec3s target, float dt);

/* Each step calls a body's velocity function once, and later its position function, even if the body is
 * fixed. These functions may read and change bodies, but may not make or free anything. A body that has
 * either function never sleeps. */
typedef void HkVelocityFunction(HkBodyId body, vec3s gravity, float damping, float dt);
typedef void HkPositionFunction(HkBodyId body, float dt);
/* Pass NULL to restore the default. */
bool hk_body_set_velocity_function(HkBodyId body, HkVelocityFunction *function);
bool hk_body_set_position_function(HkBodyId body, HkPositionFunction *function);
/* The defaults, which your own functions may call. From sheet 6 on they also update spin and orientation. */
void hk_body_update_velocity(HkBodyId body, vec3s gravity, float damping, float dt);
void hk_body_update_position(HkBodyId body, float dt);

#pragma GCC visibility pop

#endif
