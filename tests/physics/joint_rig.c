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

void follow_fall(Falls *falls, HkBodyId head)
{
    HkWorld *world = head.world;
    hk_world_step(world);
    double start = steady_energy(world), lowest = start;
    while (!hk_body_is_asleep(head) && hk_world_time(world) < 20) {
        hk_world_step(world);
        double energy = steady_energy(world);
        lowest = fmin(lowest, energy);
        falls->above_start = worst(falls->above_start, energy / start - 1);
        falls->rise = worst(falls->rise, (energy - lowest) / start);
        falls->gap = worst(falls->gap, widest_gap(world));
    }
    falls->longest = fmax(falls->longest, hk_world_time(world));
}

void assert_falls_are_sound(const char *what, const Falls *falls)
{
    assert_within(what, 1000 * falls->gap, 5);
    assert_within("the same: % of energy above the start", 100 * falls->above_start, 0.001);
    assert_within("the same: % of energy regained", 100 * falls->rise, 5);
    assert_within("the same: s until the last one sleeps", falls->longest, 19);
}
