/* Turns the single contact that GJK finds into a manifold on which a body can rest.
 *
 * If the normal is close to that of a face, that face is the reference face, as in box_box.c. The other
 * shape's incident face is clipped to the sides of the reference face, and what is left gives the points. Two
 * edges that lie along each other are clipped in the same way. Anything else touches at one point. */
#include "physics/collision/convex/convex.h"

enum {
    MAX_CORNERS = 2 * HK_MAX_HULL_POINTS /* those of a face, and one more for each side that cuts it */
};

/* The part of a shape that is turned toward some direction: the most level edge at its support point, and the
 * more level of that edge's two faces. On a round shape, the edge is a line along the side, or a point. */
typedef struct Front {
    const Convex *convex;
    vec3s ends[2];        /* m, of the edge, in the shape's own coordinates */
    float steepness;      /* the squared sine of the edge's slope */
    const HalfEdge *face; /* the edge's half that belongs to the face; NULL on a round shape */
    float alignment;      /* the cosine between the face's normal and the direction; -1 if there is no face */
} Front;

/* A polygon, a segment or a point. */
typedef struct Outline {
    int count;
    vec3s corners[MAX_CORNERS];
} Outline;

/* The cosine of a small angle. */
static float cosine_of(float angle)
{
    return 1.0f - 0.5f * angle * angle;
}

/* `end` is one end of a line that runs along the shape's own y. */
static Front round_front(const Convex *convex, vec3s end, vec3s up)
{
    Front front = {convex, {end, end}, convex->kind == HK_SPHERE ? 1.0f : up.y * up.y, NULL, -1.0f};
    front.ends[1].y = -end.y;
    return front;
}

static Front front_at_edge(const Convex *convex, const HalfEdge *edge)
{
    vec3s end = own_corner(convex, convex->polytope->edges[edge->next].corner);
    return (Front){.convex = convex, .ends = {own_corner(convex, edge->corner), end}, .face = edge};
}

/* `corner` is the shape's support point in that direction. */
static Front front_of(const Convex *convex, int corner, vec3s direction)
{
    const Polytope *polytope = convex->polytope;
    vec3s up = into_axes(&convex->rotation, direction);
    if (!polytope)
        return round_front(convex, convex->half_size, up);
    if (convex->rim_radius > 0.0f && fabsf(up.y) < cosine_of(FLAT_ANGLE))
        return round_front(convex, slide_along_rim(convex, own_corner(convex, corner), up), up);

    const HalfEdge *first = &polytope->edges[polytope->corner_edges[corner]];
    const HalfEdge *level = first;
    float least_steepness = INFINITY;
    const HalfEdge *edge = first;
    do {
        vec3s along = edge_vector(convex, edge);
        float steepness = glm_pow2(glms_vec3_dot(along, up)) / glms_vec3_norm2(along);
        if (steepness < least_steepness) {
            least_steepness = steepness;
            level = edge;
        }
        edge = &polytope->edges[polytope->edges[edge->twin].next];
    } while (edge != first);

    const HalfEdge *twin = &polytope->edges[level->twin];
    float left = glms_vec3_dot(polytope->faces[level->face].normal, up);
    float right = glms_vec3_dot(polytope->faces[twin->face].normal, up);
    Front front = front_at_edge(convex, left >= right ? level : twin);
    front.steepness = least_steepness;
    front.alignment = glm_max(left, right);
    return front;
}

static vec3s own_normal(const Front *front)
{
    return front->convex->polytope->faces[front->face->face].normal;
}

/* Length 1, in world axes. */
static vec3s edge_direction(const Front *front)
{
    vec3s own = glms_vec3_normalize(glms_vec3_sub(front->ends[1], front->ends[0]));
    return glms_mat3_mulv(front->convex->rotation, own);
}

/* Lists the corners of the front in the shape's own coordinates, starting with the two of its edge. */
static void find_outline(const Front *front, Outline *outline)
{
    outline->corners[0] = front->ends[0];
    outline->corners[1] = front->ends[1];
    outline->count = 2;
    if (!front->face)
        return;
    const HalfEdge *edges = front->convex->polytope->edges;
    for (const HalfEdge *edge = &edges[edges[front->face->next].next]; edge != front->face;
         edge = &edges[edge->next])
        outline->corners[outline->count++] = own_corner(front->convex, edge->corner);
}

/* ---- Clipping ---- */

/* The same, in the own coordinates of the shape that it will be clipped to. */
static void find_incident_outline(const Front *incident, const Convex *reference, Outline *outline)
{
    vec3s apart = glms_vec3_sub(incident->convex->position, reference->position);
    find_outline(incident, outline);
    for (vec3s *corner = outline->corners; corner < outline->corners + outline->count; corner++)
        *corner = into_axes(&reference->rotation,
                            glms_vec3_add(apart, glms_mat3_mulv(incident->convex->rotation, *corner)));
}

/* Sutherland-Hodgman clipping: cuts off whatever lies in front of the plane by more than `skin` (m). */
static void cut_outline(Outline *outline, HkPlane plane, float skin)
{
    vec3s whole[MAX_CORNERS];
    float heights[MAX_CORNERS];
    int count = outline->count;
    for (int i = 0; i < count; i++) {
        whole[i] = outline->corners[i];
        heights[i] = distance_along(plane.point, whole[i], plane.normal) - skin;
    }
    outline->count = 0;
    for (int last = count - 1, i = 0; i < count && outline->count + 2 <= MAX_CORNERS; last = i++) {
        if ((heights[last] <= 0.0f) != (heights[i] <= 0.0f))
            outline->corners[outline->count++] =
                glms_vec3_lerp(whole[last], whole[i], heights[last] / (heights[last] - heights[i]));
        if (heights[i] <= 0.0f)
            outline->corners[outline->count++] = whole[i];
    }
}

static void clip_to_face(Outline *outline, const Front *reference, float skin)
{
    const Convex *convex = reference->convex;
    const HalfEdge *edge = reference->face;
    do {
        vec3s outward =
            glms_vec3_normalize(glms_vec3_cross(edge_vector(convex, edge), own_normal(reference)));
        cut_outline(outline, (HkPlane){own_corner(convex, edge->corner), outward}, skin);
        edge = &convex->polytope->edges[edge->next];
    } while (edge != reference->face);
}

/* Keeps only the outline's first edge, and of that only what lies beside the reference edge. */
static void clip_to_edge(Outline *outline, const Front *reference)
{
    vec3s along = glms_vec3_sub(reference->ends[1], reference->ends[0]);
    outline->count = 2;
    cut_outline(outline, (HkPlane){reference->ends[0], glms_vec3_negate(along)}, 0.0f);
    cut_outline(outline, (HkPlane){reference->ends[1], along}, 0.0f);
}

/* ---- Contacts ---- */

/* Makes a contact along `normal` of each corner of the outline that is within the margin of the reference
 * shape's surface, which faces `up` in that shape's own axes. Returns how many. */
static int measure_outline(const ConvexPair *pair, const Outline *outline, const Front *reference, vec3s up,
                           vec3s normal, HkContact *found)
{
    const Convex *convex = reference->convex;
    float radius = pair->a.radius + pair->b.radius;
    int count = 0;
    for (int i = 0; i < outline->count; i++) {
        float depth = radius - distance_along(reference->ends[0], outline->corners[i], up);
        if (!(depth >= -pair->margin))
            continue;
        vec3s corner = glms_vec3_add(convex->position, glms_mat3_mulv(convex->rotation, outline->corners[i]));
        vec3s point_b = add_scaled(corner, normal, convex == &pair->a ? -radius : radius - depth);
        found[count++] = (HkContact){.normal = normal,
                                     .point_a = add_scaled(point_b, normal, depth),
                                     .point_b = point_b,
                                     .depth = depth};
    }
    return count;
}

static int face_against_front(const ConvexPair *pair, const Front *reference, const Front *incident,
                              vec3s normal, HkContact *found)
{
    Outline outline;
    find_incident_outline(incident, reference->convex, &outline);
    /* Without a skin, rounding could cut the corners off a hull that stands on an identical one. */
    clip_to_face(&outline, reference, BOX_SKIN * pair->scale);
    return measure_outline(pair, &outline, reference, own_normal(reference), normal, found);
}

static int edge_against_edge(const ConvexPair *pair, const Front *a, const Front *b, vec3s normal,
                             HkContact *found)
{
    if (!(fabsf(glms_vec3_dot(edge_direction(a), edge_direction(b))) > cosine_of(FLAT_ANGLE)))
        return 0;
    Outline outline;
    find_incident_outline(b, &pair->a, &outline);
    clip_to_edge(&outline, a);
    return measure_outline(pair, &outline, a, into_axes(&pair->a.rotation, normal), normal, found);
}

/* Shape a must be a polytope. */
int hk_spread_contact(const ConvexPair *pair, const SimplexCache *cache, HkContact nearest,
                      HkContact *contacts)
{
    contacts[0] = nearest;
    if (pair->b.kind == HK_SPHERE)
        return 1;
    Front a = front_of(&pair->a, cache->corners_a[0], nearest.normal);
    Front b = front_of(&pair->b, cache->corners_b[0], glms_vec3_negate(nearest.normal));
    if (glm_max(a.steepness, b.steepness) > STEEP_EDGE * STEEP_EDGE)
        return 1;

    /* In a near tie a's face wins, or rounding would keep swapping them. */
    bool is_on_a = a.alignment >= b.alignment * cosine_of(2.0f * SAME_NORMAL_ANGLE);
    const Front *reference = is_on_a ? &a : &b;
    if (reference->alignment > cosine_of(SNAP_ANGLE)) {
        vec3s outward = glms_mat3_mulv(reference->convex->rotation, own_normal(reference));
        nearest.normal = is_on_a ? outward : glms_vec3_negate(outward);
    }
    HkContact found[MAX_CORNERS + 1];
    int count = reference->alignment > cosine_of(FLAT_ANGLE)
                    ? face_against_front(pair, reference, is_on_a ? &b : &a, nearest.normal, found)
                    : edge_against_edge(pair, &a, &b, nearest.normal, found);
    if (count == 0 ||
        found[deepest_contact(found, count)].depth < nearest.depth - DEPTH_TOLERANCE * pair->scale)
        found[count++] = nearest;
    return hk_choose_points(found, count, pair->scale, contacts);
}

/* The front of a shape that lies on a surface with this normal. */
static Front underside_of(const HkConvexHooks *hooks, const Convex *convex, vec3s normal)
{
    vec3s down = glms_vec3_negate(normal);
    return front_of(convex, support_of(hooks, convex, down).index, down);
}

int hk_contacts_on_first_face(const ConvexPair *pair, HkContact *contacts)
{
    const Polytope *polytope = pair->a.polytope;
    Front reference = front_at_edge(&pair->a, &polytope->edges[polytope->faces[0].edge]);
    vec3s normal = glms_mat3_mulv(pair->a.rotation, own_normal(&reference));
    Front incident = underside_of(pair->hooks, &pair->b, normal);
    HkContact found[MAX_CORNERS];
    int count = face_against_front(pair, &reference, &incident, normal, found);
    return hk_choose_points(found, count, pair->scale, contacts);
}

int hk_collide_plane_hull(const HkHooks *hooks, CollisionQuery *query, HkContact *contacts)
{
    (void)hooks;
    HkPlane plane = world_plane(query->shape_a, query->a);
    Convex hull = convex_of(query->shape_b, query->b);
    if (distance_along(plane.point, hull.position, plane.normal) > hull.extent + query->margin)
        return 0;

    Front incident = underside_of(query->convex_hooks, &hull, plane.normal);
    Outline outline;
    find_outline(&incident, &outline);
    HkContact found[HK_MAX_HULL_POINTS];
    int count = 0;
    for (int i = 0; i < outline.count; i++) {
        found[count] = contact_with_plane(plane, &hull, glms_mat3_mulv(hull.rotation, outline.corners[i]));
        count += found[count].depth >= -query->margin;
    }
    return hk_choose_points(found, count, query->scale, contacts);
}

int hk_collide_convex(const HkHooks *hooks, CollisionQuery *query, HkContact *contacts)
{
    (void)hooks;
    ConvexPair pair = {query->convex_hooks, convex_of(query->shape_a, query->a),
                       convex_of(query->shape_b, query->b), query->margin, query->scale};
    HkContact nearest;
    if (!hk_find_nearest(&pair, query->simplex, &nearest))
        return 0;
    return hk_spread_contact(&pair, query->simplex, nearest, contacts);
}
