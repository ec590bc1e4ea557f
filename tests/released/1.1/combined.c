/* A user's program for release 1.1, which links the answers to sheets 10, 11 and 12. */
#include <hooke/hooke.h>
#include <hooke/sheet10/hooks.h>
#include <hooke/sheet11/hooks.h>
#include <hooke/sheet12/hooks.h>
#include <stdio.h>

int main(void)
{
    const HkHooks hooks = HK_LINKED_HOOKS;
    const HkJointHooks joints = HK_LINKED_JOINT_HOOKS;
    const HkConvexHooks shapes = HK_LINKED_CONVEX_HOOKS;
    const HkParticleHooks particles = HK_LINKED_PARTICLE_HOOKS;
    HkWorld *world = hk_world_new(&hooks, HK_LAST_SHEET);
    if (!hk_world_add_particle_hooks(world, &particles) || !hk_world_add_joint_hooks(world, &joints) ||
        !hk_world_add_convex_hooks(world, &shapes))
        return 1;
    hk_world_set_damping(world, 0.2f);

    HkBodyId floor = hk_body_new(world, &(HkBodyDef){.shape = hk_plane(0, 1, 0)});
    HkBodyId bar = hk_body_new(world, &(HkBodyDef){.shape = hk_capsule(0.1f, 0.5f), .mass = 2, .position = {{0, 3, 0}}});
    HkLinkId joint = hk_ball_joint_new(floor, bar, (vec3s){{0, 3.5f, 0}});
    HkSoftBodyId chain = hk_chain_new(world, &(HkChainDef){{{0, 2.3f, 0}}, {{0, 1.3f, 0}}, 6, 1});
    hk_particle_attach(chain, 0, bar);
    while (hk_world_time(world) < 3)
        hk_world_step(world);

    HkDistance gap = {0};
    hk_body_distance(floor, bar, &gap);
    printf("The joint carries %.0f N, %.1f m above the floor.\n", (double)hk_joint_force(joint).y, (double)gap.distance);
    hk_world_free(world);
    return 0;
}
