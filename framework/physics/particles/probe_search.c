/* Finds the contacts between a soft body's probes and the rigid bodies.
 *
 * Finding a contact takes much longer than solving it. So a probe looks a little further than it must, and
 * keeps its contacts until it or the bodies have moved that far, or the step ends. Searching a mesh takes
 * longest of all, so a probe that lies on one keeps what it has found there from step to step. */
#include "physics/particles/soft_body.h"

enum {
    MAX_PROBE_CONTACTS = 2 * MAX_POINTS
};

/* What one search has found. The last body may fill it beyond MAX_PROBE_CONTACTS. */
typedef struct Finds {
    int count;
    HkContact contacts[MAX_PROBE_CONTACTS + MAX_POINTS];
    Obstacle *obstacles[MAX_PROBE_CONTACTS + MAX_POINTS];
    vec3s impulses[MAX_PROBE_CONTACTS + MAX_POINTS]; /* N s, inherited for warm starting */
    MeshSearch mesh_search;
} Finds;

void hk_expire_probe_contacts(SoftBody *soft)
{
    Probes *probes = &soft->probes;
    probes->obstacle_travel = 0.0f;
    probes->touching.count = 0;
    for (int i = 0; i < probes->list.count; i++) {
        probes->list.items[i].range = -1.0f;
        if (soft->neighbours.count == 0)
            probes->list.items[i].contact_count = probes->list.items[i].mesh_search.body_id = 0;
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

/* Lists the probe's old contacts with a body, with the depths that they have now. Returns how many. */
static int recall_contacts(const Probes *probes, const Probe *probe, int body_id, HkContact *contacts)
{
    int count = 0;
    for (int i = 0; i < probe->contact_count && count < MAX_POINTS; i++) {
        const ProbeContact *old = &contacts_of(probes, probe)[i];
        if (old->body_id != body_id)
            continue;
        HkContact contact = old->row.contact;
        contact.depth -= distance_along(contact.point_b, probe->sought_at, contact.normal);
        contacts[count++] = contact;
    }
    return count;
}

/* Repeats the result of the last search if that still holds, and otherwise brings `search` up to date. */
static int test_still_mesh(const HkWorld *world, const SoftBody *soft, const Probe *probe, const Body *mesh,
                           float margin, MeshSearch *search, HkContact *contacts)
{
    float allowed = MESH_CREEP * soft->radius;
    *search = probe->mesh_search;
    if (search->body_id == mesh->handle.id &&
        glms_vec3_distance(search->centre, probe->sought_at) <= glm_min(allowed, search->margin - margin))
        return recall_contacts(&soft->probes, probe, mesh->handle.id, contacts);
    *search = (MeshSearch){mesh->handle.id, probe->sought_at, margin + allowed};
    return hk_collide_with_sphere(world, mesh, (HkSphere){search->centre, soft->radius}, search->margin,
                                  contacts);
}

static void test_neighbours(const HkWorld *world, const SoftBody *soft, const Probe *probe, float margin,
                            Finds *finds)
{
    HkSphere sphere = {probe->sought_at, soft->radius};
    Aabb reach = aabb_around(sphere.centre, glms_vec3_broadcast(sphere.radius + margin));
    finds->count = 0;
    finds->mesh_search = (MeshSearch){0};
    for (int i = 0; i < soft->neighbours.count && finds->count <= MAX_PROBE_CONTACTS; i++) {
        Obstacle *obstacle = &world->soft_bodies.obstacles.list.items[soft->neighbours.items[i]];
        if (!aabbs_overlap(&reach, &obstacle->aabb) || is_exempt(soft, probe, obstacle->body))
            continue;
        const Body *body = &obstacle->stand_in;
        HkContact *contacts = &finds->contacts[finds->count];
        int more = obstacle->is_still_mesh
                       ? test_still_mesh(world, soft, probe, body, margin, &finds->mesh_search, contacts)
                       : hk_collide_with_sphere(world, body, sphere, margin, contacts);
        for (; more > 0; more--)
            finds->obstacles[finds->count++] = obstacle;
    }
}

/* A new contact takes over the impulse of an old one with the same body and much the same normal. */
static vec3s inherit_impulse(const Probes *probes, const Probe *probe, const Body *body, vec3s normal)
{
    for (int i = 0; probe->is_warm_started && i < probe->contact_count; i++) {
        ProbeContact *old = &contacts_of(probes, probe)[i];
        if (old->body_id == body->handle.id &&
            glms_vec3_dot(old->row.contact.normal, normal) > SAME_NORMAL_COSINE) {
            old->body_id = 0; /* so that it is handed out only once */
            return impulse_of(old);
        }
    }
    return glms_vec3_zero();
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

/* Each particle gets its weight's share of an impulse, and adds its weight's share of what that does. */
static void weigh_probe(const SoftBody *soft, Probe *probe)
{
    probe->inverse_mass = 0.0f;
    for (int i = 0; i < probe->count; i++) {
        probe->shares[i] = probe->weights[i] * soft->particles[probe->particles[i]].inverse_mass;
        probe->inverse_mass += probe->weights[i] * probe->shares[i];
    }
    for (int i = 0; probe->inverse_mass > 0.0f && i < probe->count; i++)
        probe->shares[i] /= probe->inverse_mass;
}

/* The probe as a body that cannot turn. It has its velocity from before this step's forces, which tells
 * whether it sticks. */
static HkBody body_of(const SoftBody *soft, const Probe *probe)
{
    HkBody point = {.position = probe->sought_at, .inverse_mass = probe->inverse_mass};
    for (int i = 0; i < probe->count; i++)
        point.velocity = add_scaled(point.velocity, soft->velocities[probe->particles[i]], probe->weights[i]);
    return point;
}

static void prepare_friction(const HkHooks *hooks, const SoftBody *soft, const HkBody *point, vec3s impulse,
                             ProbeContact *contact)
{
    const Body *stand_in = &contact->obstacle->stand_in;
    HkContact sideways = contact->row.contact;
    float speed = glms_vec3_norm(hooks->sliding_velocity(&sideways, &stand_in->state, point));
    HkFriction *friction = &contact->friction;
    *friction =
        (HkFriction){.coefficient = hooks->friction_coefficient(&stand_in->material, &soft->material, speed)};

    vec3s across = perpendicular(sideways.normal);
    vec3s tangents[2] = {across, glms_vec3_cross(sideways.normal, across)};
    for (int i = 0; friction->coefficient > 0.0f && i < 2; i++) {
        sideways.normal = tangents[i];
        hooks->prepare_axis(&sideways, &stand_in->state, point, &friction->tangents[i]);
        friction->tangents[i].impulse = glms_vec3_dot(impulse, tangents[i]);
    }
}

/* The impulses act at the probe's centre, on both bodies. That conserves angular momentum. */
static void prepare_contact(const HkHooks *hooks, const SoftBody *soft, const HkBody *point,
                            const Finds *finds, int index, ProbeContact *contact)
{
    Obstacle *obstacle = finds->obstacles[index];
    HkContact found = finds->contacts[index];
    found.point_a = found.point_b = point->position;
    contact->obstacle = obstacle;
    contact->is_parting = false;
    contact->body_id = obstacle->body->handle.id;
    init_row(hooks, &contact->row, false, &found, &obstacle->stand_in.state, point);
    contact->row.depth_offset -= glms_vec3_dot(obstacle->total_turn, contact->row.axis.arm_a);
    contact->row.axis.impulse = glm_max(glms_vec3_dot(finds->impulses[index], found.normal), 0.0f);
    prepare_friction(hooks, soft, point, finds->impulses[index], contact);
}

/* Replaces the probe's contacts by those whose gaps are no wider than `margin` (m). */
static void find_contacts(HkWorld *world, SoftBody *soft, Probe *probe, float margin)
{
    Probes *probes = &soft->probes;
    Finds finds;
    test_neighbours(world, soft, probe, margin, &finds);
    for (int i = 0; i < finds.count; i++)
        finds.impulses[i] =
            inherit_impulse(probes, probe, finds.obstacles[i]->body, finds.contacts[i].normal);

    probe->contact_count = 0;
    probe->mesh_search = finds.mesh_search;
    probe->is_warm_started = probes->list.count > soft->particle_count; /* so probes share particles */
    if (finds.count == 0 || !make_room(world, probes, probe, finds.count))
        return;
    weigh_probe(soft, probe);
    HkBody point = body_of(soft, probe);
    probe->contact_count = finds.count;
    for (int i = 0; i < finds.count; i++) {
        prepare_contact(&world->hooks, soft, &point, &finds, i, &contacts_of(probes, probe)[i]);
        probe->is_warm_started |= finds.obstacles[i]->stand_in.state.inverse_mass > 0.0f;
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

void hk_update_probe_contacts(HkWorld *world, SoftBody *soft)
{
    if (soft->neighbours.count == 0)
        return;
    Probes *probes = &soft->probes;
    float travel = neighbours_travel(world, soft);
    probes->obstacle_travel += travel;
    probes->touching.count = 0;

    for (int i = 0; i < probes->list.count; i++) {
        Probe *probe = &probes->list.items[i];
        HkParticle centre = centre_of(probe, soft->particles);
        vec3s predicted = glms_vec3_add(centre.position, centre.displacement);
        float range_left = probe->range - probes->obstacle_travel;
        if (range_left < 0.0f || glms_vec3_distance2(predicted, probe->sought_at) > range_left * range_left) {
            float own_range = PROBE_REACH * soft->radius + glms_vec3_norm(centre.displacement);
            probe->sought_at = centre.position;
            probe->range = own_range + probes->obstacle_travel;
            find_contacts(world, soft, probe, own_range + travel);
        }
        if (probe->contact_count > 0)
            probes->touching.items[probes->touching.count++] = probe;
    }
}
