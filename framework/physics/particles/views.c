/* Lists a world's soft bodies for drawing, and adds up their energy and momentum. */
#include "physics/particles/soft_body.h"

#include <string.h>

bool hk_inspect_next_soft_body(const HkWorld *world, int *cursor, HkSoftBodyView *view)
{
    const SoftBody *soft = next_soft_body(&world->soft_bodies, *cursor);
    if (!soft)
        return false;
    *cursor = (int)(soft - world->soft_bodies.slots.items) + 1;
    *view = (HkSoftBodyView){.id = soft->id,
                             .colour = soft->colour,
                             .mass = soft->mass,
                             .radius = soft->radius,
                             .particle_count = soft->particle_count,
                             .positions = soft->positions,
                             .velocities = soft->velocities,
                             .edges = soft->edges.items,
                             .edge_count = soft->edges.count / 2,
                             .triangles = soft->triangles.items,
                             .triangle_count = soft->triangles.count / 3};
    memcpy(view->name, soft->name, sizeof view->name);
    return true;
}

/* J. A thread stores energy as a spring does, unless it is rigid. */
static double thread_energy(const SoftBody *soft)
{
    double energy = 0.0;
    for (int i = 0; i < soft->threads.count; i++) {
        const Thread *thread = &soft->threads.items[i];
        float length = glms_vec3_distance(soft->positions[thread->a], soft->positions[thread->b]);
        double stretch = (double)(length - thread->constraint.rest_length);
        if (thread->constraint.compliance > 0.0f)
            energy += 0.5 * stretch * stretch / (double)thread->constraint.compliance;
    }
    return energy;
}

/* A pinned particle counts as fixed, so it is left out. */
static void add_particles(const HkWorld *world, const SoftBody *soft, HkTotals *totals)
{
    for (int i = 0; i < soft->particle_count; i++) {
        if (soft->properties[i].hold == HOLD_PINNED)
            continue;
        float mass = soft->properties[i].mass;
        vec3s momentum = glms_vec3_scale(soft->velocities[i], mass);
        totals->momentum = glms_vec3_add(totals->momentum, momentum);
        totals->angular_momentum =
            glms_vec3_add(totals->angular_momentum, glms_vec3_cross(soft->positions[i], momentum));
        totals->kinetic_energy += 0.5 * (double)glms_vec3_dot(momentum, soft->velocities[i]);
        totals->potential_energy -=
            (double)(mass * glms_vec3_dot(world->settings.gravity, soft->positions[i]));
    }
}

void hk_add_soft_totals(const HkWorld *world, HkTotals *totals)
{
    FOR_EACH_SOFT_BODY (soft, world) {
        add_particles(world, soft, totals);
        totals->potential_energy += thread_energy(soft) + hk_elastic_energy(world, soft);
    }
}
