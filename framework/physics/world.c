/* Making and freeing a world, and its settings. */
#include "physics/bodies.h"
#include "physics/links.h"
#include "physics/phases.h"

#include <stdlib.h>

enum {
    MOST_PASSES = 1000,
    CONTACTS_PER_BODY = 3 /* in a pit of spheres; an array reserves twice what is asked */
};

static const HkSettings DEFAULT_SETTINGS = {
    .gravity = {{0.0f, -9.81f, 0.0f}},
    .damping = 1.0f,
    .dt = 1.0f / 120.0f,
    .passes = 8,
    .warm_starting = true,
    .sleeping = true,
};

/* Copies the hooks up to the world's sheet, and returns whether they are all there. */
static bool take_hooks(HkWorld *world, const HkHooks *hooks)
{
    int missing = 0;
#define TAKE_HOOK(hook_sheet, name)                                        \
    world->hooks.name = (hook_sheet) <= world->sheet ? hooks->name : NULL; \
    missing += ((hook_sheet) <= world->sheet) - (world->hooks.name != NULL);
    HK_HOOK_TABLE(TAKE_HOOK)
#undef TAKE_HOOK
    return missing == 0;
}

HkWorld *hk_world_new(const HkHooks *hooks, int sheet)
{
    if (!hooks || sheet < 1 || sheet > HK_LAST_SHEET)
        return NULL;
    HkWorld *world = malloc(sizeof *world);
    if (!world)
        return NULL;

    *world = (HkWorld){.sheet = sheet, .settings = DEFAULT_SETTINGS, .free_link = -1};
    if (!take_hooks(world, hooks)) {
        free(world);
        return NULL;
    }
    return world;
}

void hk_world_free(HkWorld *world)
{
    if (!world || !hk_need_idle(CALL(world)))
        return;
    for (int i = 0; i < world->bodies.count; i++)
        free(world->bodies.items[i]);
    free(world->bodies.items);
    free(world->links.items);
    free(world->pairs.items);
    free(world->moving.items);
    free(world->refitted.items);
    free(world->jointed.items);
    free(world->spinning.items);
    free(world->grid.buckets.items);
    free(world->grid.entries.items);
    free(world->grid.large.items);
    free(world->manifolds.items);
    free(world->points.items);
    free(world->frictions.items);
    free(world->turnings.items);
    free(world);
}

/* Makes room for a dense pile of all the bodies, so that no step needs to allocate when they form one.
 * Memory that is never touched costs nothing; and if it is not to be had, the arrays grow when they must. */
void hk_reserve_room(HkWorld *world)
{
    int bodies = world->bodies.count;
    int contacts = CONTACTS_PER_BODY * bodies;
    (void)(ARRAY_RESERVE(world->moving, bodies) && ARRAY_RESERVE(world->refitted, bodies) &&
           ARRAY_RESERVE(world->jointed, bodies) && ARRAY_RESERVE(world->spinning, bodies) &&
           ARRAY_RESERVE(world->grid.large, bodies) && ARRAY_RESERVE(world->grid.entries, 2 * contacts) &&
           ARRAY_RESERVE(world->pairs, 2 * contacts) && ARRAY_RESERVE(world->frictions, contacts) &&
           ARRAY_RESERVE(world->turnings, contacts) &&
           ARRAY_RESERVE(world->manifolds, contacts + world->links.count) &&
           ARRAY_RESERVE(world->points, 2 * contacts + world->links.count));
}

double hk_world_time(const HkWorld *world)
{
    return world ? world->time : 0.0;
}

HkSettings hk_world_settings(const HkWorld *world)
{
    return world ? world->settings : (HkSettings){0};
}

static bool need_settings(Call call, const HkSettings *settings)
{
    if (settings->passes < 1 || settings->passes > MOST_PASSES)
        return hk_refuse(call, "passes is %d; it must be from 1 to %d.", settings->passes, MOST_PASSES);
    return hk_need_positive(call, "the step dt", settings->dt) &&
           hk_need_vector(call, "gravity", settings->gravity) &&
           hk_need_fraction(call, "damping", settings->damping);
}

/* Bodies that rest under the old settings need not under the new. */
static bool may_end_rest(const HkSettings *old, const HkSettings *now)
{
    return !glms_vec3_eqv(old->gravity, now->gravity) || old->dt != now->dt || old->passes != now->passes ||
           old->warm_starting != now->warm_starting || old->sleeping != now->sleeping;
}

static bool set_settings(Call call, HkSettings settings)
{
    HkWorld *world = call.world;
    if (!world || !hk_need_between_steps(call) || !need_settings(call, &settings))
        return false;

    HkSettings old = world->settings;
    world->settings = settings;
    if (may_end_rest(&old, &settings)) {
        for (int i = 0; i < world->bodies.count; i++)
            hk_wake(world, world->bodies.items[i]);
    }
    if (settings.dt != old.dt)
        hk_warn_of_stiff_springs(world, NULL);
    return true;
}

bool hk_world_set_settings(HkWorld *world, HkSettings settings)
{
    return set_settings(CALL(world), settings);
}

bool hk_world_set_gravity(HkWorld *world, vec3s gravity)
{
    HkSettings settings = hk_world_settings(world);
    settings.gravity = gravity;
    return set_settings(CALL(world), settings);
}

bool hk_world_set_damping(HkWorld *world, float damping)
{
    HkSettings settings = hk_world_settings(world);
    settings.damping = damping;
    return set_settings(CALL(world), settings);
}

void hk_world_on_message(HkWorld *world, HkMessageFunction *function, void *user_data)
{
    if (!world)
        return;
    world->on_message = function;
    world->message_data = user_data;
}

const char *hk_world_last_message(const HkWorld *world)
{
    return world ? world->message : "";
}
