/* Finding a surface's creases, its normals and its pattern. */
#include "render/bodies/facets.h"

#include "render/round_numbers.h"

#define CONTOUR_LINES 24.0f /* at most this many between a mesh's lowest point and its highest */
#define WEAVE_SQUARES 13.0f /* along a soft body's longest side */
#define NO_GROUP UINT32_MAX

/* The cosine of the angle from which an edge is a crease. A hull is flat between its edges, however slight.
 */
static float crease_cosine(FrameShape shape)
{
    return cosf(glm_rad(shape == FRAME_SOFT ? 65.0f : shape == FRAME_MESH ? 40.0f : 2.0f));
}

/* Its length is twice the triangle's area. */
static vec3s scaled_normal(vec3s a, vec3s b, vec3s c)
{
    return glms_vec3_cross(glms_vec3_sub(b, a), glms_vec3_sub(c, a));
}

static vec3s scaled_normal_of(const Triangle *triangle, const vec3s *positions)
{
    const uint32_t *corners = triangle->corners;
    return scaled_normal(positions[corners[0]], positions[corners[1]], positions[corners[2]]);
}

/* Unlike glms_vec3_normalize() in some versions of cglm, this also works for the normal of a tiny triangle.
 */
static vec3s unit_or_zero(vec3s vector)
{
    const float length = glms_vec3_norm(vector);
    return length > 0 && length < INFINITY ? glms_vec3_divs(vector, length) : glms_vec3_zero();
}

float facet_area(const Corner *first)
{
    return glms_vec3_norm(scaled_normal(first[0].position, first[1].position, first[2].position)) / 2;
}

/* Each corner joins the first group at its vertex that faces about the same way, or else starts a new one. */
static void find_groups(Facets *facets, const Geometry *geometry, float min_cosine)
{
    /* For each vertex its newest group, and for each group the one before it at the same vertex. */
    uint32_t *newest = NEW_ARRAY(uint32_t, geometry->vertices.count);
    uint32_t *older = NEW_ARRAY(uint32_t, facets->corners.count);
    for (size_t i = 0; i < geometry->vertices.count; i++)
        newest[i] = NO_GROUP;
    LIST_RESERVE(&facets->normals, geometry->vertices.count);
    for (size_t index = 0; index < geometry->triangles.count; index++) {
        const Triangle *triangle = &geometry->triangles.items[index];
        const vec3s normal = unit_or_zero(scaled_normal_of(triangle, geometry->vertices.items));
        const bool has_area = glms_vec3_norm2(normal) > 0;
        for (size_t i = 0; i < 3; i++) {
            uint32_t *newest_here = &newest[triangle->corners[i]], group = *newest_here;
            while (group != NO_GROUP && has_area &&
                   glms_vec3_dot(facets->normals.items[group], normal) < min_cosine)
                group = older[group];
            if (group == NO_GROUP) {
                older[facets->normals.count] = *newest_here;
                group = *newest_here = (uint32_t)LIST_ADD(&facets->normals, normal);
            }
            LIST_ADD(&facets->groups, group);
        }
    }
    free(newest);
    free(older);
}

static int compare_keys(const void *first, const void *second)
{
    const uint64_t a = *(const uint64_t *)first, b = *(const uint64_t *)second;
    return (a > b) - (a < b);
}

/* An edge as two of the triangles' vertices in one number, which is the same from either end. */
static uint64_t key_of_edge_opposite(const Triangle *triangle, size_t corner)
{
    const uint64_t from = triangle->corners[(corner + 1) % 3], to = triangle->corners[(corner + 2) % 3];
    return from < to ? from << 32U | to : to << 32U | from;
}

typedef struct Side {
    uint64_t key;  /* first, so that compare_keys() sorts by it */
    size_t corner; /* the one opposite */
} Side;

static bool lie_flat(const Geometry *geometry, size_t corner, size_t other, float min_cosine)
{
    const vec3s a = scaled_normal_of(&geometry->triangles.items[corner / 3], geometry->vertices.items),
                b = scaled_normal_of(&geometry->triangles.items[other / 3], geometry->vertices.items);
    return glms_vec3_dot(a, b) >= min_cosine * glms_vec3_norm(a) * glms_vec3_norm(b);
}

/* Sorting brings together the two sides of each edge. A side that has no partner is a border. */
static void find_lines(Facets *facets, const Geometry *geometry, float min_cosine)
{
    const size_t count = facets->corners.count;
    Side *sides = NEW_ARRAY(Side, count);
    bool *is_smooth = NEW_ARRAY(bool, count);
    for (size_t i = 0; i < count; i++)
        sides[i] = (Side){key_of_edge_opposite(&geometry->triangles.items[i / 3], i % 3), i};
    qsort(sides, count, sizeof *sides, compare_keys);
    for (size_t i = 1; i < count; i++)
        if (sides[i].key == sides[i - 1].key &&
            lie_flat(geometry, sides[i].corner, sides[i - 1].corner, min_cosine))
            is_smooth[sides[i].corner] = is_smooth[sides[i - 1].corner] = true;
    for (size_t i = 0; i < count; i++) {
        const bool *edges = &is_smooth[i - i % 3];
        facets->corners.items[i].lines =
            (Colour){edges[0] ? 0 : 255, edges[1] ? 0 : 255, edges[2] ? 0 : 255, 255};
    }
    free(sides);
    free(is_smooth);
}

/* A vertex's normal is the mean of its triangles' normals, weighted by their areas. */
void facets_move(Facets *facets, const Model *model, const vec3s *positions)
{
    const Triangle *triangles = model->geometry.triangles.items;
    vec3s *normals = facets->normals.items;
    const uint32_t *groups = facets->groups.items;
    memset(normals, 0, LIST_BYTES(&facets->normals));
    for (size_t first = 0; first < facets->corners.count; first += 3) {
        const vec3s normal = scaled_normal_of(&triangles[first / 3], positions);
        for (size_t i = first; i < first + 3 && isfinite(normal.x + normal.y + normal.z); i++)
            normals[groups[i]] = glms_vec3_add(normals[groups[i]], normal);
    }
    FOR_EACH (vec3s, normal, &facets->normals)
        *normal = unit_or_zero(*normal);
    for (size_t i = 0; i < facets->corners.count; i++) {
        facets->corners.items[i].position = positions[triangles[i / 3].corners[i % 3]];
        facets->corners.items[i].normal = normals[groups[i]];
    }
}

/* The lines lie half a spacing from the lowest point, so that none of them runs over a flat bottom. */
static void add_contours(Facets *facets, const Model *model)
{
    const float height = 2 * model->box_half_size.y, lowest = model->box_centre.y - height / 2;
    const float min_height =
        0.02f * glms_vec3_max(model->box_half_size) + 1e-6f; /* so that flat stays flat */
    const float range = fmaxf(height, min_height);
    const float spacing = (float)round_number_at_least((double)(range / CONTOUR_LINES));
    FOR_EACH (Corner, corner, &facets->corners) {
        const float above = corner->position.y - lowest;
        corner->pattern = (vec3s){{0.5f + (above - height / 2) / range, above / spacing + 0.47f, 0}};
    }
}

/* The weave follows the first triangle's shortest edge, which in a grid runs along a row or a column. */
static mat3s axes_of_weave(const Corner *first)
{
    vec3s along = glms_vec3_sub(first[0].position, first[2].position);
    for (size_t i = 0; i < 2; i++) {
        const vec3s edge = glms_vec3_sub(first[i + 1].position, first[i].position);
        along = glms_vec3_norm2(edge) < glms_vec3_norm2(along) ? edge : along;
    }
    const vec3s normal = unit_or_zero(scaled_normal(first[0].position, first[1].position, first[2].position));
    along = unit_or_zero(along);
    return glms_vec3_norm2(normal) > 0 ? (mat3s){.col = {along, glms_vec3_cross(normal, along), normal}}
                                       : glms_mat3_identity();
}

/* Each side gets an odd number of squares, so that the pattern is symmetric. They are slightly too large, so
 * that no face lies exactly between two of them. */
static void add_weave(Facets *facets)
{
    const mat3s to_weave = glms_mat3_transpose(axes_of_weave(facets->corners.items));
    vec3s lowest = glms_vec3_broadcast(INFINITY), highest = glms_vec3_broadcast(-INFINITY);
    FOR_EACH (Corner, corner, &facets->corners) {
        corner->pattern = glms_mat3_mulv(to_weave, corner->position);
        lowest = glms_vec3_minv(lowest, corner->pattern);
        highest = glms_vec3_maxv(highest, corner->pattern);
    }
    const vec3s size = glms_vec3_sub(highest, lowest), middle = glms_vec3_center(lowest, highest);
    /* A solid shows several sides at once, so it gets fewer and larger squares. */
    const float square = fmaxf(fmaxf(glms_vec3_max(size) / WEAVE_SQUARES, glms_vec3_min(size) / 5), 1e-6f);
    for (size_t axis = 0; axis < 3; axis++) {
        const float count = 2 * floorf(size.raw[axis] / square / 2) + 1;
        const float side = fmaxf(size.raw[axis] / (count - 0.1f), square / 2);
        FOR_EACH (Corner, corner, &facets->corners)
            corner->pattern.raw[axis] = count / 2 + (corner->pattern.raw[axis] - middle.raw[axis]) / side;
    }
}

Facets facets_of(const Model *model, FrameShape shape)
{
    const Geometry *geometry = &model->geometry;
    Facets facets = {0};
    while (facets.corners.count < 3 * geometry->triangles.count)
        LIST_ADD(&facets.corners, (Corner){0});
    if (facets.corners.count == 0)
        return facets;
    find_groups(&facets, geometry, crease_cosine(shape));
    find_lines(&facets, geometry, crease_cosine(shape));
    facets_move(&facets, model, geometry->vertices.items);
    for (size_t first = 0; first < facets.corners.count; first += 3)
        facets.area += facet_area(&facets.corners.items[first]);
    if (shape == FRAME_MESH)
        add_contours(&facets, model);
    if (shape == FRAME_SOFT)
        add_weave(&facets);
    return facets;
}

void facets_free(Facets *facets)
{
    LIST_FREE(&facets->corners);
    LIST_FREE(&facets->groups);
    LIST_FREE(&facets->normals);
}
