/* The best way out for two convex shapes that overlap deeply, by the separating axis test (SAT).
 *
 * As with the boxes of sheet 5, that way is along the normal of a face, or at right angles to an edge of each
 * shape. Hulls have many pairs of edges, but two edges need measuring only if each is the furthest part of
 * its shape along their axis. */
#include "physics/collision/convex/convex.h"

/* An edge of a core, in world axes. */
typedef struct Ridge {
    vec3s direction; /* length 1 */
    vec3s slopes[2]; /* the two faces fall away from it in these directions; zero for a capsule's axis */
} Ridge;

typedef struct Best {
    vec3s normal;
    float depth; /* m, leaving out the radii */
} Best;

static void try_axis(const ConvexPair *pair, vec3s normal, Best *best)
{
    vec3s of_a = support_of(pair->hooks, &pair->a, normal).offset;
    vec3s of_b = support_of(pair->hooks, &pair->b, glms_vec3_negate(normal)).offset;
    float depth =
        distance_along(of_b, of_a, normal) - distance_along(pair->a.position, pair->b.position, normal);
    if (depth < best->depth)
        *best = (Best){normal, depth};
}

static void try_faces(const ConvexPair *pair, const Convex *convex, float sign, Best *best)
{
    for (int i = 0; convex->polytope && i < convex->polytope->face_count; i++) {
        vec3s outward = glms_mat3_mulv(convex->rotation, convex->polytope->faces[i].normal);
        try_axis(pair, glms_vec3_scale(outward, sign), best);
    }
}

/* Returns how many there are. */
static int list_ridges(const Convex *convex, Ridge *ridges)
{
    const Polytope *polytope = convex->polytope;
    if (!polytope) {
        ridges[0] = (Ridge){.direction = convex->rotation.col[1]};
        return convex->kind == HK_CAPSULE ? 1 : 0;
    }
    int count = 0;
    for (int i = 0; i < polytope->edge_count; i++) {
        const HalfEdge *edge = &polytope->edges[i];
        if (edge->twin < i)
            continue;
        vec3s along = glms_vec3_normalize(edge_vector(convex, edge));
        vec3s left = glms_vec3_cross(polytope->faces[edge->face].normal, along);
        vec3s right = glms_vec3_cross(along, polytope->faces[polytope->edges[edge->twin].face].normal);
        ridges[count++] =
            (Ridge){glms_mat3_mulv(convex->rotation, along),
                    {glms_mat3_mulv(convex->rotation, left), glms_mat3_mulv(convex->rotation, right)}};
    }
    return count;
}

static void try_ridges(const ConvexPair *pair, const Ridge *a, const Ridge *b, Best *best)
{
    /* Along the axis, both of a's faces must fall and both of b's must rise, or the other way round. */
    vec3s axis = glms_vec3_cross(a->direction, b->direction);
    float rises[] = {glms_vec3_dot(axis, a->slopes[0]), glms_vec3_dot(axis, a->slopes[1]),
                     -glms_vec3_dot(axis, b->slopes[0]), -glms_vec3_dot(axis, b->slopes[1])};
    bool forward = glm_max(glm_max(rises[0], rises[1]), glm_max(rises[2], rises[3])) <= 0.0f;
    bool backward = glm_min(glm_min(rises[0], rises[1]), glm_min(rises[2], rises[3])) >= 0.0f;
    if (!(forward || backward) || glms_vec3_norm2(axis) < HK_PARALLEL_SINE * HK_PARALLEL_SINE)
        return;
    try_axis(pair, glms_vec3_scale_as(axis, forward ? 1.0f : -1.0f), best);
}

vec3s hk_least_overlap(const ConvexPair *pair)
{
    Ridge ridges_a[MAX_HALF_EDGES / 2];
    Ridge ridges_b[MAX_HALF_EDGES / 2];
    int count_a = list_ridges(&pair->a, ridges_a);
    int count_b = list_ridges(&pair->b, ridges_b);

    /* Points and parallel axes have neither faces nor crossing edges, and can part in any way across. */
    vec3s along = count_a > 0 ? ridges_a[0].direction : count_b > 0 ? ridges_b[0].direction : GLMS_ZUP;
    Best best = {perpendicular(along), INFINITY};
    try_faces(pair, &pair->a, 1.0f, &best);
    try_faces(pair, &pair->b, -1.0f, &best);
    for (int i = 0; i < count_a; i++) {
        for (int j = 0; j < count_b; j++)
            try_ridges(pair, &ridges_a[i], &ridges_b[j], &best);
    }
    return best.normal;
}
