/* Sorts the contact points of a pair's pieces into patches, and hands on their forces for warm starting. */
#include "physics/collision/pieces/pieces.h"

#include <stdlib.h>

enum {
    USUAL_POINTS = 128, /* of one pair, such as a crate on a fine mesh */
    MAX_PATCHES = 128   /* of one pair. A body that a wrong hook has blown up could touch a whole terrain */
};

void hk_reserve_patches(Patches *patches, int count)
{
    (void)ARRAY_RESERVE(patches->now, count);
    (void)ARRAY_RESERVE(patches->earlier, count);
    (void)ARRAY_RESERVE(patches->found, USUAL_POINTS);
    (void)ARRAY_RESERVE(patches->group, USUAL_POINTS);
}

void hk_free_patches(const Patches *patches)
{
    free(patches->now.items);
    free(patches->earlier.items);
    free(patches->found.items);
    free(patches->group.items);
}

void hk_begin_patches(Patches *patches)
{
    PatchList spare = patches->earlier;
    patches->earlier = patches->now;
    patches->now = spare;
    patches->now.count = 0;
}

/* Makes the patches from `first` to the end of the list the pair's. */
static void give_to_pair(PatchList *list, int first, Pair *pair)
{
    bool has_any = list->items && first < list->count;
    pair->first_patch = has_any ? first : -1;
    if (has_any)
        list->items[list->count - 1].is_last = true;
}

void hk_keep_patches(HkWorld *world, Pair *pair)
{
    Patches *patches = &world->patches;
    int first = patches->now.count;
    for (const Patch *old = &patches->earlier.items[pair->first_patch];; old++) {
        Patch *copy = APPEND(world, patches->now);
        if (copy)
            *copy = *old;
        if (!copy || old->is_last)
            break;
    }
    give_to_pair(&patches->now, first, pair);
}

/* ---- Sorting the points ---- */

/* Moves the deepest point that is left, and all that belong with it, into the group. Those have the same
 * normal, and pieces that are level with its own. So the four legs of a table share a patch, and land
 * together. But a part that hovers cannot take the place of one that carries the load. */
static void gather_group(Patches *patches, float scale)
{
    int deepest = 0;
    for (int i = 1; i < patches->found.count; i++)
        deepest = patches->found.items[i].level > patches->found.items[deepest].level ? i : deepest;
    const FoundPoint first = patches->found.items[deepest];
    int left = 0;
    patches->group.count = 0;
    for (int i = 0; i < patches->found.count; i++) {
        const FoundPoint *point = &patches->found.items[i];
        bool is_level = fabsf(point->level - first.level) < ALLOWED_DEPTH * scale;
        if (i == deepest || (is_level && have_same_normal(&point->contact, &first.contact)))
            patches->group.items[patches->group.count++] = point->contact;
        else
            patches->found.items[left++] = *point;
    }
    patches->found.count = left;
}

static void add_patches(HkWorld *world, const Pair *pair)
{
    Patches *patches = &world->patches;
    float scale = length_scale(pair_size(pair));
    for (int added = 0; patches->found.count > 0 && added < MAX_PATCHES; added++) {
        Patch *patch =
            ARRAY_RESERVE(patches->group, patches->found.count) ? APPEND(world, patches->now) : NULL;
        if (!patch) {
            world->out_of_memory = true;
            return;
        }
        gather_group(patches, scale);
        *patch = (Patch){0};
        ContactCache *cache = &patch->cache;
        cache->point_count =
            hk_choose_points(patches->group.items, patches->group.count, scale, patch->contacts);
        for (int i = 0; i < cache->point_count; i++)
            cache->local_points[i] = world_to_local(&pair->b->state, patch->contacts[i].point_b);
    }
}

/* ---- Warm starting ---- */

/* m^2, how far a contact point has moved on b. A ball rolls, so there it is the normal that counts. */
static float movement_squared(const Pair *pair, const Patch *old, int from, const Patch *patch, int to)
{
    float turn_squared = glms_vec3_distance2(old->contacts[from].normal, patch->contacts[to].normal);
    float from_turn = glm_pow2(SAME_POINT_DISTANCE * pair_size(pair) / (REFERENCE_SIZE * MAX_FACET_BEND));
    if (shape_type(&pair->b->shape)->is_round)
        return from_turn * turn_squared;
    return from_turn * turn_squared +
           glms_vec3_distance2(old->cache.local_points[from], patch->cache.local_points[to]);
}

/* Gives the force of one old point to the nearest new one, together with its `share` of the friction. Going
 * by points lets patches split and merge without losing their load. */
static void hand_on(HkWorld *world, const Pair *pair, const Patch *old, int point, float share)
{
    PatchList *now = &world->patches.now;
    float least = glm_pow2(same_point_distance(pair, world->substep.previous_dt));
    ContactCache *heir = NULL;
    int heir_point = 0;
    for (Patch *patch = &now->items[pair->first_patch]; patch < now->items + now->count; patch++) {
        for (int i = 0; i < patch->cache.point_count; i++) {
            float movement = movement_squared(pair, old, point, patch, i);
            if (movement < least) {
                least = movement;
                heir = &patch->cache;
                heir_point = i;
            }
        }
    }
    if (heir) {
        heir->forces[heir_point] += old->cache.forces[point];
        heir->sliding_force = add_scaled(heir->sliding_force, old->cache.sliding_force, share);
        heir->turning_torque = add_scaled(heir->turning_torque, old->cache.turning_torque, share);
    }
}

static void hand_on_forces(HkWorld *world, const Pair *pair, const Patch *old)
{
    float total = 0.0f;
    for (int i = 0; i < old->cache.point_count; i++)
        total += old->cache.forces[i];
    for (int i = 0; i < old->cache.point_count; i++) {
        if (old->cache.forces[i] > 0.0f)
            hand_on(world, pair, old, i, old->cache.forces[i] / total);
    }
}

void hk_find_patches(HkWorld *world, Pair *pair)
{
    Patches *patches = &world->patches;
    int old = pair->first_patch;
    int first = patches->now.count;
    hk_collect_piece_contacts(world, pair);
    add_patches(world, pair);
    give_to_pair(&patches->now, first, pair);

    for (bool is_done = old < 0 || pair->first_patch < 0; !is_done; old++) {
        hand_on_forces(world, pair, &patches->earlier.items[old]);
        is_done = patches->earlier.items[old].is_last;
    }
}
