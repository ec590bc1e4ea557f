/* Phase 8: the soft bodies take their step. Start reading about them here.
 *
 * They all take the same substeps, which are much shorter than those of the rigid bodies. In each one, every
 * particle's displacement is predicted from its velocity and its forces, and is then corrected by each
 * thread, attachment and contact in turn. The displacement that it ends up with is also its new velocity,
 * times the substep. This is extended position-based dynamics (XPBD).
 *
 * Each constraint is solved only once in a substep. For the same work, many short substeps leave far less
 * stretch than many passes over one long step. */
#include "physics/particles/soft_body.h"
#include "physics/phases.h"

/* s */
static float longest_substep(HkWorld *world, SoftBody *soft)
{
    Substance *substance = &soft->substance;
    if (soft->elements.count == 0)
        return soft->max_substep;
    if (!substance->was_warned && hk_stable_substep(substance, 1.0f) * MAX_SUBSTEPS < world->settings.dt) {
        substance->was_warned = true;
        hk_warn(
            world,
            "solid \"%s\" is too stiff for a step of %g s, so it is made softer to keep it stable. Shorten "
            "the step dt to %.2g s or less.",
            soft->name, (double)world->settings.dt,
            (double)(SUBSTEP_SAFETY * hk_stable_substep(substance, 1.0f) * MAX_SUBSTEPS));
    }
    return glm_min(soft->max_substep, hk_stable_substep(substance, substance->stiffening));
}

static int count_substeps(HkWorld *world)
{
    float longest = world->settings.dt;
    FOR_EACH_SOFT_BODY (soft, world)
        longest = fminf(longest, longest_substep(world, soft));
    return (int)fminf(ceilf(ROUNDING_ROOM * world->settings.dt / longest), MAX_SUBSTEPS);
}

/* The fraction of its velocity that the world's damping leaves a particle in one step. */
static float fraction_kept(const HkWorld *world)
{
    HkBody sample = {.velocity = GLMS_XUP, .inverse_mass = 1.0f};
    world->hooks.integrate_velocity(&sample, glms_vec3_zero(), world->settings.damping, world->settings.dt);
    return sample.velocity.x;
}

static void start_particles(const HkWorld *world, SoftBody *soft, float dt)
{
    float kept = fraction_kept(world);
    for (int i = 0; i < soft->particle_count; i++) {
        ParticleProperties *properties = &soft->properties[i];
        HkParticle *particle = &soft->particles[i];
        particle->position = soft->positions[i];
        if (properties->hold == HOLD_PINNED) {
            vec3s to_pin = glms_vec3_sub(properties->anchor, particle->position);
            particle->inverse_mass = 0.0f;
            particle->displacement = glms_vec3_scale(to_pin, dt / world->settings.dt);
            properties->acceleration = glms_vec3_zero();
        } else {
            particle->inverse_mass = 1.0f / properties->mass;
            particle->displacement = glms_vec3_scale(soft->velocities[i], kept * dt);
            properties->acceleration =
                add_scaled(world->settings.gravity, properties->force, particle->inverse_mass);
        }
    }
    hk_expire_probe_contacts(soft);
}

/* Without any force, a particle would move as far as it did in the last substep. */
static void predict_displacements(const SoftBody *soft, float dt)
{
    for (int i = 0; i < soft->particle_count; i++) {
        HkParticle *particle = &soft->particles[i];
        particle->displacement =
            add_scaled(particle->displacement, soft->properties[i].acceleration, dt * dt);
    }
}

static void solve_threads(const HkWorld *world, const SoftBody *soft, float dt)
{
    const HkParticleHooks hooks = world->soft_bodies.hooks; /* a copy, which no hook can change */
    HkParticle *particles = soft->particles;
    const Thread *threads = soft->threads.items;
    for (int i = 0, count = soft->threads.count; i < count; i++)
        hooks.project_distance_constraint(&threads[i].constraint, dt, &particles[threads[i].a],
                                          &particles[threads[i].b]);
}

static void move_particles(const SoftBody *soft)
{
    for (int i = 0; i < soft->particle_count; i++) {
        HkParticle *particle = &soft->particles[i];
        particle->position = glms_vec3_add(particle->position, particle->displacement);
    }
}

static void take_substep(HkWorld *world, float dt)
{
    FOR_EACH_SOFT_BODY (soft, world) {
        predict_displacements(soft, dt);
        hk_apply_elastic_forces(world, soft, dt);
        solve_threads(world, soft, dt);
        hk_solve_attachments(world, soft, dt);
        hk_update_probe_contacts(world, soft);
        hk_warm_start_probes(soft, dt);
    }
    hk_pass_pushes_on(world);

    FOR_EACH_SOFT_BODY (soft, world) {
        hk_solve_probe_contacts(world, soft, dt);
        move_particles(soft);
    }
    hk_pass_pushes_on(world);
    hk_move_obstacles(world, dt);
}

static void finish_particles(SoftBody *soft, float dt)
{
    for (int i = 0; i < soft->particle_count; i++) {
        ParticleProperties *properties = &soft->properties[i];
        /* Rounding may have left a pinned particle a hair away from its pin. */
        soft->positions[i] =
            properties->hold == HOLD_PINNED ? properties->anchor : soft->particles[i].position;
        soft->velocities[i] = glms_vec3_divs(soft->particles[i].displacement, dt);
        properties->force = glms_vec3_zero();
    }
}

void hk_prepare_soft_bodies(HkWorld *world)
{
    if (world->soft_bodies.count == 0 || !hk_record_path_starts(world))
        return;
    FOR_EACH_SOFT_BODY (soft, world) {
        hk_list_attachments(world, soft);
        hk_wake_bodies_near(world, soft);
    }
}

void hk_move_soft_bodies(HkWorld *world)
{
    /* If there was no memory for the bodies' paths, the soft bodies wait. */
    if (world->soft_bodies.count == 0 || world->soft_bodies.obstacles.paths.count < world->bodies.count)
        return;
    int count = count_substeps(world);
    float dt = world->settings.dt / (float)count;

    hk_find_obstacles(world);
    FOR_EACH_SOFT_BODY (soft, world)
        start_particles(world, soft, dt);

    hk_begin_late_passes(world);
    for (int done = 1; done <= count; done++) {
        hk_start_obstacles(world, (float)(count - done) / (float)count, dt);
        take_substep(world, dt);
    }
    hk_end_late_passes(world);

    FOR_EACH_SOFT_BODY (soft, world)
        finish_particles(soft, dt);
    hk_apply_pushes(world);
    show_phase(world, HK_PHASE_SOFT_BODIES);
}
