/* Box against box, by the separating axis test (SAT).
 *
 * Two boxes are apart exactly when their projections onto one of fifteen axes do not overlap. The hooks
 * supply those axes and the overlap on each. This file picks the axis with the least overlap and turns it
 * into contact points: by clipping one face against another, or by finding where two edges cross. */
#include "physics/collision/shape_pairs.h"
#include "physics/tuning.h"

enum {
    FIRST_FACE_OF_B = 3,
    FIRST_EDGE_AXIS = 6,
    AXIS_COUNT = 15,
    MAX_CORNERS = 8
};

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

/* Finds the axis with the least overlap. There is none if any axis shows a gap wider than the margin. */
static SeparatingAxis shallowest_axis(const HkHooks *hooks, const HkBox *a, const HkBox *b, float margin)
{
    SeparatingAxis best = {.index = -1};
    float least = INFINITY;
    for (int index = 0; index < AXIS_COUNT; index++) {
        vec3s direction = hooks->separating_axis(a, b, index);
        if (is_zero(direction))
            continue;
        HkOverlap overlap = hooks->overlap_on_axis(a, b, direction);
        if (overlap.depth < -margin)
            return (SeparatingAxis){.index = -1};
        if (overlap.depth + bias(index) < least) {
            least = overlap.depth + bias(index);
            best = (SeparatingAxis){index, overlap};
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
static void face_contacts(const HkBox *a, const HkBox *b, SeparatingAxis axis, float margin,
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
        float limit = reference->half_size.raw[i] + BOX_SKIN;
        clip(&polygon, reference->centre, reference->rotation.col[i], limit);
        clip(&polygon, reference->centre, glms_vec3_negate(reference->rotation.col[i]), limit);
    }

    for (int i = 0; i < polygon.count; i++) {
        vec3s corner = polygon.corners[i];
        float depth =
            reference->half_size.raw[face_axis] - distance_along(reference->centre, corner, outward);
        if (depth < -margin)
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

void hk_collide_boxes(const HkHooks *hooks, const HkBox *a, const HkBox *b, float margin, HkManifold *found)
{
    found->count = 0;
    SeparatingAxis axis = shallowest_axis(hooks, a, b, margin);
    if (axis.index >= FIRST_EDGE_AXIS)
        edge_contact(hooks, a, b, axis, found);
    else if (axis.index >= 0)
        face_contacts(a, b, axis, margin, found);
}
