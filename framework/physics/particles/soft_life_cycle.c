/* The life cycle of a soft body, as far as all kinds share it: checks, memory, ids and freeing. */
#include "physics/arguments.h"
#include "physics/particles/soft_body.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

bool hk_world_add_particle_hooks(HkWorld *world, const HkParticleHooks *hooks)
{
    bool has_all = hooks && hooks->project_distance_constraint && hooks->inverse_rest_edges &&
                   hooks->deformation_gradient && hooks->green_strain && hooks->elastic_energy_density &&
                   hooks->elastic_stress && hooks->tetrahedron_forces;
    if (!hk_add_feature(API_CALL(world), FEATURE_PARTICLES, has_all) || !has_all)
        return false;
    world->soft_bodies.hooks = *hooks;
    return true;
}

/* ---- Checks ---- */

bool hk_check_making(ApiCall call, const void *def)
{
    return call.world && hk_check_feature(call, FEATURE_PARTICLES) && hk_check_between_steps(call) &&
           (def || hk_refuse(call, "def is NULL; it must point to a definition."));
}

bool hk_check_soft_options(ApiCall call, SoftOptions options)
{
    return hk_check_name_and_colour(call, options.name, options.colour) &&
           hk_check_material(call, options.material) && hk_check_group(call, "group", options.group) &&
           hk_check_not_negative(call, "radius", options.radius) &&
           hk_check_not_negative(call, "max_substep", options.max_substep);
}

bool hk_check_particle_count(ApiCall call, const char *what, double count)
{
    return count <= HK_MAX_PARTICLES ||
           hk_refuse(call, "%s would give it %.0f particles; a soft body may have %d. Use fewer.", what,
                     count, HK_MAX_PARTICLES);
}

bool hk_check_spacing(ApiCall call, const char *what, float spacing)
{
    return (spacing >= MIN_SPACING && spacing <= MAX_SPACING) ||
           hk_refuse(call, "%s would put neighbouring particles %g m apart; that must be from %g m to %g m.",
                     what, (double)spacing, (double)MIN_SPACING, (double)MAX_SPACING);
}

static SoftBody *lookup_soft_body(HkSoftBodyId handle)
{
    if (!handle.world || handle.id <= 0 || handle.slot < 0 ||
        handle.slot >= handle.world->soft_bodies.slots.count)
        return NULL;
    SoftBody *soft = &handle.world->soft_bodies.slots.items[handle.slot];
    return soft->id == handle.id ? soft : NULL;
}

SoftBody *hk_checked_soft_body(ApiCall call, HkSoftBodyId handle)
{
    SoftBody *soft = lookup_soft_body(handle);
    if (!soft)
        hk_refuse(
            call,
            "the soft body (id %d) has been freed, or making it failed. Ask hk_soft_body_is_valid first.",
            handle.id);
    return soft;
}

bool hk_soft_body_is_valid(HkSoftBodyId soft)
{
    return lookup_soft_body(soft) != NULL;
}

/* ---- Making ---- */

bool hk_abandon_for_lack_of_memory(ApiCall call, SoftBody *soft)
{
    hk_free_parts(soft);
    return hk_refuse(call, "memory has run out. Use fewer particles.");
}

bool hk_allocate_soft_body(ApiCall call, SoftBody *soft, PartCounts counts)
{
    size_t count = (size_t)counts.particles;
    *soft = (SoftBody){.particle_count = counts.particles,
                       .positions = calloc(count, sizeof *soft->positions),
                       .velocities = calloc(count, sizeof *soft->velocities),
                       .particles = calloc(count, sizeof *soft->particles),
                       .properties = calloc(count, sizeof *soft->properties)};
    bool has_all =
        soft->positions && soft->velocities && soft->particles && soft->properties &&
        ARRAY_RESERVE(soft->threads, counts.threads) && ARRAY_RESERVE(soft->elements, counts.elements) &&
        ARRAY_RESERVE(soft->edges, 2 * counts.edges) && ARRAY_RESERVE(soft->triangles, 3 * counts.triangles);
    return has_all || hk_abandon_for_lack_of_memory(call, soft);
}

/* Adds up the mass. Extreme arguments may have given a particle more or less than a float can hold. */
static bool check_masses(ApiCall call, SoftBody *soft)
{
    double total = 0.0;
    for (int i = 0; i < soft->particle_count; i++) {
        if (!hk_check_positive(call, "the mass of a particle", soft->properties[i].mass))
            return false;
        total += (double)soft->properties[i].mass;
    }
    soft->mass = (float)total;
    return true;
}

static float usual_radius(const SoftBody *soft, float spacing)
{
    Aabb aabb = EMPTY_AABB;
    for (int i = 0; i < soft->particle_count; i++)
        aabb = aabb_union(&aabb, &(Aabb){soft->positions[i], soft->positions[i]});
    return glm_min(0.5f * spacing, RADIUS_PER_DIAGONAL * glms_vec3_distance(aabb.low, aabb.high));
}

static float usual_substep(const SoftBody *soft)
{
    if (soft->elements.count > 0)
        return SOLID_SUBSTEP;
    if (soft->triangles.count == 0)
        return CHAIN_SUBSTEP;
    return soft->particle_count > FINE_CLOTH_PARTICLES ? FINE_CLOTH_SUBSTEP : CLOTH_SUBSTEP;
}

/* Reuses a free slot if there is one. Returns -1 if memory has run out. */
static int take_slot(SoftBodies *all)
{
    for (int slot = 0; slot < all->slots.count; slot++) {
        if (all->slots.items[slot].id == 0)
            return slot;
    }
    return ARRAY_RESERVE(all->slots, all->slots.count + 1) ? all->slots.count++ : -1;
}

HkSoftBodyId hk_add_soft_body(ApiCall call, SoftBody *soft, const char *kind, SoftOptions options,
                              float spacing)
{
    HkWorld *world = call.world;
    if (!check_masses(call, soft)) {
        hk_free_parts(soft);
        return (HkSoftBodyId){.world = world};
    }
    soft->radius = options.radius > 0.0f ? options.radius : usual_radius(soft, spacing);
    int slot = hk_place_probes(soft) ? take_slot(&world->soft_bodies) : -1;
    if (slot < 0) {
        hk_abandon_for_lack_of_memory(call, soft);
        return (HkSoftBodyId){.world = world};
    }

    soft->max_substep = options.max_substep > 0.0f ? options.max_substep : usual_substep(soft);
    soft->id = ++world->body_pool.last_id;
    soft->colour = options.colour > 0 ? options.colour : ++world->body_pool.last_colour;
    soft->material = hk_complete_material(options.material);
    soft->group = options.group;
    if (options.name)
        memcpy(soft->name, options.name, strlen(options.name));
    else
        (void)snprintf(soft->name, sizeof soft->name, "%s%d", kind, soft->id);

    world->soft_bodies.slots.items[slot] = *soft;
    world->soft_bodies.count++;
    return (HkSoftBodyId){world, slot, soft->id};
}

/* ---- Freeing ---- */

void hk_free_parts(SoftBody *soft)
{
    free(soft->positions);
    free(soft->velocities);
    free(soft->particles);
    free(soft->properties);
    free(soft->attached.items);
    free(soft->threads.items);
    free(soft->elements.items);
    free(soft->edges.items);
    free(soft->triangles.items);
    free(soft->probes.list.items);
    free(soft->probes.contacts.items);
    free(soft->probes.touching.items);
    free(soft->neighbours.items);
    *soft = (SoftBody){0};
}

bool hk_soft_body_free(HkSoftBodyId soft)
{
    ApiCall call = API_CALL(soft.world);
    SoftBody *record = hk_checked_soft_body(call, soft);
    if (!record || !hk_check_between_steps(call))
        return false;
    hk_free_parts(record);
    soft.world->soft_bodies.count--;
    return true;
}

void hk_free_soft_bodies(HkWorld *world)
{
    SoftBodies *all = &world->soft_bodies;
    for (int i = 0; i < all->slots.count; i++)
        hk_free_parts(&all->slots.items[i]);
    free(all->slots.items);
    free(all->obstacles.paths.items);
    free(all->obstacles.list.items);
}
