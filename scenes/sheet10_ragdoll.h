/* A ragdoll: a person of 1.76 m and 71 kg, who stands with outstretched arms and faces +z. Its knees and
 * elbows are hinges with limits, and its other joints are ball joints with cones. */
#ifndef SCENES_SHEET10_RAGDOLL_H
#define SCENES_SHEET10_RAGDOLL_H

#include "colours.h"

#include <hooke/hooke.h>

typedef struct RagdollPart {
    const char *name;
    int colour;
    float half_size[3]; /* m; a sphere has only the first */
    float mass;         /* kg */
    float centre[3];    /* m, from the point between its feet */
    int parent;         /* the part that it is joined to, or -1 */
    float joint[3];     /* m, likewise */
    float axis[3];      /* of a hinge, or along the limb of a ball joint */
    float max_swing;    /* rad; 0 for a hinge */
    float max_turn;     /* rad: a ball joint's twist either way, or how far a hinge bends from straight */
} RagdollPart;

enum {
    RAGDOLL_HEAD = 2,
    RAGDOLL_PARTS = 11
};

/* The first line of each part describes its body, and the second its joint. */
/* clang-format off */
static const RagdollPart RAGDOLL[RAGDOLL_PARTS] = {
    {"pelvis",        BLUE,       {0.15f, 0.09f, 0.1f},    12,   {0, 0.97f, 0},
        -1, {0},                {0},        0,    0},
    {"chest",         GREEN,      {0.16f, 0.2f, 0.1f},     25,   {0, 1.3f, 0},
        0,  {0, 1.08f, 0},      {0, 1, 0},  0.5f, 0.5f},
    {"head",          AMBER,      {0.11f},                 5,    {0, 1.65f, 0},
        1,  {0, 1.52f, 0},      {0, 1, 0},  0.7f, 0.8f},
    {"right_arm",     GREEN,      {0.14f, 0.045f, 0.045f}, 2,    {-0.34f, 1.45f, 0},
        1,  {-0.18f, 1.45f, 0}, {-1, 0, 0}, 1.4f, 0.8f},
    {"left_arm",      GREEN,      {0.14f, 0.045f, 0.045f}, 2,    {0.34f, 1.45f, 0},
        1,  {0.18f, 1.45f, 0},  {1, 0, 0},  1.4f, 0.8f},
    {"right_forearm", AMBER,      {0.14f, 0.04f, 0.04f},   1.5f, {-0.66f, 1.45f, 0},
        3,  {-0.5f, 1.45f, 0},  {0, 1, 0},  0,    2.4f},
    {"left_forearm",  AMBER,      {0.14f, 0.04f, 0.04f},   1.5f, {0.66f, 1.45f, 0},
        4,  {0.5f, 1.45f, 0},   {0, -1, 0}, 0,    2.4f},
    {"right_thigh",   BLUE,       {0.065f, 0.19f, 0.065f}, 7,    {-0.09f, 0.65f, 0},
        0,  {-0.09f, 0.86f, 0}, {0, -1, 0}, 1.1f, 0.4f},
    {"left_thigh",    BLUE,       {0.065f, 0.19f, 0.065f}, 7,    {0.09f, 0.65f, 0},
        0,  {0.09f, 0.86f, 0},  {0, -1, 0}, 1.1f, 0.4f},
    {"right_shin",    LIGHT_BLUE, {0.05f, 0.21f, 0.05f},   4,    {-0.09f, 0.21f, 0},
        7,  {-0.09f, 0.44f, 0}, {1, 0, 0},  0,    2.4f},
    {"left_shin",     LIGHT_BLUE, {0.05f, 0.21f, 0.05f},   4,    {0.09f, 0.21f, 0},
        8,  {0.09f, 0.44f, 0},  {1, 0, 0},  0,    2.4f},
};
/* clang-format on */

static inline HkLinkId join_ragdoll_part(HkBodyId parent, HkBodyId body, const RagdollPart *part, vec3s feet)
{
    const vec3s point = glms_vec3_add(feet, (vec3s){{part->joint[0], part->joint[1], part->joint[2]}});
    const vec3s axis = {{part->axis[0], part->axis[1], part->axis[2]}};
    if (part->max_swing == 0) {
        const HkLinkId hinge = hk_hinge_new(parent, body, point, axis);
        hk_joint_set_limits(hinge, 0, part->max_turn);
        return hinge;
    }
    const HkLinkId ball = hk_ball_joint_new(parent, body, point);
    hk_joint_set_cone(ball,
                      (HkCone){.limb = axis, .max_swing = part->max_swing, .max_twist = part->max_turn});
    return ball;
}

static inline HkBodyDef describe_ragdoll_part(const RagdollPart *part, vec3s feet, vec3s velocity)
{
    const float *half = part->half_size, *centre = part->centre;
    return (HkBodyDef){.name = part->name,
                       .shape = half[1] > 0 ? hk_box(half[0], half[1], half[2]) : hk_sphere(half[0]),
                       .mass = part->mass,
                       .position = glms_vec3_add(feet, (vec3s){{centre[0], centre[1], centre[2]}}),
                       .velocity = velocity,
                       .material = {.static_friction = 0.6f, .kinetic_friction = 0.5f},
                       .colour = part->colour};
}

/* Adds a ragdoll with this friction (N m) in each joint, and returns its head. */
static inline HkBodyId add_jointed_ragdoll(HkWorld *world, vec3s feet, vec3s velocity, float friction)
{
    HkBodyId bodies[RAGDOLL_PARTS];
    for (int i = 0; i < RAGDOLL_PARTS; i++) {
        const RagdollPart *part = &RAGDOLL[i];
        const HkBodyDef def = describe_ragdoll_part(part, feet, velocity);
        bodies[i] = hk_body_new(world, &def);
        if (part->parent >= 0)
            hk_joint_set_friction(join_ragdoll_part(bodies[part->parent], bodies[i], part, feet), friction);
    }
    return bodies[RAGDOLL_HEAD];
}

/* Adds ten steps that lead down along z, from a height of 2 m at z = 0. */
static inline void add_flight_of_stairs(HkWorld *world, HkMaterial material)
{
    for (int i = 0; i < 10; i++) {
        const float half_height = 0.1f * (float)(10 - i);
        hk_body_new(world, &(HkBodyDef){.name = "stairs",
                                        .shape = hk_box(1, half_height, 0.14f),
                                        .position = {{0, half_height, 0.28f * (float)i}},
                                        .material = material});
    }
}

#endif
