/* Rigid bodies as the soft bodies see them. See obstacles.c. */
#ifndef PHYSICS_PARTICLES_OBSTACLES_H
#define PHYSICS_PARTICLES_OBSTACLES_H

#include "physics/world.h"

/* How one rigid body moves during this step. */
struct BodyPath {
    vec3s start_position; /* m */
    HkQuat start_orientation;
    mat3s start_rotation;
    Velocities start;
    Velocities planned;       /* at the end of phase 7 */
    Velocities expected_push; /* what the soft bodies added to its velocities in the last step */
    vec3s shift;              /* m, how far they have pushed it off its path so far */
    vec3s turn;               /* rad, axis times angle: likewise */
    int model_id;             /* of its shape */
    bool has_changed;         /* its position, orientation or model, since the last step began */
    int obstacle;             /* its index in the list of obstacles, or -1 */
};

/* A rigid body that a soft body may touch, or is attached to. */
struct Obstacle {
    Body *body;
    Body stand_in;       /* a copy that follows the body's path again, substep by substep */
    vec3s mean_velocity; /* m/s, along that path */
    Velocities unpushed; /* the stand-in's, before the latest pushes */
    vec3s total_turn;    /* rad, axis times angle: how far the stand-in has turned in this step */
    Aabb aabb;           /* around the stand-in */
    float travel;        /* m, the furthest that its outline moves in this substep */
    bool is_still_mesh;  /* it is a mesh that has not moved in this step or the last */
};

/* These are in the order in which a step calls them. The first returns false if memory has run out. */
bool hk_record_path_starts(HkWorld *world);
void hk_wake_bodies_near(HkWorld *world, const SoftBody *soft);
void hk_find_obstacles(HkWorld *world);
void hk_start_obstacles(HkWorld *world, float fraction_left, float dt);
/* Hands the impulses that the stand-ins have got on to their bodies, and lets the solver answer them. */
void hk_pass_pushes_on(HkWorld *world);
void hk_move_obstacles(HkWorld *world, float dt);
void hk_apply_pushes(HkWorld *world);

/* NULL if the body is not an obstacle in this step. */
static inline Obstacle *obstacle_in_slot(const Obstacles *obstacles, int slot)
{
    int index = obstacles->paths.items[slot].obstacle;
    return index >= 0 ? &obstacles->list.items[index] : NULL;
}

#endif
