/* The contacts between a soft body's probes and the rigid bodies.
 *
 * To the hooks, a probe is a small body that cannot turn, so its contacts are rows and friction axes like any
 * others. They are speculative: a contact lets the probe close its gap, but no more. Finding a contact takes
 * much longer than solving it, so a probe keeps its contacts until it or the bodies have moved too far, or the
 * step ends. */
#include "physics/world.h"

enum {
    MAX_PROBE_CONTACTS = 2 * MAX_POINTS
};

/* The motion of a probe's centre. It is the weighted mean of its particles' motions. */
typedef struct ProbeMotion {
    vec3s position;     /* m */
    vec3s displacement; /* m */
} ProbeMotion;

ALWAYS_INLINE ProbeMotion motion_of(const SoftBody *soft, const Probe *probe)
{
    /* Adding only the differences from the first particle saves work, and loses less to rounding. */
    const HkParticle *first = &soft->particles[probe->particles[0]];
    ProbeMotion motion = {first->position, first->displacement};
    for (int i = 1; i < probe->count; i++) {
        const HkParticle *other = &soft->particles[probe->particles[i]];
        motion.position =
            add_scaled(motion.position, glms_vec3_sub(other->position, first->position), probe->weights[i]);
        motion.displacement = add_scaled(
            motion.displacement, glms_vec3_sub(other->displacement, first->displacement), probe->weights[i]);
    }
    return motion;
}

/* 1/kg. Each particle gets its weight's share of an impulse, and adds its weight's share of what that does. */
static float inverse_mass_of(const SoftBody *soft, const Probe *probe)
{
    float sum = 0.0f;
    for (int i = 0; i < probe->count; i++)
        sum += probe->weights[i] * probe->weights[i] * soft->particles[probe->particles[i]].inverse_mass;
    return sum;
}

/* ---- Finding contacts ---- */

void hk_forget_probe_contacts(SoftBody *soft)
{
    Probes *probes = &soft->probes;
    probes->contacts.count = 0;
    probes->obstacle_travel = 0.0f;
    for (int i = 0; soft->neighbours.count > 0 && i < probes->list.count; i++) {
        Probe *probe = &probes->list.items[i];
        probe->range = -1.0f;
        probe->contact_count = probe->contact_room = 0;
    }
}

/* A contact must not fight with whatever holds a particle. And a plane cannot get between the particles. */
static bool is_exempt(const SoftBody *soft, const Probe *probe, const Body *body)
{
    for (int i = 0; i < probe->count; i++) {
        const ParticleProperties *properties = &soft->properties[probe->particles[i]];
        if ((properties->hold == HOLD_PINNED && body->fixed) ||
            (properties->hold == HOLD_ATTACHED && properties->holder.id == body->handle.id))
            return true;
    }
    return probe->count > 1 && shape_type(&body->shape)->is_infinite;
}

/* The probe as a body. It has its velocity from before this step's forces, which says whether it sticks. */
static HkBody body_of(const SoftBody *soft, const Probe *probe, vec3s position)
{
    HkBody point = {.position = position, .inverse_mass = inverse_mass_of(soft, probe)};
    for (int i = 0; i < probe->count; i++)
        point.velocity = add_scaled(point.velocity, soft->velocities[probe->particles[i]], probe->weights[i]);
    return point;
}

/* A probe cannot turn, so the impulses act at its centre, on both bodies. That conserves angular momentum. */
static void prepare_contact(const HkWorld *world, const SoftBody *soft, const HkBody *point, HkContact found,
                            ProbeContact *contact)
{
    const HkHooks *hooks = &world->hooks;
    const Body *stand_in = &contact->obstacle->stand_in;
    found.point_a = found.point_b = point->position;
    init_row(hooks, &contact->row, false, &found, &stand_in->state, point);
    contact->row.depth_offset -= glms_vec3_dot(contact->obstacle->total_turn, contact->row.axis.arm_a);

    float speed = glms_vec3_norm(hooks->sliding_velocity(&found, &stand_in->state, point));
    contact->friction =
        (HkFriction){.coefficient = hooks->friction_coefficient(&stand_in->material, &soft->material, speed)};
    vec3s across = perpendicular(found.normal);
    vec3s tangents[2] = {across, glms_vec3_cross(found.normal, across)};
    for (int i = 0; contact->friction.coefficient > 0.0f && i < 2; i++) {
        found.normal = tangents[i];
        hooks->prepare_axis(&found, &stand_in->state, point, &contact->friction.tangents[i]);
    }
}

/* Gives the probe `count` places in the list of contacts. Returns false if memory has run out. */
static bool make_room(HkWorld *world, Probes *probes, Probe *probe, int count)
{
    if (count <= probe->contact_room)
        return true;
    if (!ARRAY_RESERVE(probes->contacts, probes->contacts.count + count)) {
        world->out_of_memory = true;
        return false;
    }
    probe->first_contact = probes->contacts.count;
    probe->contact_room = count;
    probes->contacts.count += count;
    return true;
}

/* Replaces the probe's contacts by those whose gaps are no wider than `margin` (m). */
static void find_contacts(HkWorld *world, SoftBody *soft, Probe *probe, vec3s position, float margin)
{
    HkContact found[MAX_PROBE_CONTACTS + MAX_POINTS];
    Obstacle *found_on[MAX_PROBE_CONTACTS + MAX_POINTS];
    int count = 0;
    Aabb reach = aabb_around(position, glms_vec3_broadcast(soft->radius + margin));
    for (int i = 0; i < soft->neighbours.count && count <= MAX_PROBE_CONTACTS; i++) {
        Obstacle *obstacle = &world->soft_bodies.obstacles.list.items[soft->neighbours.items[i]];
        if (!aabbs_overlap(&reach, &obstacle->aabb) || is_exempt(soft, probe, obstacle->body))
            continue;
        HkSphere sphere = {position, soft->radius};
        int more = hk_collide_with_sphere(world, &obstacle->stand_in, sphere, margin, &found[count]);
        for (; more > 0; more--)
            found_on[count++] = obstacle;
    }

    probe->contact_count = 0;
    if (count == 0 || !make_room(world, &soft->probes, probe, count))
        return;
    HkBody point = body_of(soft, probe, position);
    for (; probe->contact_count < count; probe->contact_count++) {
        ProbeContact *contact = &soft->probes.contacts.items[probe->first_contact + probe->contact_count];
        contact->obstacle = found_on[probe->contact_count];
        prepare_contact(world, soft, &point, found[probe->contact_count], contact);
    }
}

/* ---- Solving them ---- */

/* m/s, the lowest separating speed allowed: one that closes the gap, or else removes the overlap. */
static float target_speed(const ProbeContact *contact, const HkBody *point, float dt)
{
    const Obstacle *obstacle = contact->obstacle;
    float depth = current_depth(&contact->row, &obstacle->stand_in.state, point) +
                  glms_vec3_dot(obstacle->total_turn, contact->row.axis.arm_a);
    return depth < 0.0f ? depth / dt : glm_min(depth / (ESCAPE_SUBSTEPS * dt), MAX_ESCAPE_SPEED);
}

static void solve_contact(const HkHooks *hooks, ProbeContact *contact, HkBody *point, float dt)
{
    HkBody *body = &contact->obstacle->stand_in.state;
    HkAxis *normal = &contact->row.axis;
    float target = target_speed(contact, point, dt);
    if (!(separating_speed(&contact->row, false, body, point) < target))
        return;

    normal->impulse = contact->friction.tangents[0].impulse = contact->friction.tangents[1].impulse = 0.0f;
    hooks->apply_axis_impulse(normal, target, body, point);
    if (contact->friction.coefficient > 0.0f)
        hooks->apply_friction(&contact->friction, normal->impulse, body, point);
}

/* `point` is a body for the hooks to work on. Only its motion and its mass are used. */
static void solve_probe(const HkWorld *world, const SoftBody *soft, const Probe *probe, ProbeMotion motion,
                        HkBody *point, float dt)
{
    vec3s velocity = glms_vec3_scale(motion.displacement, 1.0f / dt);
    float inverse_mass = inverse_mass_of(soft, probe);
    point->position = motion.position;
    point->velocity = velocity;
    point->inverse_mass = inverse_mass;
    for (int i = 0; i < probe->contact_count; i++)
        solve_contact(&world->hooks, &soft->probes.contacts.items[probe->first_contact + i], point, dt);

    vec3s change = glms_vec3_sub(point->velocity, velocity);
    for (int i = 0; inverse_mass > 0.0f && i < probe->count; i++) {
        HkParticle *particle = &soft->particles[probe->particles[i]];
        float share = probe->weights[i] * particle->inverse_mass / inverse_mass;
        particle->displacement = add_scaled(particle->displacement, change, share * dt);
    }
}

/* m, the furthest that the outline of any neighbour moves in this substep. */
static float neighbours_travel(const HkWorld *world, const SoftBody *soft)
{
    float travel = 0.0f;
    for (int i = 0; i < soft->neighbours.count; i++)
        travel = fmaxf(travel, world->soft_bodies.obstacles.list.items[soft->neighbours.items[i]].travel);
    return travel;
}

void hk_solve_probe_contacts(HkWorld *world, SoftBody *soft, float dt)
{
    if (soft->neighbours.count == 0)
        return;
    Probes *probes = &soft->probes;
    float travel = neighbours_travel(world, soft);
    probes->obstacle_travel += travel;

    HkBody point = {0};
    for (int i = 0; i < probes->list.count; i++) {
        Probe *probe = &probes->list.items[i];
        ProbeMotion motion = motion_of(soft, probe);
        vec3s predicted = glms_vec3_add(motion.position, motion.displacement);
        float range_left = probe->range - probes->obstacle_travel;
        if (range_left < 0.0f || glms_vec3_distance2(predicted, probe->sought_at) > range_left * range_left) {
            float own_range = PROBE_REACH * soft->radius + glms_vec3_norm(motion.displacement);
            find_contacts(world, soft, probe, motion.position, own_range + travel);
            probe->sought_at = motion.position;
            probe->range = own_range + probes->obstacle_travel;
        }
        if (probe->contact_count > 0)
            solve_probe(world, soft, probe, motion, &point, dt);
    }
}
