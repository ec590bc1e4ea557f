/* Decides whether two bodies collide, pass through each other, or are a sensor and its visitor. */
#include "physics/arguments.h"
#include "physics/collision/shape_pairs.h"

static PairKind kind_of(const HkWorld *world, const Body *a, const Body *b)
{
    if (world->filter.groups_ignore[a->group][b->group] || (a->sensor && b->sensor) ||
        hk_link_forbids_collisions(world, a, b))
        return PAIR_IGNORED;
    return a->sensor || b->sensor ? PAIR_SENSING : PAIR_SOLID;
}

Pair hk_new_pair(const HkWorld *world, Body *a, Body *b)
{
    return (Pair){.a = a,
                  .b = b,
                  .kind = kind_of(world, a, b),
                  .separating_axis = -1,
                  .touch = -1,
                  .has_pieces = shape_pair(a, b)->collide == hk_collide_by_pieces,
                  .first_patch = -1};
}

void hk_apply_filter_changes(HkWorld *world)
{
    for (int i = 0; world->filter.changed && i < world->broad_phase.pairs.count; i++) {
        Pair *pair = &world->broad_phase.pairs.items[i];
        if (kind_of(world, pair->a, pair->b) == pair->kind)
            continue;
        *pair = hk_new_pair(world, pair->a, pair->b);
        hk_wake(world, pair->a);
        hk_wake(world, pair->b);
    }
    world->filter.changed = false;
}

bool hk_body_set_group(HkBodyId body, int group)
{
    ApiCall call = API_CALL(body.world);
    Body *record = hk_checked_body(call, "body", body);
    if (!record || !hk_check_group(call, "group", group) || !hk_check_between_steps(call))
        return false;
    body.world->filter.changed |= group != record->group;
    record->group = group;
    return true;
}

bool hk_world_set_group_collisions(HkWorld *world, int group_a, int group_b, bool collide)
{
    ApiCall call = API_CALL(world);
    if (!world || !hk_check_group(call, "group_a", group_a) || !hk_check_group(call, "group_b", group_b) ||
        !hk_check_between_steps(call))
        return false;
    Filter *filter = &world->filter;
    filter->changed |= filter->groups_ignore[group_a][group_b] == collide;
    filter->groups_ignore[group_a][group_b] = filter->groups_ignore[group_b][group_a] = !collide;
    return true;
}
