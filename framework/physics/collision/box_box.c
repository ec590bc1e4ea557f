/* Box against box, by the separating axis test (SAT).
 *
 * Two boxes are apart exactly when their projections onto one of fifteen axes do not overlap. The hooks
 * supply those axes and the overlap on each. This file picks the axis with the least overlap and turns it
 * into contact points: by clipping one face against another, or by finding where two edges cross. */
#include "physics/collision/shape_pairs.h"

enum {
    FIRST_FACE_OF_B = 3,
    FIRST_EDGE_AXIS = 6,
    AXIS_COUNT = 15,
    MAX_CORNERS = 8
};

/* Directions count as nearly parallel if the cosine of the angle between them is at least this. */
#define NEARLY_PARALLEL 0.995f

typedef struct SeparatingAxis {
    int index; /* as the separating_axis hook numbers them, or -1 for none */
    HkOverlap overlap;
} SeparatingAxis;

typedef struct Polygon {
    int count;
    vec3s corners[MAX_CORNERS]; /* a face has four, and each of four cuts can add one */
} Polygon;

/* m, added to an axis's overlap when comparing, so that near ties always go the same way. */
static float bias(int index)
{
    if (index >= FIRST_EDGE_AXIS)
        return FACE_PREFERENCE;
    return index >= FIRST_FACE_OF_B ? FIRST_BOX_PREFERENCE : 0.0f;
}

/* Its overlap is infinite if there is no such axis, because two edges are parallel. */
ALWAYS_INLINE SeparatingAxis measure_axis(const HkHooks *hooks, const HkBox *a, const HkBox *b, int index)
{
    vec3s direction = hooks->separating_axis(a, b, index);
    if (is_zero(direction))
        return (SeparatingAxis){index, {.depth = INFINITY}};
    return (SeparatingAxis){index, hooks->overlap_on_axis(a, b, direction)};
}

/* Finds the axis with the least overlap among the first `count`, or any one that shows a gap wider than the
 * margin. */
static SeparatingAxis shallowest_axis(const HkHooks *hooks, const HkBox *a, const HkBox *b,
                                      const CollisionQuery *query, int count)
{
    SeparatingAxis best = {.index = -1};
    float least = INFINITY;
    for (int index = 0; index < count; index++) {
        SeparatingAxis axis = measure_axis(hooks, a, b, index);
        if (axis.overlap.depth < -query->margin)
            return axis;
        float biased = axis.overlap.depth + bias(index) * query->scale;
        if (biased < least) {
            least = biased;
            best = axis;
        }
    }
    return best;
}

/* The incident face: the one whose outward normal is most nearly opposite to `normal`. */
static Polygon incident_face(const HkBox *box, vec3s normal)
{
    vec3s alignment = into_axes(&box->rotation, normal);
    int face_axis = largest_axis(alignment);
    int second = (face_axis + 1) % 3;
    int third = (face_axis + 2) % 3;
    float to_face = -copysignf(box->half_size.raw[face_axis], alignment.raw[face_axis]);
    vec3s middle = add_scaled(box->centre, box->rotation.col[face_axis], to_face);
    vec3s u = glms_vec3_scale(box->rotation.col[second], box->half_size.raw[second]);
    vec3s v = glms_vec3_scale(box->rotation.col[third], box->half_size.raw[third]);
    vec3s diagonal = glms_vec3_add(u, v);
    vec3s other_diagonal = glms_vec3_sub(u, v);
    return (Polygon){4,
                     {glms_vec3_add(middle, diagonal), glms_vec3_add(middle, other_diagonal),
                      glms_vec3_sub(middle, diagonal), glms_vec3_sub(middle, other_diagonal)}};
}

static void add_corner(Polygon *polygon, vec3s corner)
{
    if (polygon->count < MAX_CORNERS)
        polygon->corners[polygon->count++] = corner;
}

/* Sutherland-Hodgman clipping: cuts off whatever is more than `limit` beyond `origin` along `direction`. */
static void clip(Polygon *polygon, vec3s origin, vec3s direction, float limit)
{
    float beyond[MAX_CORNERS];
    bool any_beyond = false;
    for (int i = 0; i < polygon->count; i++) {
        beyond[i] = distance_along(origin, polygon->corners[i], direction) - limit;
        any_beyond |= beyond[i] > 0.0f;
    }
    if (!any_beyond)
        return;

    const Polygon whole = *polygon;
    polygon->count = 0;
    for (int i = 0; i < whole.count; i++) {
        int next = i + 1 < whole.count ? i + 1 : 0;
        if (beyond[i] <= 0.0f)
            add_corner(polygon, whole.corners[i]);
        if ((beyond[i] <= 0.0f) != (beyond[next] <= 0.0f)) {
            vec3s side = glms_vec3_sub(whole.corners[next], whole.corners[i]);
            add_corner(polygon, add_scaled(whole.corners[i], side, beyond[i] / (beyond[i] - beyond[next])));
        }
    }
}

/* The axis is the normal of a face of one box, the reference face. The contact points are the corners of the
 * other box's incident face, after it has been clipped to the sides of the reference face. */
static void face_contacts(const HkBox *a, const HkBox *b, SeparatingAxis axis, const CollisionQuery *query,
                          HkManifold *found)
{
    bool face_of_a = axis.index < FIRST_FACE_OF_B;
    const HkBox *reference = face_of_a ? a : b;
    int face_axis = axis.index % 3;
    vec3s outward = face_of_a ? axis.overlap.normal : glms_vec3_negate(axis.overlap.normal);

    Polygon polygon = incident_face(face_of_a ? b : a, outward);
    for (int i = 0; i < 3; i++) {
        if (i == face_axis)
            continue;
        /* Without BOX_SKIN, rounding could cut the corners off a box that stands on an identical one. */
        float limit = reference->half_size.raw[i] + BOX_SKIN * query->scale;
        clip(&polygon, reference->centre, reference->rotation.col[i], limit);
        clip(&polygon, reference->centre, glms_vec3_negate(reference->rotation.col[i]), limit);
    }

    for (int i = 0; i < polygon.count; i++) {
        vec3s corner = polygon.corners[i];
        float depth =
            reference->half_size.raw[face_axis] - distance_along(reference->centre, corner, outward);
        if (depth < -query->margin)
            continue;
        vec3s on_face = add_scaled(corner, outward, depth);
        found->contacts[found->count++] = (HkContact){.normal = axis.overlap.normal,
                                                      .point_a = face_of_a ? on_face : corner,
                                                      .point_b = face_of_a ? corner : on_face,
                                                      .depth = depth};
    }
}

/* The axis is at right angles to an edge of each box, so there is one contact, where those edges cross. */
static void edge_contact(const HkHooks *hooks, const HkBox *a, const HkBox *b, SeparatingAxis axis,
                         HkManifold *found)
{
    int edges = axis.index - FIRST_EDGE_AXIS;
    HkEdge edge_a = hooks->furthest_edge(a, edges / 3, axis.overlap.normal);
    HkEdge edge_b = hooks->furthest_edge(b, edges % 3, glms_vec3_negate(axis.overlap.normal));
    HkContact contact = {.normal = axis.overlap.normal, .depth = axis.overlap.depth};
    hooks->closest_points_of_edges(&edge_a, &edge_b, &contact);
    found->contacts[found->count++] = contact;
}

static void find_points(const HkHooks *hooks, const HkBox *a, const HkBox *b, SeparatingAxis axis,
                        CollisionQuery *query, HkManifold *found)
{
    found->count = 0;
    query->separating_axis = axis.index;
    query->overlap = (HkOverlap){0};
    if (axis.index < 0 || axis.overlap.depth < -query->margin)
        return;
    query->overlap = axis.overlap;
    if (axis.index >= FIRST_EDGE_AXIS)
        edge_contact(hooks, a, b, axis, found);
    else
        face_contacts(a, b, axis, query, found);
}

/* Two points that are as far apart as the boxes are along an axis prove that no axis shows a wider gap. */
static bool points_confirm_axis(const HkManifold *found, const CollisionQuery *query)
{
    float tolerance = FIRST_BOX_PREFERENCE * query->scale;
    for (int i = 0; i < found->count; i++) {
        const HkContact *contact = &found->contacts[i];
        vec3s across = add_scaled(contact->point_b, query->overlap.normal, query->overlap.depth);
        if (glms_vec3_distance2(across, contact->point_a) < tolerance * tolerance)
            return true;
    }
    return false;
}

/* Boxes move little in one substep, so the axis that was best is nearly always still good enough. Trying it
 * first saves measuring the other fourteen. Returns whether it was good enough. */
static bool try_last_axis(const HkHooks *hooks, const HkBox *a, const HkBox *b, CollisionQuery *query,
                          HkManifold *found)
{
    SeparatingAxis axis = measure_axis(hooks, a, b, query->separating_axis);
    float depth = axis.overlap.depth;
    if (!(depth < ALLOWED_ANGULAR_DEPTH * query->scale))
        return false;
    find_points(hooks, a, b, axis, query, found);
    if (depth < -query->margin)
        return true;
    if (!points_confirm_axis(found, query))
        return false;
    if (axis.index < FIRST_EDGE_AXIS)
        return true;
    /* Two edges give only one point, so a face should take over as soon as it is nearly as good. */
    if (glms_vec3_norm_inf(into_axes(&a->rotation, axis.overlap.normal)) < NEARLY_PARALLEL &&
        glms_vec3_norm_inf(into_axes(&b->rotation, axis.overlap.normal)) < NEARLY_PARALLEL)
        return true;
    return shallowest_axis(hooks, a, b, query, FIRST_EDGE_AXIS).overlap.depth >
           depth + FACE_PREFERENCE * query->scale;
}

/* A limb that lies across the edge of a stair touches it along a line. But the slightest roll makes two edges
 * the best axis, which gives only one end of that line. The limb would rock from end to end, and with its
 * joints pushing it back, it might never come to rest. So the face that nearly lies flat is clipped instead.
 */
static void widen_edge_contact(const HkBox *a, const HkBox *b, const CollisionQuery *query, HkManifold *found)
{
    vec3s in_a = into_axes(&a->rotation, query->overlap.normal);
    vec3s in_b = into_axes(&b->rotation, query->overlap.normal);
    bool face_of_a = glms_vec3_norm_inf(in_a) >= glms_vec3_norm_inf(in_b);
    vec3s alignment = face_of_a ? in_a : in_b;
    int index = largest_axis(alignment);
    if (!(fabsf(alignment.raw[index]) >= NEARLY_PARALLEL))
        return;

    vec3s normal =
        glms_vec3_scale((face_of_a ? a : b)->rotation.col[index], copysignf(1.0f, alignment.raw[index]));
    SeparatingAxis face = {face_of_a ? index : FIRST_FACE_OF_B + index, {normal, query->overlap.depth}};
    found->count = 0;
    face_contacts(a, b, face, query, found);
    if (found->count == 0)
        found->count = 1; /* the edges' contact is still there */
}

void hk_collide_boxes(const HkHooks *hooks, const HkBox *a, const HkBox *b, CollisionQuery *query,
                      HkManifold *found)
{
    if (query->separating_axis < 0 || !try_last_axis(hooks, a, b, query, found))
        find_points(hooks, a, b, shallowest_axis(hooks, a, b, query, AXIS_COUNT), query, found);
    if (query->jointed && query->separating_axis >= FIRST_EDGE_AXIS && found->count > 0)
        widen_edge_contact(a, b, query, found);
}
