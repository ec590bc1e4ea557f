/* Phase 2, afterwards: a floor or a wall that is built of fixed boxes is as smooth as a single one.
 *
 * A collision hook sees two bodies at a time. To it, a crate that slides toward a seam is about to hit the
 * side of the next tile, though the tile before covers that side. Such contacts are dropped here. */
#include "physics/manifolds.h"
#include "physics/phases.h"

static Body *fixed_body_of(const Manifold *manifold)
{
    return manifold->a->fixed ? manifold->a : manifold->b;
}

static Body *free_body_of(const Manifold *manifold)
{
    return manifold->a->fixed ? manifold->b : manifold->a;
}

/* From the fixed body toward the free one. */
static vec3s outward_normal(const Manifold *manifold, const HkContact *contact)
{
    return manifold->a->fixed ? contact->normal : glms_vec3_negate(contact->normal);
}

static bool fills(const Body *body, vec3s place)
{
    if (body->shape.kind == HK_BOX)
        return box_holds(body, place);
    HkPlane plane = plane_of(body);
    return distance_along(plane.point, place, plane.normal) <= 0.0f;
}

/* The face of a box or a plane that looks most nearly in `direction`. */
static HkPlane face_toward(const Body *body, vec3s direction)
{
    if (body->shape.kind == HK_PLANE)
        return plane_of(body);
    const mat3s *axes = &body->state.rotation;
    vec3s own = into_axes(axes, direction);
    int across = largest_axis(own);
    vec3s normal = glms_vec3_scale(axes->col[across], copysignf(1.0f, own.raw[across]));
    return (HkPlane){add_scaled(body->state.position, normal, body->shape.half_size.raw[across]), normal};
}

/* A box that is tilted against a surface, or rises above it, makes a corner with it and not a seam. */
static bool is_level_with(const Body *box, HkPlane surface)
{
    HkPlane face = face_toward(box, surface.normal);
    return glms_vec3_distance(face.normal, surface.normal) < HK_PARALLEL_SINE &&
           distance_along(surface.point, face.point, surface.normal) < SEAM_WIDTH;
}

/* Whether `cover` lies against the face of the fixed box on which a contact is. On an edge or a corner, any
 * of the faces counts toward which the normal leans. */
static bool covers_contact(const Body *cover, const Manifold *manifold, const HkContact *contact)
{
    const Body *box = fixed_body_of(manifold);
    vec3s place = world_to_local(&box->state, box == manifold->a ? contact->point_a : contact->point_b);
    vec3s core = glms_vec3_maxv(glms_vec3_subs(box->shape.half_size, SEAM_WIDTH), glms_vec3_zero());
    vec3s within = glms_vec3_minv(glms_vec3_maxv(place, glms_vec3_negate(core)), core);
    vec3s outward = into_axes(&box->state.rotation, outward_normal(manifold, contact));
    for (int i = 0; i < 3; i++) {
        float side = copysignf(1.0f, outward.raw[i]);
        vec3s beyond_face = within;
        beyond_face.raw[i] = side * (box->shape.half_size.raw[i] + SEAM_WIDTH);
        bool on_face = side * outward.raw[i] > HK_PARALLEL_SINE && side * place.raw[i] >= core.raw[i];
        if (on_face && fills(cover, local_to_world(&box->state, beyond_face)))
            return true;
    }
    return false;
}

/* Whether the fixed body of `other` covers all the points of a manifold. */
static bool covers(const HkWorld *world, const Manifold *other, const Manifold *manifold)
{
    const Body *cover = fixed_body_of(other);
    vec3s up = outward_normal(other, &points_of(world, other)->contact);
    if (cover->shape.kind == HK_SPHERE || !is_level_with(fixed_body_of(manifold), face_toward(cover, up)))
        return false;

    const Point *points = points_of(world, manifold);
    for (int i = 0; i < manifold->point_count; i++) {
        /* A body that is stuck deep in the floor needs every contact to get out. */
        if (points[i].contact.depth > CONTACT_MARGIN || !covers_contact(cover, manifold, &points[i].contact))
            return false;
    }
    return true;
}

static bool is_in_seam(const HkWorld *world, const Manifold *manifold)
{
    const Body *box = fixed_body_of(manifold);
    if (!box->fixed || box->shape.kind != HK_BOX)
        return false;
    for (int i = free_body_of(manifold)->first_on_fixed; i >= 0;
         i = world->manifolds.items[i].next_on_fixed) {
        const Manifold *other = &world->manifolds.items[i];
        if (other == manifold || !covers(world, other, manifold))
            continue;
        /* Where two tiles cover each other's contact, one of them must still carry the load. */
        if (!other->in_seam || !covers(world, manifold, other))
            return true;
    }
    return false;
}

/* Chains together each body's manifolds with fixed bodies. Returns whether any body has several. */
static bool chain_manifolds(HkWorld *world)
{
    for (int i = 0; i < world->moving.count; i++)
        world->moving.items[i]->first_on_fixed = -1;
    bool several = false;
    for (int i = 0; i < world->manifolds.count; i++) {
        Manifold *manifold = &world->manifolds.items[i];
        if (fixed_body_of(manifold)->fixed) {
            manifold->next_on_fixed = free_body_of(manifold)->first_on_fixed;
            free_body_of(manifold)->first_on_fixed = i;
            several |= manifold->next_on_fixed >= 0;
        }
    }
    return several;
}

void hk_smooth_seams(HkWorld *world)
{
    if (!world->had_fixed_box || world->out_of_memory || !chain_manifolds(world))
        return;
    Manifold *manifolds = world->manifolds.items;
    for (int i = 0; i < world->manifolds.count; i++)
        manifolds[i].in_seam = is_in_seam(world, &manifolds[i]);

    int kept = 0;
    for (int i = 0; i < world->manifolds.count; i++) {
        if (manifolds[i].in_seam)
            forget_contact(manifolds[i].pair);
        else
            manifolds[kept++] = manifolds[i];
    }
    world->manifolds.count = kept;
}
