/* Bodies: making them, reading and setting their state, and pushing them.
 *
 * A body is known by an id, passed by value. Once the body is freed, every call with its id is refused.
 * Changing a body wakes it. A call marked with a sheet is refused in a world of an earlier one. */
#ifndef HOOKE_BODY_H
#define HOOKE_BODY_H

#include <hooke/world.h>

#pragma GCC visibility push(default)

typedef struct HkBodyId {
    HkWorld *world;
    int slot; /* where the world keeps it; used again after the body is freed */
    int id;   /* the same as in its HkBody: 1, 2, 3, ... in order of making, never used again */
} HkBodyId;

typedef enum HkShapeKind {
    HK_SPHERE,
    HK_BOX,
    HK_PLANE
} HkShapeKind;

typedef struct HkShape {
    HkShapeKind kind;
    float radius;    /* m, of a sphere */
    vec3s half_size; /* m, of a box: from its centre to its faces */
    vec3s normal;    /* of a plane through the body's position, in the body's own axes; any length but 0 */
} HkShape;

HkShape hk_sphere(float radius);
HkShape hk_box(float half_x, float half_y, float half_z);
HkShape hk_plane(float normal_x, float normal_y, float normal_z);

#define HK_NAME_SIZE 32

/* What a body starts as. Only the shape is needed: zero is a sensible value for each other field. */
typedef struct HkBodyDef {
    const char *name;       /* copied; shorter than HK_NAME_SIZE bytes. NULL gives "body" and its id */
    HkShape shape;          /* from hk_sphere, hk_box or hk_plane */
    float mass;             /* kg; 0 makes it fixed, which a plane must be */
    vec3s position;         /* m */
    vec3s velocity;         /* m/s; a fixed body keeps it for ever */
    HkQuat orientation;     /* is normalised; all zeros means no rotation */
    vec3s angular_velocity; /* rad/s; turns the body from sheet 6 on */
    HkMaterial material;    /* friction acts from sheet 7 on */
    bool no_collisions;     /* it passes through everything */
    int colour;             /* 1, 2, 3, ... picks from the viewer's palette; 0 lets the world choose */
    void *user_data;        /* yours; the engine never reads it */
} HkBodyDef;

/* Life cycle. hk_body_new is alloc and init at once. An allocated body has an id and nothing else; init puts
 * it into the simulation; destroy takes it out again, with its links, so that it can be initialised anew;
 * free destroys it if need be, and gives up the id. */
HkBodyId hk_body_new(HkWorld *world, const HkBodyDef *def);
HkBodyId hk_body_alloc(HkWorld *world);
bool hk_body_init(HkBodyId body, const HkBodyDef *def);
bool hk_body_destroy(HkBodyId body);
bool hk_body_free(HkBodyId body);
/* Whether it is in the simulation. Leaves no message. */
bool hk_body_is_valid(HkBodyId body);
/* The first body of that name, or an id that is not valid. Leaves no message. */
HkBodyId hk_body_find(HkWorld *world, const char *name);

/* A copy of all that a hook would see. */
HkBody hk_body_state(HkBodyId body);
/* Good until the next body is made or freed. */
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

/* The inertia follows the mass in proportion. 0 makes the body fixed. */
bool hk_body_set_mass(HkBodyId body, float mass);
/* Sheet 6. About the body's own axes; a moment of 0 means that nothing can turn it about that axis. */
bool hk_body_set_inertia(HkBodyId body, vec3s inertia);
bool hk_body_set_position(HkBodyId body, vec3s position);
bool hk_body_set_velocity(HkBodyId body, vec3s velocity);
bool hk_body_set_force(HkBodyId body, vec3s force);
/* Normalises it, and renews the rotation matrix (which before sheet 3 is always the identity). */
bool hk_body_set_orientation(HkBodyId body, HkQuat orientation);
/* Sheet 3. Sets the orientation to a turn about an axis of any length but 0. */
bool hk_body_set_axis_angle(HkBodyId body, vec3s axis, float angle);
bool hk_body_set_angular_velocity(HkBodyId body, vec3s angular_velocity);
bool hk_body_set_torque(HkBodyId body, vec3s torque);
bool hk_body_set_material(HkBodyId body, HkMaterial material);
bool hk_body_set_user_data(HkBodyId body, void *user_data);
bool hk_body_wake(HkBodyId body);

/* Between a point in the body's own coordinates and the same point in the world's. */
vec3s hk_body_local_to_world(HkBodyId body, vec3s point);
vec3s hk_body_world_to_local(HkBodyId body, vec3s point);

/* Forces and torques add up, act during the next step, and are then cleared. Impulses act at once.
 * All are in world axes, and an offset is measured from the body's centre. */
bool hk_body_apply_force(HkBodyId body, vec3s force);
bool hk_body_apply_impulse(HkBodyId body, vec3s impulse);
bool hk_body_reset_forces(HkBodyId body);
/* Sheet 6. A couple is `force` at `offset` and its opposite at the opposite offset. */
bool hk_body_apply_force_at(HkBodyId body, vec3s force, vec3s offset);
bool hk_body_apply_impulse_at(HkBodyId body, vec3s impulse, vec3s offset);
bool hk_body_apply_torque(HkBodyId body, vec3s torque);
bool hk_body_apply_couple(HkBodyId body, vec3s force, vec3s offset);
bool hk_body_apply_angular_impulse(HkBodyId body, vec3s angular_impulse);
/* Sheet 8. Sets the velocity so that the body reaches `target` in dt seconds, pushing others on its way. */
bool hk_body_slew(HkBodyId body, vec3s target, float dt);

/* Each step calls a body's velocity function (unless it is fixed) and later its position function. Inside
 * them, bodies may be read and set, but nothing may be made or freed. A body with either never sleeps. */
typedef void HkVelocityFunction(HkBodyId body, vec3s gravity, float damping, float dt);
typedef void HkPositionFunction(HkBodyId body, float dt);
/* NULL brings the default back. */
bool hk_body_set_velocity_function(HkBodyId body, HkVelocityFunction *function);
bool hk_body_set_position_function(HkBodyId body, HkPositionFunction *function);
/* The defaults, which a replacement may call. From sheet 6 on they see to spin and orientation too. */
void hk_body_update_velocity(HkBodyId body, vec3s gravity, float damping, float dt);
void hk_body_update_position(HkBodyId body, float dt);

#pragma GCC visibility pop

#endif
