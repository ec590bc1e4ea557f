/* Part of phase 3: makes a floor, a ramp or a wall that is built from fixed boxes as smooth as a single
 * piece.
 *
 * A collision hook sees only two bodies at a time. When a crate slides toward a seam, the hook reports that
 * it is about to hit the side of the next tile, even though the current tile covers that side. This is known
 * as a ghost collision, and such contacts are dropped here. */
#include "physics/phases.h"

/* These two are for a manifold in which one body is fixed. */
static Body *fixed_body_of(const Manifold *manifold)
{
    return manifold->a->fixed ? manifold->a : manifold->b;
}

static Body *free_body_of(const Manifold *manifold)
{
    return manifold->a->fixed ? manifold->b : manifold->a;
}

/* The contact's normal, pointing from the fixed body toward the free one. */
static vec3s outward_normal(const Manifold *manifold, const HkContact *contact)
{
    return manifold->a->fixed ? contact->normal : glms_vec3_negate(contact->normal);
}

static HkPlane support_face(const Body *body, vec3s direction)
{
    return shape_type(&body->shape)->support_face(&body->shape, &body->state, direction);
}

static bool contains(const Body *body, vec3s point)
{
    return shape_type(&body->shape)->contains(&body->shape, &body->state, point);
}

static vec3s point_on_tile(const Manifold *manifold, const HkContact *contact)
{
    return manifold->a->fixed ? contact->point_a : contact->point_b;
}

static float seam_width(const Manifold *manifold)
{
    return glm_min(SEAM_WIDTH, SEAM_FRACTION * free_body_of(manifold)->size);
}

/* A tile that rises above a surface at the contact forms a real step or wall, and not a seam. */
static bool rises_above(HkPlane surface, const Manifold *manifold, const HkContact *contact)
{
    HkPlane top = support_face(fixed_body_of(manifold), surface.normal);
    vec3s point = point_on_tile(manifold, contact);
    vec3s lip = add_scaled(point, top.normal, distance_along(point, top.point, top.normal));
    return !(distance_along(surface.point, lip, surface.normal) < seam_width(manifold));
}

/* True if `cover` lies against a face of the tile that the contact's normal leans toward. It tests a point
 * just outside that face. On the crest of a ramp, a normal may rightly lean as far as the cover's surface
 * does. */
static bool leans_into(const Body *cover, HkPlane surface, const Manifold *manifold, const HkContact *contact)
{
    const Body *tile = fixed_body_of(manifold);
    float seam = seam_width(manifold);
    vec3s point = world_to_local(&tile->state, point_on_tile(manifold, contact));
    /* The core is the tile shrunk by a seam on every side. A point outside it counts as on a face. */
    vec3s core = glms_vec3_maxv(glms_vec3_subs(tile->shape.half_size, seam), glms_vec3_zero());
    vec3s point_in_core = glms_vec3_minv(glms_vec3_maxv(point, glms_vec3_negate(core)), core);
    vec3s outward = into_axes(&tile->state.rotation, outward_normal(manifold, contact));
    vec3s up = into_axes(&tile->state.rotation, surface.normal);
    for (int i = 0; i < 3; i++) {
        float side = copysignf(1.0f, outward.raw[i]);
        vec3s beyond_face = point_in_core;
        beyond_face.raw[i] = side * (tile->shape.half_size.raw[i] + seam);
        bool leans = side * outward.raw[i] > glm_max(side * up.raw[i], 0.0f) + HK_PARALLEL_SINE;
        if (leans && side * point.raw[i] >= core.raw[i] &&
            contains(cover, local_to_world(&tile->state, beyond_face)))
            return true;
    }
    return false;
}

/* True if the fixed body of `other` covers every point of `manifold`. */
static bool covers(const Contacts *contacts, const Manifold *other, const Manifold *manifold)
{
    const Body *cover = fixed_body_of(other);
    if (!shape_type(&cover->shape)->support_face)
        return false;
    HkPlane surface = support_face(cover, outward_normal(other, &points_of(contacts, other)->contact));

    const Row *points = points_of(contacts, manifold);
    for (int i = 0; i < manifold->point_count; i++) {
        const HkContact *contact = &points[i].contact;
        /* A body that is stuck deep in the floor needs all of its contacts to get out. */
        bool is_stuck =
            contact->depth > glm_max(CONTACT_MARGIN * length_scale(manifold->size), seam_width(manifold));
        if (is_stuck || rises_above(surface, manifold, contact) ||
            !leans_into(cover, surface, manifold, contact))
            return false;
    }
    return true;
}

static bool is_hidden(const Contacts *contacts, const SeamEntry *entries, const Manifold *manifold)
{
    if (!is_tile(fixed_body_of(manifold)))
        return false;
    for (int i = free_body_of(manifold)->seams.first_manifold; i >= 0; i = entries[i].next) {
        const Manifold *other = &contacts->manifolds.items[i];
        if (other == manifold || !covers(contacts, other, manifold))
            continue;
        /* If two tiles cover each other's contacts, one of them must stay to carry the load. */
        if (!entries[i].hidden || !covers(contacts, manifold, other))
            return true;
    }
    return false;
}

/* Gives each body a linked list of its manifolds with fixed bodies. Returns whether any body has several. */
static bool list_fixed_manifolds(const HkWorld *world, SeamEntry *entries)
{
    for (int i = 0; i < world->moving.count; i++)
        world->moving.items[i]->seams.first_manifold = -1;
    bool several = false;
    for (int i = 0; i < world->contacts.manifolds.count; i++) {
        const Manifold *manifold = &world->contacts.manifolds.items[i];
        entries[i] = (SeamEntry){.next = -1};
        if (manifold->a->fixed || manifold->b->fixed) {
            BodySeams *list = &free_body_of(manifold)->seams;
            entries[i].next = list->first_manifold;
            list->first_manifold = i;
            several |= entries[i].next >= 0;
        }
    }
    return several;
}

/* s, the time until the body reaches the tile. It is 0 if it is there already, and infinite if it is not
 * approaching. */
static float time_to_reach(const Contacts *contacts, const Manifold *manifold)
{
    const Row *points = points_of(contacts, manifold);
    float time = INFINITY;
    for (int i = 0; i < manifold->point_count; i++) {
        float speed =
            -separating_speed(&points[i], manifold->linear_only, &manifold->a->state, &manifold->b->state);
        if (points[i].contact.depth > -TOUCHING_GAP * length_scale(manifold->size))
            return 0.0f;
        if (speed > 0.0f)
            time = glm_min(time, -points[i].contact.depth / speed);
    }
    return time;
}

/* A body that meets several facets of a curved track in one substep is turned all at once. That costs more
 * speed than the same turn in stages. Returns the time at which it meets this manifold's facet, if it meets
 * another one first. */
static float time_of_second_facet(const Contacts *contacts, const SeamEntry *entries,
                                  const Manifold *manifold)
{
    float time = time_to_reach(contacts, manifold);
    for (int i = free_body_of(manifold)->seams.first_manifold; time > 0.0f && i >= 0; i = entries[i].next) {
        const Manifold *other = &contacts->manifolds.items[i];
        float earlier = is_tile(fixed_body_of(other)) ? time_to_reach(contacts, other) : 0.0f;
        if (!(earlier > 0.0f && earlier < time))
            continue;
        vec3s up = outward_normal(other, &points_of(contacts, other)->contact);
        float bend = glms_vec3_distance(support_face(fixed_body_of(manifold), up).normal,
                                        support_face(fixed_body_of(other), up).normal);
        if (bend > HK_PARALLEL_SINE && bend < MAX_FACET_BEND)
            return time;
    }
    return INFINITY;
}

void hk_smooth_seams(HkWorld *world)
{
    world->seams.longest_substep = INFINITY;
    Contacts *contacts = &world->contacts;
    if (!world->seams.any_tiles || contacts->manifolds.count == 0)
        return;
    if (!ARRAY_RESERVE(world->seams.entries, contacts->manifolds.count))
        world->out_of_memory = true;
    SeamEntry *entries = world->seams.entries.items;
    if (world->out_of_memory || !list_fixed_manifolds(world, entries))
        return;

    Manifold *manifolds = contacts->manifolds.items;
    for (int i = 0; i < contacts->manifolds.count; i++)
        entries[i].hidden = is_hidden(contacts, entries, &manifolds[i]);

    for (int i = 0; i < contacts->manifolds.count; i++) {
        if (is_tile(fixed_body_of(&manifolds[i])))
            world->seams.longest_substep =
                glm_min(world->seams.longest_substep, time_of_second_facet(contacts, entries, &manifolds[i]));
    }

    int kept = 0;
    for (int i = 0; i < contacts->manifolds.count; i++) {
        if (entries[i].hidden)
            cache_of(world, &manifolds[i])->point_count = 0;
        else
            manifolds[kept++] = manifolds[i];
    }
    contacts->manifolds.count = kept;
}
