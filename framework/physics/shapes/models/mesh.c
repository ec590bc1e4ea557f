/* The triangle mesh shape, and the terrain, which is one of those. */
#include "physics/arguments.h"
#include "physics/shapes/models/model.h"

#include <stdlib.h>

static bool check_triangle(ApiCall call, const HkModel *mesh, int triangle)
{
    for (int i = 3 * triangle; i < 3 * triangle + 3; i++) {
        if (mesh->triangles[i] < 0 || mesh->triangles[i] >= mesh->vertex_count)
            return hk_refuse(call, "triangles[%d] is %d; an index must be from 0 to %d.", i,
                             mesh->triangles[i], mesh->vertex_count - 1);
    }
    vec3s corners[3];
    get_triangle(mesh, triangle, corners);
    Aabb bounds = aabb_of_points(corners, 3);
    float length = glms_vec3_distance(bounds.low, bounds.high);
    float least_width = glm_max(10.0f * ROUNDING_FRACTION * length, HK_TINY_DISTANCE);
    return glms_vec3_norm(area_vector(corners)) > least_width * length ||
           hk_refuse(call, "triangle %d has no area, because its corners lie on one line. Leave it out.",
                     triangle);
}

static bool check_mesh(ApiCall call, const HkModel *mesh)
{
    if (mesh->triangle_count < 1 || mesh->triangle_count > HK_MAX_TRIANGLES)
        return hk_refuse(call,
                         "triangle_count is %d; it must be from 1 to %d. Divide a larger mesh among bodies.",
                         mesh->triangle_count, HK_MAX_TRIANGLES);
    if (mesh->vertex_count < 3 || mesh->vertex_count > 3 * HK_MAX_TRIANGLES)
        return hk_refuse(call, "vertex_count is %d; it must be from 3 to %d.", mesh->vertex_count,
                         3 * HK_MAX_TRIANGLES);
    if (!mesh->triangles)
        return hk_refuse(call, "triangles is NULL; it must point to three indices for each triangle.");
    bool is_good = hk_check_points(call, "vertices", mesh->vertices, mesh->vertex_count);
    for (int i = 0; is_good && i < mesh->triangle_count; i++)
        is_good = check_triangle(call, mesh, i);
    return is_good;
}

/* Adds the tree and the radius to a mesh that has its own vertices and triangles. */
static HkShape publish_mesh(ApiCall call, HkModel *draft)
{
    draft->bvh.nodes = hk_model_array(draft, NULL, 2 * draft->triangle_count, sizeof(BvhNode));
    BvhNode *leaves = draft->out_of_memory ? NULL : malloc((size_t)draft->triangle_count * sizeof *leaves);
    draft->out_of_memory = !leaves;
    for (int i = 0; leaves && i < draft->triangle_count; i++) {
        vec3s corners[3];
        get_triangle(draft, i, corners);
        leaves[i] = (BvhNode){.aabb = aabb_of_points(corners, 3), .item = i};
        for (int j = 0; j < 3; j++)
            draft->outer_radius = glm_max(draft->outer_radius, glms_vec3_norm(corners[j]));
    }
    if (leaves)
        hk_build_bvh(&draft->bvh, leaves, draft->triangle_count);
    free(leaves);
    return hk_publish_model(call, draft);
}

HkShape hk_mesh(HkWorld *world, const vec3s *vertices, int vertex_count, const int *triangles,
                int triangle_count)
{
    ApiCall call = API_CALL(world);
    HkModel draft = {.kind = HK_MESH,
                     .vertices = vertices,
                     .vertex_count = vertex_count,
                     .triangles = triangles,
                     .triangle_count = triangle_count};
    if (!hk_check_model_call(call) || !check_mesh(call, &draft))
        return (HkShape){.kind = HK_MESH};
    draft.vertices = hk_model_array(&draft, vertices, vertex_count, sizeof(vec3s));
    draft.triangles = hk_model_array(&draft, triangles, triangle_count, 3 * sizeof(int));
    return publish_mesh(call, &draft);
}

/* ---- Terrains ---- */

static bool check_terrain(ApiCall call, const float *heights, int columns, int rows, float spacing)
{
    if (columns < 2 || rows < 2 || columns - 1 > HK_MAX_TRIANGLES / 2 / (rows - 1))
        return hk_refuse(call,
                         "there are %d columns and %d rows; each must be 2 or more, with at most %d squares "
                         "between them.",
                         columns, rows, HK_MAX_TRIANGLES / 2);
    float widest_spacing = MAX_COORDINATE / (float)(columns + rows);
    if (!(spacing >= MIN_WIDTH && spacing <= widest_spacing))
        return hk_refuse(call, "spacing is %g; it must be from %g to %g.", (double)spacing, (double)MIN_WIDTH,
                         (double)widest_spacing);
    if (!heights)
        return hk_refuse(call, "heights is NULL; it must point to an array of %d.", columns * rows);
    for (int i = 0; i < columns * rows; i++) {
        if (!(fabsf(heights[i]) <= MAX_COORDINATE))
            return hk_refuse(call, "heights[%d] is %g; it must be a finite number from %g to %g.", i,
                             (double)heights[i], (double)-MAX_COORDINATE, (double)MAX_COORDINATE);
    }
    return true;
}

static void cut_into_triangles(int *triangles, int columns, int rows)
{
    const int square[6] = {0, columns, 1, 1, columns, columns + 1}; /* from its first vertex */
    for (int row = 0; row < rows - 1; row++) {
        for (int column = 0; column < columns - 1; column++) {
            for (int i = 0; i < 6; i++)
                *triangles++ = row * columns + column + square[i];
        }
    }
}

HkShape hk_terrain(HkWorld *world, const float *heights, int columns, int rows, float spacing)
{
    ApiCall call = API_CALL(world);
    if (!hk_check_model_call(call) || !check_terrain(call, heights, columns, rows, spacing))
        return (HkShape){.kind = HK_MESH};

    HkModel draft = {
        .kind = HK_MESH, .vertex_count = columns * rows, .triangle_count = 2 * (columns - 1) * (rows - 1)};
    vec3s *vertices = hk_model_array(&draft, NULL, draft.vertex_count, sizeof(vec3s));
    int *triangles = hk_model_array(&draft, NULL, draft.triangle_count, 3 * sizeof(int));
    for (int i = 0; vertices && i < draft.vertex_count; i++) {
        int row = i / columns;
        vertices[i] = (vec3s){{spacing * ((float)(i % columns) - 0.5f * (float)(columns - 1)), heights[i],
                               spacing * ((float)row - 0.5f * (float)(rows - 1))}};
    }
    if (triangles)
        cut_into_triangles(triangles, columns, rows);
    draft.vertices = vertices;
    draft.triangles = triangles;
    return publish_mesh(call, &draft);
}

/* ---- The shape ---- */

/* That of the box around all the triangles. */
static Aabb aabb(const HkShape *mesh, const HkBody *body, float margin)
{
    const Aabb *bounds = &mesh->model->bvh.nodes[0].aabb;
    HkShape box = {.kind = HK_BOX, .half_size = glms_vec3_sub(bounds->high, aabb_centre(bounds))};
    HkBody pose = {.position = local_to_world(body, aabb_centre(bounds)), .rotation = body->rotation};
    return hk_box_type.aabb(&box, &pose, margin);
}

/* The ray passes through a triangle if it has all three edges on the same side. Two triangles get exactly
 * opposite numbers for the edge that they share, so no ray can slip between them. */
static RayEntry cast_at_triangle(const HkModel *model, int triangle, Ray ray)
{
    vec3s corners[3];
    get_triangle(model, triangle, corners);
    for (int i = 0; i < 3; i++) {
        vec3s from = corners[i];
        vec3s to = corners[(i + 1) % 3];
        vec3s to_middle = glms_vec3_sub(glms_vec3_center(from, to), ray.origin);
        if (glms_vec3_dot(ray.direction, glms_vec3_cross(to_middle, glms_vec3_sub(to, from))) > 0.0f)
            return RAY_MISS;
    }
    HkShape plane = {.kind = HK_PLANE, .normal = unit_vector(area_vector(corners))};
    return hk_plane_type.cast_ray(&plane, (Ray){glms_vec3_sub(ray.origin, corners[0]), ray.direction});
}

static RayEntry cast_ray(const HkShape *mesh, Ray ray)
{
    return hk_cast_through_bvh(mesh->model, ray, cast_at_triangle);
}

const ShapeType hk_mesh_type = {
    .name = "mesh",
    .is_surface = true,
    MODEL_FUNCTIONS,
    .aabb = aabb,
    .cast_ray = cast_ray,
};
