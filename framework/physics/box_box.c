/* Box against box. The hooks supply the fifteen axes and the overlap on each; this file picks the axis of
 * least overlap and turns it into contact points: by clipping faces, or where two edges cross. */
#include "physics/manifolds.h"

enum {
    FIRST_FACE_OF_B = 3,
    FIRST_EDGE_AXIS = 6,
    AXIS_COUNT = 15,
    MOST_CORNERS = 8
};

typedef struct Axis {
    int index; /* as separating_axis counts them; -1 for none */
    HkOverlap overlap;
} Axis;

typedef struct Polygon {
    int count;
    vec3s corners[MOST_CORNERS]; /* four, and at most one more for each of four cuts */
} Polygon;

static float handicap(int index)
{
    if (index >= FIRST_EDGE_AXIS)
        return FACE_PREFERENCE;
    return index >= FIRST_FACE_OF_B ? FIRST_BOX_PREFERENCE : 0.0f;
}

/* The axis of least overlap; or none, where one axis shows a gap wider than the margin. */
static Axis shallowest_axis(const HkHooks *hooks, const HkBox *a, const HkBox *b, float margin)
{
    Axis best = {.index = -1};
    float least = INFINITY;
    for (int index = 0; index < AXIS_COUNT; index++) {
        vec3s direction = hooks->separating_axis(a, b, index);
        if (is_zero(direction))
            continue;
        HkOverlap overlap = hooks->overlap_on_axis(a, b, direction);
        if (overlap.depth < -margin)
            return (Axis){.index = -1};
        if (overlap.depth + handicap(index) < least) {
            least = overlap.depth + handicap(index);
            best = (Axis){index, overlap};
        }
    }
    return best;
}

/* The face of a box whose outward normal is most opposed to `normal`. */
static Polygon facing_face(const HkBox *box, vec3s normal)
{
    vec3s alignment = into_axes(&box->rotation, normal);
    int across = largest_axis(alignment);
    int second = (across + 1) % 3;
    int third = (across + 2) % 3;
    float to_face = -copysignf(box->half_size.raw[across], alignment.raw[across]);
    vec3s middle = add_scaled(box->centre, box->rotation.col[across], to_face);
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
    if (polygon->count < MOST_CORNERS)
        polygon->corners[polygon->count++] = corner;
}

/* Cuts off what lies further than `limit` from `origin` along `direction` (Sutherland and Hodgman). */
static void clip(Polygon *polygon, vec3s origin, vec3s direction, float limit)
{
    float beyond[MOST_CORNERS];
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

/* One box offers a face. The contacts are the corners of the other's nearest face, cut to fit over it. */
static void face_contacts(const HkBox *a, const HkBox *b, Axis axis, float margin, HkManifold *found)
{
    bool face_of_a = axis.index < FIRST_FACE_OF_B;
    const HkBox *base = face_of_a ? a : b;
    int across = axis.index % 3;
    vec3s outward = face_of_a ? axis.overlap.normal : glms_vec3_negate(axis.overlap.normal);

    Polygon polygon = facing_face(face_of_a ? b : a, outward);
    for (int i = 0; i < 3; i++) {
        if (i == across)
            continue;
        /* The skin keeps rounding from cutting the corners off a box that stands on its twin. */
        float limit = base->half_size.raw[i] + BOX_SKIN;
        clip(&polygon, base->centre, base->rotation.col[i], limit);
        clip(&polygon, base->centre, glms_vec3_negate(base->rotation.col[i]), limit);
    }

    for (int i = 0; i < polygon.count; i++) {
        vec3s corner = polygon.corners[i];
        float depth = base->half_size.raw[across] - distance_along(base->centre, corner, outward);
        if (depth < -margin)
            continue;
        vec3s on_face = add_scaled(corner, outward, depth);
        found->contacts[found->count++] = (HkContact){.normal = axis.overlap.normal,
                                                      .point_a = face_of_a ? on_face : corner,
                                                      .point_b = face_of_a ? corner : on_face,
                                                      .depth = depth};
    }
}

static void edge_contact(const HkHooks *hooks, const HkBox *a, const HkBox *b, Axis axis, HkManifold *found)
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
    Axis axis = shallowest_axis(hooks, a, b, margin);
    if (axis.index >= FIRST_EDGE_AXIS)
        edge_contact(hooks, a, b, axis, found);
    else if (axis.index >= 0)
        face_contacts(a, b, axis, margin, found);
}
