/* Worlds, ragdolls and measurements for the tests of joints. */
#include "joint_rig.h"

#include "support/ragdoll.h"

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

static vec3s vector_of(const float v[3])
{
    return V(v[0], v[1], v[2]);
}

static HkLinkId join_part(HkBodyId parent, HkBodyId body, const RagdollPart *part, vec3s feet)
{
    vec3s point = glms_vec3_add(feet, vector_of(part->joint));
    vec3s axis = vector_of(part->axis);
    if (part->max_swing == 0) {
        HkLinkId hinge = hk_hinge_new(parent, body, point, axis);
        hk_joint_set_limits(hinge, 0, part->max_turn);
        return hinge;
    }
    HkLinkId ball = hk_ball_joint_new(parent, body, point);
    hk_joint_set_cone(ball,
                      (HkCone){.limb = axis, .max_swing = part->max_swing, .max_twist = part->max_turn});
    return ball;
}

HkBodyId add_jointed_ragdoll(HkWorld *world, vec3s feet, vec3s velocity, float friction)
{
    return add_reshaped_ragdoll(world, feet, velocity, friction, NULL);
}

HkBodyId add_reshaped_ragdoll(HkWorld *world, vec3s feet, vec3s velocity, float friction,
                              void (*reshape)(HkWorld *world, HkBodyDef *def))
{
    HkBodyId bodies[RAGDOLL_PARTS];
    for (int i = 0; i < RAGDOLL_PARTS; i++) {
        const RagdollPart *part = &RAGDOLL[i];
        vec3s half = vector_of(part->half_size);
        HkBodyDef def = {.shape = half.y > 0 ? hk_box(half.x, half.y, half.z) : hk_sphere(half.x),
                         .mass = part->mass,
                         .position = glms_vec3_add(feet, vector_of(part->centre)),
                         .velocity = velocity,
                         .material = {.static_friction = 0.6f, .kinetic_friction = 0.5f}};
        if (reshape && def.shape.kind == HK_BOX)
            reshape(world, &def);
        bodies[i] = hk_body_new(world, &def);
        if (part->parent >= 0)
            hk_joint_set_friction(join_part(bodies[part->parent], bodies[i], part, feet), friction);
    }
    return bodies[2];
}

void add_stairs(HkWorld *world, HkMaterial material)
{
    add_floor(world, material);
    for (int i = 0; i < 10; i++) {
        float half_height = 0.1f * (float)(10 - i);
        ADD(world, .shape = hk_box(1, half_height, 0.14f), .position = V(0, half_height, 0.28f * (float)i),
            .material = material);
    }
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
