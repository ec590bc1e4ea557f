/* Worlds and shapes for the tests of sheet 11. */
#include "shape_rig.h"

#include <stdlib.h>

const HkConvexHooks convex_answers = HK_LINKED_CONVEX_HOOKS;

HkWorld *convex_world(void)
{
    HkWorld *world = default_world();
    hk_world_add_convex_hooks(world, &convex_answers);
    return world;
}

void any_cloud(Random *random, float radius, vec3s *points, int count)
{
    vec3s semi_axes = glms_vec3_adds(any_vector(random, 0.2f * radius), 0.8f * radius);
    for (int i = 0; i < count; i++)
        points[i] = glms_vec3_mul(semi_axes, glms_vec3_normalize(any_vector(random, 1)));
}

HkShape any_hull(HkWorld *world, Random *random, float radius, int corners)
{
    vec3s points[HK_MAX_HULL_POINTS];
    any_cloud(random, radius, points, corners);
    return hk_hull(world, points, corners);
}

vec3s box_corner(vec3s half_size, int number)
{
    return glms_vec3_mul(half_size, V(number & 1 ? 1 : -1, number & 2 ? 1 : -1, number & 4 ? 1 : -1));
}

HkShape box_as_hull(HkWorld *world, vec3s half_size)
{
    vec3s corners[8];
    for (int i = 0; i < 8; i++)
        corners[i] = box_corner(half_size, i);
    return hk_hull(world, corners, 8);
}

HkShape table_shape(HkWorld *world)
{
    HkPart parts[5] = {{hk_box(0.8f, 0.05f, 0.5f), .position = V(0, 0.75f, 0)}};
    for (int i = 0; i < 4; i++)
        parts[i + 1] = (HkPart){hk_box(0.05f, 0.35f, 0.05f),
                                .position = V(i & 1 ? 0.7f : -0.7f, 0.35f, i & 2 ? 0.4f : -0.4f)};
    return hk_compound(world, parts, 5);
}

HkShape level_mesh(HkWorld *world, int cells, float width)
{
    Random random = {11};
    int side = cells + 1;
    vec3s *vertices = calloc((size_t)side * side, sizeof *vertices);
    int *triangles = calloc((size_t)6 * cells * cells, sizeof *triangles);
    for (int i = 0; i < side * side; i++) {
        int row = i / side;
        vec3s place =
            glms_vec3_add(V(i % side - 0.5f * cells, 0, row - 0.5f * cells), any_vector(&random, 0.2f));
        vertices[i] = glms_vec3_mul(place, V(width / cells, 0, width / cells));
    }
    const int diagonals[2][6] = {{0, side, 1, 1, side, side + 1}, {0, side, side + 1, 0, side + 1, 1}};
    for (int cell = 0; cell < cells * cells; cell++) {
        const int *square = diagonals[random_below(&random, 2)];
        for (int i = 0; i < 6; i++)
            triangles[6 * cell + i] = cell / cells * side + cell % cells + square[i];
    }
    HkShape mesh = hk_mesh(world, vertices, side * side, triangles, 2 * cells * cells);
    free(vertices);
    free(triangles);
    return mesh;
}

/* A column with a ball in the middle and a foot of another kind at each end. */
static HkShape example_compound(HkWorld *world)
{
    const HkPart parts[] = {{.shape = hk_capsule(0.2f, 0.2f)},
                            {.shape = hk_sphere(0.3f)},
                            {hk_box(0.4f, 0.1f, 0.4f), .position = V(0, 0.4f, 0)},
                            {hk_cylinder(world, 0.45f, 0.1f), .position = V(0, -0.4f, 0)}};
    return hk_compound(world, parts, 4);
}

/* A frustum with five sides, which stands on its wider end. */
static HkShape example_hull(HkWorld *world)
{
    vec3s points[10];
    for (int i = 0; i < 10; i++) {
        float angle = 0.4f * GLM_PIf * (float)i, radius = i < 5 ? 0.6f : 0.45f;
        points[i] = V(radius * cosf(angle), i < 5 ? -0.5f : 0.5f, radius * sinf(angle));
    }
    return hk_hull(world, points, 10);
}

/* There is no default case, so the compiler warns here about a new kind of shape. */
HkShape example_shape(HkWorld *world, HkShapeKind kind)
{
    switch (kind) {
    case HK_SPHERE:
        return hk_sphere(0.5f);
    case HK_BOX:
        return hk_box(0.4f, 0.5f, 0.6f);
    case HK_PLANE:
        return hk_plane(0, 2, 0);
    case HK_CAPSULE:
        return hk_capsule(0.3f, 0.2f);
    case HK_HULL:
        return example_hull(world);
    case HK_COMPOUND:
        return example_compound(world);
    case HK_MESH:
        return level_mesh(world, 12, 8);
    }
    ck_abort_msg("there is no example of shape %d", kind);
    return (HkShape){0};
}

void add_shape_playground(HkWorld *world)
{
    enum {
        SIDE = 11
    };
    Random random = {12};
    float heights[SIDE * SIDE];
    for (int i = 0; i < SIDE * SIDE; i++) {
        int row = i / SIDE;
        heights[i] =
            0.1f * glms_vec3_distance2(V(i % SIDE, 0, row), V(5, 0, 5)) + random_between(&random, 0, 0.2f);
    }
    HkMaterial material = {0.3f, 0.6f, 0.5f, 0.02f};
    ADD(world, .shape = hk_terrain(world, heights, SIDE, SIDE, 1), .material = material);
    ADD(world, .shape = hk_plane(0, 1, 0), .position = V(0, 0.15f, 0), .material = material);
    ADD(world, .shape = table_shape(world), .position = V(0, 1, 0), .sensor = true);
    const HkShapeKind kinds[] = {HK_SPHERE, HK_BOX, HK_CAPSULE, HK_HULL, HK_COMPOUND};
    for (int i = 0; i < 15; i++) {
        HkBodyDef def = {.shape = example_shape(world, kinds[i % 5]), .material = material};
        def.mass = random_between(&random, 1, 4);
        def.position = glms_vec3_add(V(0, 2.5f, 0), any_vector(&random, 1.2f));
        def.orientation = any_orientation(&random);
        def.angular_velocity = any_vector(&random, 2);
        hk_body_new(world, &def);
    }
}

float distance_between(HkBodyId a, HkBodyId b)
{
    HkDistance result;
    return hk_body_distance(a, b, &result) ? result.distance : NAN;
}
