/* Part of phase 2: makes a floor or a wall that is built from fixed boxes as smooth as a single box.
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

/* A tile that is tilted against a surface, or rises above it, forms a real corner and not a seam. */
static bool is_level_with(const Body *tile, HkPlane surface)
{
    HkPlane face = support_face(tile, surface.normal);
    return glms_vec3_distance(face.normal, surface.normal) < HK_PARALLEL_SINE &&
           distance_along(surface.point, face.point, surface.normal) < SEAM_WIDTH;
}

/* True if `cover` lies against the face of the tile that the contact is on. It tests a point just outside
 * that face. For a contact on an edge or a corner, it tries each face that the normal leans toward. */
static bool covers_contact(const Body *cover, const Manifold *manifold, const HkContact *contact)
{
    const Body *tile = fixed_body_of(manifold);
    vec3s point = world_to_local(&tile->state, tile == manifold->a ? contact->point_a : contact->point_b);
    /* The core is the tile shrunk by SEAM_WIDTH on every side. A point outside it counts as on a face. */
    vec3s core = glms_vec3_maxv(glms_vec3_subs(tile->shape.half_size, SEAM_WIDTH), glms_vec3_zero());
    vec3s point_in_core = glms_vec3_minv(glms_vec3_maxv(point, glms_vec3_negate(core)), core);
    vec3s outward = into_axes(&tile->state.rotation, outward_normal(manifold, contact));
    for (int i = 0; i < 3; i++) {
        float side = copysignf(1.0f, outward.raw[i]);
        vec3s beyond_face = point_in_core;
        beyond_face.raw[i] = side * (tile->shape.half_size.raw[i] + SEAM_WIDTH);
        bool on_face = side * outward.raw[i] > HK_PARALLEL_SINE && side * point.raw[i] >= core.raw[i];
        if (on_face && contains(cover, local_to_world(&tile->state, beyond_face)))
            return true;
    }
    return false;
}

/* True if the fixed body of `other` covers every point of `manifold`. */
static bool covers(const Contacts *contacts, const Manifold *other, const Manifold *manifold)
{
    const Body *cover = fixed_body_of(other);
    bool has_flat_faces = shape_type(&cover->shape)->support_face != NULL;
    vec3s up = outward_normal(other, &points_of(contacts, other)->contact);
    if (!has_flat_faces || !is_level_with(fixed_body_of(manifold), support_face(cover, up)))
        return false;

    const Row *points = points_of(contacts, manifold);
    for (int i = 0; i < manifold->point_count; i++) {
        /* A body that is stuck deep in the floor needs all of its contacts to get out. */
        if (points[i].contact.depth > CONTACT_MARGIN || !covers_contact(cover, manifold, &points[i].contact))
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

void hk_smooth_seams(HkWorld *world)
{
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

    int kept = 0;
    for (int i = 0; i < contacts->manifolds.count; i++) {
        if (entries[i].hidden)
            clear_contact_cache(manifolds[i].cache);
        else
            manifolds[kept++] = manifolds[i];
    }
    contacts->manifolds.count = kept;
}
