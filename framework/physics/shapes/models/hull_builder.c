/* Builds the convex hull of a cloud of points.
 *
 * First the points are wrapped in triangles, one point at a time: the triangles that a new point can see are
 * removed, and the rim of that hole is joined to the point. If rounding made two of those decisions disagree,
 * the surface would tear. So they are made on a fine grid of whole numbers, where the arithmetic is exact.
 *
 * Then triangles that lie in one plane are merged, so that the side of a cube is a single face on which it
 * can stand. Finally, any point that has turned out not to be a corner is dropped, and all is repeated. */
#include "physics/shapes/models/model.h"

enum {
    /* The cells of the grid in half of the hull's width. With many more, a volume would overflow 64 bits. */
    GRID_SIZE = 1 << 19
};

typedef struct GridVector {
    int64_t x, y, z;
} GridVector;

typedef struct Builder {
    BuiltHull *built;
    GridVector grid[HK_MAX_HULL_POINTS]; /* the hull's points */
    /* The face to the left of the triangles' edge from one point to another. */
    uint8_t face_beside[HK_MAX_HULL_POINTS][HK_MAX_HULL_POINTS];
} Builder;

/* ---- Exact arithmetic ---- */

static GridVector between(const Builder *builder, int from, int to)
{
    GridVector a = builder->grid[from];
    GridVector b = builder->grid[to];
    return (GridVector){b.x - a.x, b.y - a.y, b.z - a.z};
}

/* Its length is twice the triangle's area. */
static GridVector normal_of(const Builder *builder, const int triangle[3])
{
    GridVector u = between(builder, triangle[0], triangle[1]);
    GridVector v = between(builder, triangle[0], triangle[2]);
    return (GridVector){u.y * v.z - u.z * v.y, u.z * v.x - u.x * v.z, u.x * v.y - u.y * v.x};
}

/* Six times the volume between a triangle and a point. It is positive if the point can see the front. */
static int64_t volume_to(const Builder *builder, const int triangle[3], int point)
{
    GridVector normal = normal_of(builder, triangle);
    GridVector offset = between(builder, triangle[0], point);
    return normal.x * offset.x + normal.y * offset.y + normal.z * offset.z;
}

static float doubled_area(const Builder *builder, const int triangle[3])
{
    GridVector normal = normal_of(builder, triangle);
    return glms_vec3_norm((vec3s){{(float)normal.x, (float)normal.y, (float)normal.z}});
}

/* How far a point is from a triangle's plane, on either side, as a fraction of the hull's half width. */
static float distance_from_plane(const Builder *builder, const int triangle[3], int point)
{
    return fabsf((float)volume_to(builder, triangle, point)) / (doubled_area(builder, triangle) * GRID_SIZE);
}

/* Takes the points into the hull and onto the grid, except for those that nearly repeat an earlier one. */
static void take_points(Builder *builder, const vec3s *points, int count)
{
    Aabb bounds = aabb_of_points(points, count);
    float half_width = 0.5f * glms_vec3_max(glms_vec3_sub(bounds.high, bounds.low));
    HkHull *hull = &builder->built->hull;
    *hull = (HkHull){0};
    for (int i = 0; i < count && half_width > HK_TINY_DISTANCE; i++) {
        bool is_new = true;
        for (int j = 0; j < hull->count; j++)
            is_new &= glms_vec3_distance(points[i], hull->corners[j]) > MIN_HULL_THICKNESS * half_width;
        if (!is_new)
            continue;
        vec3s scaled = glms_vec3_scale(glms_vec3_sub(points[i], bounds.low), GRID_SIZE / half_width);
        builder->grid[hull->count] = (GridVector){lroundf(scaled.x), lroundf(scaled.y), lroundf(scaled.z)};
        hull->corners[hull->count++] = points[i];
    }
}

/* ---- Wrapping ---- */

static void add_triangle(BuiltHull *built, int a, int b, int c)
{
    int *triangle = built->triangles[built->triangle_count++];
    triangle[0] = a;
    triangle[1] = b;
    triangle[2] = c;
}

/* A point that is inside already sees no triangle, and changes nothing. */
static void wrap_point(const Builder *builder, int point)
{
    BuiltHull *built = builder->built;
    uint64_t removed_edges[HK_MAX_HULL_POINTS] = {0}; /* bit j of entry i is for the edge from i to j */
    int old_count = built->triangle_count;
    built->triangle_count = 0;
    for (int i = 0; i < old_count; i++) {
        const int *triangle = built->triangles[i];
        bool is_seen = volume_to(builder, triangle, point) > 0;
        for (int j = 0; is_seen && j < 3; j++)
            removed_edges[triangle[j]] |= (uint64_t)1 << triangle[(j + 1) % 3];
        if (!is_seen)
            add_triangle(built, triangle[0], triangle[1], triangle[2]);
    }

    /* An edge is on the rim of the hole if only one of its two triangles has gone. */
    for (int from = 0; from < built->hull.count; from++) {
        for (int to = 0; removed_edges[from] != 0 && to < built->hull.count; to++) {
            if ((removed_edges[from] >> to & 1) && !(removed_edges[to] >> from & 1))
                add_triangle(built, from, to, point);
        }
    }
}

/* Starts with any tetrahedron: the two sides of a triangle, and a point that sees one of them. Returns false
 * if there is none. */
static bool wrap_tetrahedron(const Builder *builder)
{
    BuiltHull *built = builder->built;
    built->triangle_count = 0;
    for (int second = 2; second < built->hull.count; second++) {
        for (int apex = second + 1; apex < built->hull.count; apex++) {
            if (volume_to(builder, (int[]){0, 1, second}, apex) == 0)
                continue;
            add_triangle(built, 0, 1, second);
            add_triangle(built, 1, 0, second);
            wrap_point(builder, apex);
            return true;
        }
    }
    return false;
}

/* Returns false if the hull is flat. */
static bool wrap(const Builder *builder)
{
    const BuiltHull *built = builder->built;
    if (!wrap_tetrahedron(builder))
        return false;
    for (int point = 0; point < built->hull.count; point++)
        wrap_point(builder, point);

    for (int i = 0; i < built->triangle_count; i++) {
        float thickness = 0.0f;
        for (int point = 0; point < built->hull.count; point++)
            thickness = glm_max(thickness, distance_from_plane(builder, built->triangles[i], point));
        if (thickness < MIN_HULL_THICKNESS)
            return false;
    }
    return true;
}

/* ---- Merging ---- */

/* The largest triangle that has no face yet, or -1. */
static int largest_unmerged(const Builder *builder, const bool *is_merged)
{
    int largest = -1;
    float largest_area = 0.0f;
    for (int i = 0; i < builder->built->triangle_count; i++) {
        float area = is_merged[i] ? 0.0f : doubled_area(builder, builder->built->triangles[i]);
        if (area > largest_area) {
            largest_area = area;
            largest = i;
        }
    }
    return largest;
}

/* Makes a face of all the unmerged triangles that are within `tolerance` of the plane of `seed`. */
static void add_face(Builder *builder, const int seed[3], float tolerance, bool *is_merged)
{
    BuiltHull *built = builder->built;
    vec3s normal = glms_vec3_zero();
    for (int i = 0; i < built->triangle_count; i++) {
        const int *triangle = built->triangles[i];
        bool belongs = !is_merged[i];
        for (int j = 0; belongs && j < 3; j++)
            belongs = distance_from_plane(builder, seed, triangle[j]) <= tolerance;
        if (!belongs)
            continue;
        is_merged[i] = true;
        vec3s corners[3];
        for (int j = 0; j < 3; j++) {
            corners[j] = built->hull.corners[triangle[j]];
            builder->face_beside[triangle[j]][triangle[(j + 1) % 3]] = (uint8_t)built->face_count;
        }
        normal = glms_vec3_add(normal, area_vector(corners));
    }
    built->faces[built->face_count++] = (Face){.normal = glms_vec3_normalize(normal)};
}

/* The triangles' edges that lie between two different faces become the half-edges. `ends` is set to the
 * corner at which each of them ends. */
static void list_half_edges(const Builder *builder, int *ends)
{
    BuiltHull *built = builder->built;
    built->edge_count = 0;
    for (int i = 0; i < 3 * built->triangle_count; i++) {
        int from = built->triangles[i / 3][i % 3];
        int to = built->triangles[i / 3][(i + 1) % 3];
        uint8_t face = builder->face_beside[from][to];
        if (face == builder->face_beside[to][from])
            continue;
        built->faces[face].edge = built->edge_count;
        built->corner_edges[from] = (uint16_t)built->edge_count;
        ends[built->edge_count] = to;
        built->edges[built->edge_count++] = (HalfEdge){.corner = (uint8_t)from, .face = face};
    }
}

/* Returns false unless the half-edges of every face form one simple loop. */
static bool link_half_edges(BuiltHull *built, const int *ends)
{
    for (int i = 0; i < built->edge_count; i++) {
        int followers = 0;
        for (int j = 0; j < built->edge_count; j++) {
            if (built->edges[j].corner != ends[i])
                continue;
            if (ends[j] == built->edges[i].corner)
                built->edges[i].twin = (uint16_t)j;
            if (built->edges[j].face == built->edges[i].face) {
                built->edges[i].next = (uint16_t)j;
                followers++;
            }
        }
        if (followers != 1)
            return false;
    }
    int edges_in_loops = 0;
    for (const Face *face = built->faces; face < built->faces + built->face_count; face++) {
        edges_in_loops++;
        for (int edge = built->edges[face->edge].next; edge != face->edge; edge = built->edges[edge].next)
            edges_in_loops++;
    }
    return edges_in_loops == built->edge_count;
}

/* Returns false if that gives a face with a hole or in several pieces, which a tolerance of 0 never does. */
static bool merge_triangles(Builder *builder, float tolerance)
{
    bool is_merged[MAX_HULL_FACES] = {false};
    builder->built->face_count = 0;
    for (int seed; (seed = largest_unmerged(builder, is_merged)) >= 0;)
        add_face(builder, builder->built->triangles[seed], tolerance, is_merged);
    int ends[MAX_HALF_EDGES];
    list_half_edges(builder, ends);
    return link_half_edges(builder->built, ends);
}

/* At a true corner, three or more edges meet. Returns whether there were any other points. */
static bool drop_false_corners(Builder *builder)
{
    HkHull *hull = &builder->built->hull;
    int edges_at[HK_MAX_HULL_POINTS] = {0};
    for (int i = 0; i < builder->built->edge_count; i++)
        edges_at[builder->built->edges[i].corner]++;

    int old_count = hull->count;
    hull->count = 0;
    for (int i = 0; i < old_count; i++) {
        if (edges_at[i] >= 3) {
            builder->grid[hull->count] = builder->grid[i];
            hull->corners[hull->count++] = hull->corners[i];
        }
    }
    return hull->count < old_count;
}

bool hk_build_hull(const vec3s *points, int count, BuiltHull *built)
{
    Builder builder = {.built = built};
    take_points(&builder, points, count);
    do {
        if (!wrap(&builder))
            return false;
        for (float tolerance = COPLANAR_FRACTION; !merge_triangles(&builder, tolerance);)
            tolerance *= 0.5f;
    } while (drop_false_corners(&builder));
    return true;
}
