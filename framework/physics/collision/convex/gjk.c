/* GJK, the method of Gilbert, Johnson and Keerthi, finds where two convex shapes are nearest to each other.
 *
 * Take every point of a minus every point of b. That set is their Minkowski difference. It is convex too, and
 * its distance from the origin is the distance between the shapes. GJK never builds it. It keeps a simplex of
 * one to four of its vertices, and repeats two things:
 *
 *   1. Find the point of the simplex that is nearest to the origin, and drop the vertices that play no part
 * in it (task 11.4).
 *   2. Add the vertex of the difference that lies furthest toward the origin, as seen from there (task 11.3).
 *
 * It ends when that vertex is no further on than the simplex already is. Bodies move little in a substep, so
 * a search that starts with the last simplex usually ends at once.
 *
 * If the simplex swallows the origin, the shapes overlap, and GJK can say no more. Resting bodies always do
 * overlap a little. So b is first lifted clear along the last normal, and GJK measures from there. Only a
 * deep overlap needs the slower search in penetration.c. */
#include "physics/collision/convex/convex.h"

/* A vertex of the Minkowski difference. */
typedef struct Vertex {
    vec3s point; /* m, the corner of a minus the corner of b */
    vec3s on_a;  /* m, the corner of a, from a's position */
    uint8_t corner_a;
    uint8_t corner_b;
} Vertex;

typedef struct Search {
    const ConvexPair *pair;
    vec3s b_to_a;    /* m, between their positions */
    float tolerance; /* m, what rounding may have done to a vertex */
    vec3s lift;      /* m, how far b has been lifted, which is as if the origin had moved there */
    vec3s normal;    /* length 1, from the simplex toward the origin, and so from a toward b */
    int count;
    Vertex vertices[4]; /* a triangle runs anticlockwise about the normal */
    float weights[4];
} Search;

typedef enum Outcome {
    OUTCOME_APART,
    OUTCOME_OVERLAPPING,
    OUTCOME_NONE /* the gap is wider than the margin, or a hook has given no answer */
} Outcome;

static Vertex vertex_of(const Search *search, Corner a, Corner b)
{
    vec3s point = glms_vec3_add(glms_vec3_sub(a.offset, b.offset), search->b_to_a);
    return (Vertex){point, a.offset, (uint8_t)a.index, (uint8_t)b.index};
}

static Vertex furthest_vertex(const Search *search)
{
    const ConvexPair *pair = search->pair;
    return vertex_of(search, support_of(pair->hooks, &pair->a, search->normal),
                     support_of(pair->hooks, &pair->b, glms_vec3_negate(search->normal)));
}

/* m. For the furthest vertex, this is how far the cores overlap along the normal. */
static float depth_at(const Search *search, const Vertex *vertex)
{
    return glms_vec3_dot(vertex->point, search->normal);
}

static bool proves_wide_gap(const Search *search, const Vertex *furthest)
{
    const ConvexPair *pair = search->pair;
    return !(depth_at(search, furthest) + pair->a.radius + pair->b.radius >= -pair->margin);
}

/* m, from the simplex's first vertex to another. */
static vec3s side_to(const Search *search, int vertex)
{
    return glms_vec3_sub(search->vertices[vertex].point, search->vertices[0].point);
}

/* ---- One iteration ---- */

static HkNearest call_simplex_hook(const Search *search)
{
    const HkConvexHooks *hooks = search->pair->hooks;
    vec3s p[4] = {0};
    for (int i = 0; i < search->count; i++)
        p[i] = glms_vec3_sub(search->vertices[i].point, search->lift);
    switch (search->count) {
    case 2:
        return hooks->gjk_nearest_on_segment(p[0], p[1]);
    case 3:
        return hooks->gjk_nearest_on_triangle(p[0], p[1], p[2]);
    case 4:
        return hooks->gjk_nearest_in_tetrahedron(p[0], p[1], p[2], p[3]);
    default:
        return (HkNearest){p[0], {1.0f}};
    }
}

/* When the nearest point is very close to the origin, rounding spoils its direction. But we know that the
 * normal is at right angles to what is left of the simplex. */
static void aim_at_origin(Search *search, vec3s nearest)
{
    vec3s direction = glms_vec3_negate(nearest);
    if (search->count == 2) {
        direction = glms_vec3_sub(direction, glms_vec3_proj(direction, side_to(search, 1)));
    } else if (search->count == 3) {
        direction = glms_vec3_cross(side_to(search, 1), side_to(search, 2));
        if (glms_vec3_dot(direction, nearest) > 0.0f) {
            Vertex vertex = search->vertices[1];
            float weight = search->weights[1];
            search->vertices[1] = search->vertices[2];
            search->weights[1] = search->weights[2];
            search->vertices[2] = vertex;
            search->weights[2] = weight;
            direction = glms_vec3_negate(direction);
        }
    }
    search->normal = glms_vec3_normalize(direction);
}

/* Keeps only the vertices that make up the simplex's nearest point, and aims the normal from there. */
static Outcome shrink_simplex(Search *search)
{
    HkNearest nearest = call_simplex_hook(search);
    int kept = 0;
    for (int i = 0; i < search->count; i++) {
        if (nearest.weights[i] > 2.0f * FLT_EPSILON) {
            search->vertices[kept] = search->vertices[i];
            search->weights[kept++] = nearest.weights[i];
        }
    }
    search->count = kept;
    if (kept == 0)
        return OUTCOME_NONE;
    if (kept == 4 || glms_vec3_norm2(nearest.point) < 4.0f * search->tolerance * search->tolerance)
        return OUTCOME_OVERLAPPING;
    aim_at_origin(search, nearest.point);
    return OUTCOME_APART;
}

/* ---- The loop ---- */

/* `furthest` is the furthest vertex along the normal that the search starts with. */
static Outcome run_gjk(Search *search, Vertex furthest)
{
    vec3s last_normal = search->normal;
    for (int iteration = 0; iteration < MAX_GJK_ITERATIONS; iteration++) {
        Outcome outcome = shrink_simplex(search);
        if (outcome != OUTCOME_APART)
            return outcome;

        if (!glms_vec3_eqv(search->normal, last_normal))
            furthest = furthest_vertex(search);
        else if (iteration > 0)
            break; /* the last vertex was no help */
        last_normal = search->normal;
        if (proves_wide_gap(search, &furthest))
            return OUTCOME_NONE;

        /* A vertex that is clearly further on cannot make the simplex flat. */
        float progress = depth_at(search, &furthest) - depth_at(search, &search->vertices[0]);
        if (!(progress > search->tolerance) || iteration + 1 == MAX_GJK_ITERATIONS)
            break;
        search->vertices[search->count++] = furthest;
    }
    return OUTCOME_APART;
}

/* Runs GJK with b lifted clear along the normal, unless the cores overlap by more than `max_depth` (m) there.
 * If that finds a better normal, it does so again along that one. */
static Outcome run_lifted(Search *search, float max_depth)
{
    float clearance = LIFTED_GAP * search->pair->scale + 10.0f * search->tolerance;
    for (int lifts = 1;; lifts++) {
        Vertex furthest = furthest_vertex(search);
        if (search->count == 0)
            search->vertices[search->count++] = furthest;
        if (proves_wide_gap(search, &furthest))
            return OUTCOME_NONE;

        float depth = depth_at(search, &furthest);
        bool is_lifted = depth > -clearance && depth < max_depth;
        vec3s direction = search->normal;
        search->lift = glms_vec3_scale(direction, is_lifted ? depth + clearance : 0.0f);
        Outcome outcome = run_gjk(search, furthest);
        if (outcome != OUTCOME_APART || !is_lifted || lifts == MAX_LIFTS ||
            glms_vec3_distance2(direction, search->normal) < SAME_NORMAL_ANGLE * SAME_NORMAL_ANGLE)
            return outcome;
    }
}

/* ---- Starting and finishing ---- */

/* Rebuilds the last simplex where the shapes are now, and sets the normal. Returns false if there was none,
 * or it has become flat. */
static bool recall_simplex(Search *search, const SimplexCache *cache)
{
    const ConvexPair *pair = search->pair;
    search->count = cache->count;
    for (int i = 0; i < cache->count; i++)
        search->vertices[i] = vertex_of(search, corner_of(&pair->a, cache->corners_a[i]),
                                        corner_of(&pair->b, cache->corners_b[i]));

    float least_width = 10.0f * search->tolerance;
    if (cache->count == 3) {
        /* The triangle's normal is still right if the shapes have sunk into each other. */
        vec3s area = glms_vec3_cross(side_to(search, 1), side_to(search, 2));
        float sides_squared = glms_vec3_norm2(side_to(search, 1)) + glms_vec3_norm2(side_to(search, 2));
        search->normal = glms_vec3_normalize(area);
        return glms_vec3_norm2(area) > least_width * least_width * sides_squared;
    }
    if (cache->count == 0 || (cache->count == 2 && !(glms_vec3_norm(side_to(search, 1)) > least_width)))
        return false;
    return shrink_simplex(search) == OUTCOME_APART;
}

static void remember_simplex(const Search *search, SimplexCache *cache)
{
    cache->count = (uint8_t)(search->count < 4 ? search->count : 0);
    for (int i = 0; i < cache->count; i++) {
        cache->corners_a[i] = search->vertices[i].corner_a;
        cache->corners_b[i] = search->vertices[i].corner_b;
    }
}

static void start_afresh(Search *search, vec3s normal)
{
    search->count = 0;
    search->normal = normal;
}

/* The weights that mix the nearest point from the vertices also mix a's point from its corners. */
static HkContact contact_of(const Search *search)
{
    const ConvexPair *pair = search->pair;
    vec3s offset = glms_vec3_scale(search->normal, pair->a.radius);
    for (int i = 0; i < search->count; i++)
        offset = add_scaled(offset, search->vertices[i].on_a, search->weights[i]);
    HkContact contact = {.normal = search->normal,
                         .point_a = glms_vec3_add(pair->a.position, offset),
                         .depth = depth_at(search, &search->vertices[0]) + pair->a.radius + pair->b.radius};
    contact.point_b = add_scaled(contact.point_a, contact.normal, -contact.depth);
    return contact;
}

bool hk_find_nearest(const ConvexPair *pair, SimplexCache *cache, HkContact *nearest)
{
    Search search; /* not zeroed, because this runs for every pair in every substep */
    search.pair = pair;
    search.b_to_a = glms_vec3_sub(pair->a.position, pair->b.position);
    float sizes = pair->a.extent + pair->a.radius + pair->b.extent + pair->b.radius;
    search.tolerance = ROUNDING_FRACTION * (sizes + glms_vec3_norm_inf(search.b_to_a));
    search.lift = glms_vec3_zero();

    Outcome outcome;
    if (recall_simplex(&search, cache)) {
        outcome = run_lifted(&search, SHALLOW_DEPTH * pair->scale);
    } else {
        start_afresh(&search,
                     is_zero(search.b_to_a) ? GLMS_YUP : glms_vec3_negate(unit_vector(search.b_to_a)));
        outcome = run_lifted(&search, -INFINITY);
    }
    if (outcome == OUTCOME_OVERLAPPING) {
        start_afresh(&search, hk_least_overlap(pair));
        outcome = run_lifted(&search, INFINITY);
    }

    remember_simplex(&search, cache);
    if (outcome != OUTCOME_APART)
        return false;
    *nearest = contact_of(&search);
    return nearest->depth >= -pair->margin && !is_zero(nearest->normal);
}
