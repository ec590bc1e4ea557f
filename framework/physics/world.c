/* Creates and frees a world, reserves the memory that its steps need, and looks after its settings. */
#include "physics/arguments.h"
#include "physics/phases.h"
#include "physics/shapes/models/model.h"

#include <stdlib.h>

enum {
    MAX_PASSES = 1000,
    PATCHES_PER_PAIR = 2, /* typical where there are compounds or meshes */
    CONTACTS_PER_BODY = 3 /* typical of a pit of spheres; arrays reserve twice what they are asked for */
};

static const HkSettings DEFAULT_SETTINGS = {
    .gravity = {{0.0f, -9.81f, 0.0f}},
    .damping = 1.0f,
    .dt = 1.0f / 120.0f,
    .passes = 8,
    .warm_starting = true,
    .sleeping = true,
};

HkWorld *hk_world_new(const HkHooks *hooks, int sheet)
{
    HkHooks copy;
    if (!hooks || !hk_copy_hooks(&copy, hooks, sheet))
        return NULL;
    HkWorld *world = malloc(sizeof *world);
    if (!world)
        return NULL;

    *world = (HkWorld){.hooks = copy,
                       .sheet = sheet,
                       .features = hk_features_of_sheet(sheet),
                       .settings = DEFAULT_SETTINGS,
                       .link_pool = {.first_free = -1}};
    return world;
}

static void free_contacts(const Contacts *contacts)
{
    free(contacts->manifolds.items);
    free(contacts->points.items);
    free(contacts->sliding_frictions.items);
    free(contacts->turning_frictions.items);
    free(contacts->overloaded.items);
}

void hk_world_free(HkWorld *world)
{
    if (!world || !hk_check_idle(API_CALL(world)))
        return;
    for (int i = 0; i < world->bodies.count; i++) {
        free(world->bodies.items[i]->pair_materials.items);
        free(world->bodies.items[i]);
    }
    hk_free_soft_bodies(world);
    free(world->bodies.items);
    free(world->moving.items);
    free(world->step_starts.items);
    free(world->links.items);
    free(world->sleep.spinning.items);
    free(world->broad_phase.pairs.items);
    free(world->broad_phase.refitted.items);
    free(world->broad_phase.found.items);
    free(world->broad_phase.unchecked.items);
    free(world->broad_phase.tree.nodes.items);
    free(world->broad_phase.tree.unsorted.items);
    free(world->contact_events.touches.items);
    free(world->sensors.visits.items);
    free(world->sensors.earlier_visits.items);
    free_contacts(&world->contacts);
    free_contacts(&world->earlier_contacts);
    hk_free_patches(&world->patches);
    hk_free_models(world);
    free(world->seams.entries.items);
    free(world->distance_constraints.items);
    free(world->joints.all.items);
    free(world->joints.active.items);
    free(world->joints.busy.items);
    free(world->joints.busy_manifolds.items);
    free(world->joints.set_aside.items);
    free(world->plane_joints.all.items);
    free(world->plane_joints.active.items);
    free(world);
}

static void reserve_contacts(Contacts *contacts, int manifolds)
{
    (void)ARRAY_RESERVE(contacts->manifolds, manifolds);
    (void)ARRAY_RESERVE(contacts->points, 2 * manifolds);
    (void)ARRAY_RESERVE(contacts->sliding_frictions, manifolds);
    (void)ARRAY_RESERVE(contacts->turning_frictions, manifolds);
    (void)ARRAY_RESERVE(contacts->overloaded, manifolds);
}

/* Reserves enough for all the bodies to form a dense pile, so that later steps need not allocate. Memory that
 * is never touched costs nothing. Failure is harmless, since each array also grows when it has to. */
void hk_reserve_memory(HkWorld *world)
{
    int bodies = world->bodies.count;
    int manifolds = CONTACTS_PER_BODY * bodies * (world->patches.any ? PATCHES_PER_PAIR : 1);
    BroadPhase *broad_phase = &world->broad_phase;

    (void)ARRAY_RESERVE(world->moving, bodies);
    (void)ARRAY_RESERVE(world->sleep.spinning, bodies);
    (void)ARRAY_RESERVE(broad_phase->refitted, bodies);
    (void)ARRAY_RESERVE(broad_phase->found, bodies);
    (void)ARRAY_RESERVE(broad_phase->unchecked, bodies);
    (void)ARRAY_RESERVE(broad_phase->tree.nodes, 2 * bodies);
    (void)ARRAY_RESERVE(broad_phase->tree.unsorted, bodies);
    (void)ARRAY_RESERVE(broad_phase->pairs, 2 * manifolds);
    reserve_contacts(&world->contacts, manifolds);
    reserve_contacts(&world->earlier_contacts, manifolds);
    (void)ARRAY_RESERVE(world->distance_constraints, world->links.count - world->joints.all.count);
    (void)ARRAY_RESERVE(world->contact_events.touches, manifolds);
    if (world->sensors.any) {
        (void)ARRAY_RESERVE(world->sensors.visits, bodies);
        (void)ARRAY_RESERVE(world->sensors.earlier_visits, bodies);
    }
    if (world->patches.any)
        hk_reserve_patches(&world->patches, manifolds);
    if (world->joints.all.count > 0)
        (void)ARRAY_RESERVE(world->joints.busy_manifolds, manifolds);
    if (world->seams.any_tiles)
        (void)ARRAY_RESERVE(world->seams.entries, manifolds);
}

double hk_world_time(const HkWorld *world)
{
    return world ? world->time : 0.0;
}

HkSettings hk_world_settings(const HkWorld *world)
{
    return world ? world->settings : (HkSettings){0};
}

static bool check_settings(ApiCall call, const HkSettings *settings)
{
    if (settings->passes < 1 || settings->passes > MAX_PASSES)
        return hk_refuse(call, "passes is %d; it must be from 1 to %d.", settings->passes, MAX_PASSES);
    return hk_check_positive(call, "the step dt", settings->dt) &&
           hk_check_vector(call, "gravity", settings->gravity) &&
           hk_check_fraction(call, "damping", settings->damping);
}

/* True if bodies that were at rest under the old settings might move under the new ones. */
static bool should_wake_all(const HkSettings *old, const HkSettings *now)
{
    return !glms_vec3_eqv(old->gravity, now->gravity) || old->dt != now->dt || old->passes != now->passes ||
           old->warm_starting != now->warm_starting || old->sleeping != now->sleeping;
}

static bool set_settings(ApiCall call, HkSettings settings)
{
    HkWorld *world = call.world;
    if (!world || !hk_check_between_steps(call) || !check_settings(call, &settings))
        return false;

    HkSettings old = world->settings;
    world->settings = settings;
    if (should_wake_all(&old, &settings)) {
        for (int i = 0; i < world->bodies.count; i++)
            hk_wake(world, world->bodies.items[i]);
    }
    if (settings.dt != old.dt) {
        world->substep.longest = world->substep.previous_dt = 0.0f;
        for (int i = 0; i < world->bodies.count; i++)
            world->bodies.items[i]->motion.velocity_age = 0.0f;
        hk_warn_of_unstable_springs(world, NULL);
    }
    return true;
}

bool hk_world_set_settings(HkWorld *world, HkSettings settings)
{
    return set_settings(API_CALL(world), settings);
}

bool hk_world_set_gravity(HkWorld *world, vec3s gravity)
{
    HkSettings settings = hk_world_settings(world);
    settings.gravity = gravity;
    return set_settings(API_CALL(world), settings);
}

bool hk_world_set_damping(HkWorld *world, float damping)
{
    HkSettings settings = hk_world_settings(world);
    settings.damping = damping;
    return set_settings(API_CALL(world), settings);
}
