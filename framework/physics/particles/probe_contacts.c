/* Solves the contacts between a soft body's probes and the rigid bodies.
 *
 * To the hooks, a probe is a small body that cannot turn, so its contacts are rows and friction axes like any
 * others. They are speculative: a contact lets the probe close its gap, but no more. Any overlap is removed
 * without adding speed.
 *
 * Between a lone particle and a fixed body, solving a contact once is exact. But contacts disturb each other
 * if they share a body that can move, or if their probes share particles. Those would creep and tremble, so
 * they are warm started from the last substep. */
#include "physics/particles/soft_body.h"

ALWAYS_INLINE void add_displacement(const SoftBody *soft, const Probe *probe, vec3s displacement)
{
    for (int i = 0; i < probe->count; i++) {
        HkParticle *particle = &soft->particles[probe->particles[i]];
        particle->displacement = add_scaled(particle->displacement, displacement, probe->shares[i]);
    }
}

static void shift(const SoftBody *soft, const Probe *probe, vec3s offset)
{
    for (int i = 0; i < probe->count; i++) {
        HkParticle *particle = &soft->particles[probe->particles[i]];
        particle->position = add_scaled(particle->position, offset, probe->shares[i]);
    }
}

/* ---- Warm starting ---- */

/* `scale` allows for a substep of another length. */
static void repeat_impulses(ProbeContact *contact, float scale, HkBody *point)
{
    /* An impulse that took many substeps to build up would take as many to die down, and would throw the body
     * off meanwhile. A ball would bounce on a rug as on a trampoline. */
    if (contact->is_parting)
        scale *= PARTING_SHARE;
    HkAxis *axes[] = {&contact->row.axis, &contact->friction.tangents[0], &contact->friction.tangents[1]};
    for (int i = 0; i < 3; i++) {
        axes[i]->impulse *= scale;
        if (axes[i]->impulse != 0.0f)
            apply_accumulated_impulse(axes[i], &contact->obstacle->stand_in.state, point);
    }
}

void hk_warm_start_probes(SoftBody *soft, float dt)
{
    Probes *probes = &soft->probes;
    float scale = probes->last_dt > 0.0f ? dt / probes->last_dt : 0.0f;
    probes->last_dt = dt;
    HkBody point = {0};
    for (int i = 0; i < probes->touching.count; i++) {
        const Probe *probe = probes->touching.items[i];
        if (!probe->is_warm_started)
            continue;
        point.velocity = glms_vec3_zero();
        point.inverse_mass = probe->inverse_mass;
        for (int j = 0; j < probe->contact_count; j++)
            repeat_impulses(&contacts_of(probes, probe)[j], scale, &point);
        add_displacement(soft, probe, glms_vec3_scale(point.velocity, dt));
    }
}

/* ---- Solving ---- */

/* m, allowing for how far both bodies have moved and turned since the contact was found. */
static float depth_of(const ProbeContact *contact, const HkBody *point)
{
    const Obstacle *obstacle = contact->obstacle;
    return current_depth(&contact->row, &obstacle->stand_in.state, point) +
           glms_vec3_dot(obstacle->total_turn, contact->row.axis.arm_a);
}

/* Only for a contact with a fixed body. */
static void start_cold(ProbeContact *contact)
{
    contact->row.axis.impulse = contact->friction.tangents[0].impulse =
        contact->friction.tangents[1].impulse = 0.0f;
    /* The hooks write even to a fixed body. If it is set afresh, the processor need not wait for the contact
     * before this one. */
    set_velocities(&contact->obstacle->stand_in.state, contact->obstacle->unpushed);
}

/* `target` (m/s) is the lowest separating speed allowed. */
static void solve_contact(const HkHooks *hooks, ProbeContact *contact, float target, HkBody *point)
{
    HkBody *body = &contact->obstacle->stand_in.state;
    HkAxis *normal = &contact->row.axis;
    float speed = separating_speed(&contact->row, false, body, point);
    contact->is_parting = speed > PARTING_SPEED;
    if (!(speed < target || normal->impulse > 0.0f))
        return;
    hooks->apply_axis_impulse(normal, target, body, point);
    if (contact->friction.coefficient > 0.0f)
        hooks->apply_friction(&contact->friction, normal->impulse, body, point);
}

/* A probe that is crushed against a fixed body has nowhere to go. Such contacts are last in its list. */
static bool is_trapped(const Probes *probes, const Probe *probe, const ProbeContact *contact)
{
    const ProbeContact *last = &contacts_of(probes, probe)[probe->contact_count - 1];
    return !contact->obstacle->body->fixed && last->obstacle->body->fixed && last->row.axis.impulse > 0.0f;
}

/* `point` is a body for the hooks to work on. Only its motion and its mass are used. */
static void solve_probe(const HkWorld *world, const SoftBody *soft, const Probe *probe, HkBody *point,
                        float dt)
{
    HkParticle centre = centre_of(probe, soft->particles);
    vec3s velocity = glms_vec3_scale(centre.displacement, 1.0f / dt);
    point->position = centre.position;
    point->velocity = velocity;
    point->inverse_mass = centre.inverse_mass;

    for (int i = 0; i < probe->contact_count; i++) {
        ProbeContact *contact = &contacts_of(&soft->probes, probe)[i];
        if (!probe->is_warm_started)
            start_cold(contact);
        float depth = depth_of(contact, point);
        solve_contact(&world->hooks, contact, glm_min(depth, 0.0f) / dt, point);

        float excess = depth - ALLOWED_PROBE_DEPTH * soft->radius;
        if (excess > 0.0f && !is_trapped(&soft->probes, probe, contact)) {
            vec3s offset = glms_vec3_scale(contact->row.contact.normal, glm_min(excess, ESCAPE_SPEED * dt));
            point->position = glms_vec3_add(point->position, offset);
            shift(soft, probe, offset);
        }
    }
    add_displacement(soft, probe, glms_vec3_scale(glms_vec3_sub(point->velocity, velocity), dt));
}

void hk_solve_probe_contacts(const HkWorld *world, const SoftBody *soft, float dt)
{
    HkBody point = {0};
    for (int i = 0; i < soft->probes.touching.count; i++)
        solve_probe(world, soft, soft->probes.touching.items[i], &point, dt);
}
