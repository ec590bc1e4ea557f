/* Running a workload on Hooke, in the way that a final project would: in a world of the last sheet with its
 * default settings, which calls the solutions through its table of hooks. A frame takes two steps. */
#include "engine.h"

#include "base/memory.h"
#include "base/problem.h"

#include <hooke/hooke.h>
#include <hooke/sheet10/hooks.h>
#include <hooke/sheet11/hooks.h>

static HkWorld *world;
static HkBodyId *bodies;
static int steps_per_frame;

static vec3s to_hooke(Vector v)
{
    return (vec3s){{(float)v.x, (float)v.y, (float)v.z}};
}

static void complain(HkMessageKind kind, const char *message, void *unused)
{
    (void)unused;
    if (kind == HK_REFUSAL)
        give_up("%s", message);
}

/* Each hull is made when a piece first needs it. */
static HkShape shape_of(const Layout *layout, const Piece *piece)
{
    static const HkConvexHooks convex_hooks = HK_LINKED_CONVEX_HOOKS;
    static HkShape hulls[HULL_KINDS];
    const vec3s half = to_hooke(piece->half_size);
    if (piece->hull == NULL)
        return layout->boxes && !piece->is_ball ? hk_box(half.x, half.y, half.z) : hk_sphere(half.x);

    HkShape *shape = &hulls[piece->hull->index];
    if (shape->kind != HK_HULL) {
        vec3s points[HULL_CORNERS];
        for (int i = 0; i < HULL_CORNERS; i++)
            points[i] = to_hooke(piece->hull->corners[i]);
        hk_world_add_convex_hooks(world, &convex_hooks);
        *shape = hk_hull(world, points, HULL_CORNERS);
    }
    return *shape;
}

static void add_bodies(const Layout *layout)
{
    const HkMaterial material = {.static_friction = (float)FRICTION};
    for (const Wall *wall = layout->walls; wall < layout->walls + layout->wall_count; wall++) {
        const vec3s normal = to_hooke(wall->normal);
        hk_body_new(world, &(HkBodyDef){.shape = hk_plane(normal.x, normal.y, normal.z),
                                        .position = glms_vec3_scale(normal, (float)wall->offset),
                                        .material = material});
    }
    bodies = NEW_ARRAY(HkBodyId, layout->piece_count);
    for (int i = 0; i < layout->piece_count; i++) {
        const Piece *piece = &layout->pieces[i];
        const Quaternion q = piece->pose.orientation;
        bodies[i] =
            hk_body_new(world, &(HkBodyDef){.shape = shape_of(layout, piece),
                                            .mass = (float)piece->mass,
                                            .position = to_hooke(piece->pose.position),
                                            .velocity = to_hooke(piece->velocity),
                                            .orientation = {(float)q.x, (float)q.y, (float)q.z, (float)q.w},
                                            .angular_velocity = to_hooke(piece->spin),
                                            .material = material,
                                            .no_collisions = !layout->collisions});
    }
}

static void add_joints(const Layout *layout)
{
    hk_world_add_joint_hooks(world, &(HkJointHooks)HK_LINKED_JOINT_HOOKS);
    for (int i = 0; i < layout->joint_count; i++) {
        const Joint *joint = &layout->joints[i];
        const HkBodyId a = bodies[joint->a], b = bodies[joint->b];
        const vec3s point = to_hooke(joint->point), axis = to_hooke(joint->axis);
        if (joint->max_swing == 0)
            hk_joint_set_limits(hk_hinge_new(a, b, point, axis), 0, (float)joint->max_turn);
        else
            hk_joint_set_cone(hk_ball_joint_new(a, b, point),
                              (HkCone){axis, axis, (float)joint->max_swing, (float)joint->max_turn});
    }
}

static void start(const Layout *layout)
{
    static const HkHooks hooks = HK_LINKED_HOOKS;
    world = hk_world_new(&hooks, HK_LAST_SHEET);
    hk_world_on_message(world, complain, NULL);
    HkSettings settings = hk_world_settings(world);
    settings.gravity.y = (float)-layout->gravity;
    settings.sleeping = layout->sleeping;
    hk_world_set_settings(world, settings);
    steps_per_frame = (int)lroundf(1 / (FRAMES_PER_SECOND * settings.dt));

    add_bodies(layout);
    add_joints(layout);
    for (const Link *link = layout->links; link < layout->links + layout->link_count; link++) {
        const HkSpring spring = {(float)link->length, (float)layout->stiffness, (float)layout->damping};
        if (layout->stiffness > 0)
            hk_spring_new(bodies[link->a], bodies[link->b], spring);
        else
            hk_rod_new(bodies[link->a], bodies[link->b], (float)link->length);
    }
}

static void advance(void)
{
    for (int i = 0; i < steps_per_frame; i++)
        hk_world_step(world);
}

static Pose pose(int piece)
{
    const vec3s p = hk_body_position(bodies[piece]);
    const HkQuat q = hk_body_orientation(bodies[piece]);
    return (Pose){{p.x, p.y, p.z}, {q.x, q.y, q.z, q.w}};
}

const Engine hooke_engine = {"hooke", start, advance, pose};
