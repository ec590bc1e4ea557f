/* Worlds and measurements for the tests of joints. */
#include "joint_rig.h"

const HkJointHooks joint_answers = HK_LINKED_JOINT_HOOKS;

HkWorld *with_joints(HkWorld *world)
{
    ck_assert(hk_world_add_joint_hooks(world, &joint_answers));
    return world;
}

float widest_gap(const HkWorld *world)
{
    double widest = 0;
    HkLinkView link;
    for (int cursor = 0; hk_inspect_next_link(world, &cursor, &link);) {
        if (link.kind == HK_BALL_JOINT || link.kind == HK_HINGE || link.kind == HK_WELD)
            widest = worst(widest, glms_vec3_distance(link.end_a, link.end_b));
    }
    return (float)widest;
}

void add_stairs(HkWorld *world, HkMaterial material)
{
    add_floor(world, material);
    add_flight_of_stairs(world, material);
}
