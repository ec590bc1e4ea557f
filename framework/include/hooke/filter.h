/* Filters: which bodies collide with each other, and with what friction and restitution.
 *
 * Every body belongs to one collision group, which is a number from 0 to HK_GROUP_COUNT - 1. To begin with,
 * all bodies are in group 0, and all groups collide. A change takes effect in the next step. */
#ifndef HOOKE_FILTER_H
#define HOOKE_FILTER_H

#include <hooke/constraint.h>

#pragma GCC visibility push(default)

int hk_body_group(HkBodyId body);
bool hk_body_set_group(HkBodyId body, int group);
/* Sets whether the bodies of two groups collide, and whether sensors in one notice bodies in the other. The
 * two may be the same group. */
bool hk_world_set_group_collisions(HkWorld *world, int group_a, int group_b, bool collide);

/* Sets whether the link's two bodies collide with each other. If several links join them, they collide only
 * if all of those allow it. */
bool hk_link_set_collisions(HkLinkId link, bool collide);

/* Gives two bodies a material for their contacts with each other, in place of the mix of their own materials.
 * It lasts until it is cleared, or either body is destroyed. */
bool hk_pair_set_material(HkBodyId a, HkBodyId b, HkMaterial material);
bool hk_pair_clear_material(HkBodyId a, HkBodyId b);

#pragma GCC visibility pop

#endif
