/* GJK and the contacts that come of it, compared with libccd and with the boxes of sheet 5. */
#include "shape_rig.h"

#include "physics/collision/sweep.h"

#include <ccd/ccd.h>

/* What libccd is told about a body: points in the world, thickened by a radius. */
typedef struct Cloud {
    vec3s points[HK_MAX_HULL_POINTS];
    int count;
    double radius; /* m */
} Cloud;

static void cloud_support(const void *object, const ccd_vec3_t *direction, ccd_vec3_t *result)
{
    const Cloud *cloud = object;
    double best = -INFINITY;
    *result = *ccd_vec3_origin;
    for (const vec3s *point = cloud->points; point < cloud->points + cloud->count; point++) {
        ccd_vec3_t candidate = {{point->x, point->y, point->z}};
        if (ccdVec3Dot(&candidate, direction) > best) {
            best = ccdVec3Dot(&candidate, direction);
            *result = candidate;
        }
    }
    ccd_vec3_t outward = *direction;
    ccdVec3Scale(&outward, cloud->radius / sqrt(ccdVec3Len2(direction)));
    ccdVec3Add(result, &outward);
}

/* m, along a direction from a toward b. */
static double gap_between_shadows(const Cloud *a, const Cloud *b, vec3s direction)
{
    ccd_vec3_t forward = {{direction.x, direction.y, direction.z}}, backward = forward, on_a, on_b;
    ccdVec3Scale(&backward, -1);
    cloud_support(a, &forward, &on_a);
    cloud_support(b, &backward, &on_b);
    return ccdVec3Dot(&on_b, &forward) - ccdVec3Dot(&on_a, &forward);
}

/* What libccd says about a distance. */
typedef struct Bounds {
    double least, most; /* m */
    bool cores_overlap;
} Bounds;

/* libccd measures only overlaps. Now and then it stops early, with a depth that is too small to part the
 * shapes along its own direction; the truth then lies between that depth and the one that would part them.
 *
 * A gap is the thickness that must be added to a before the two intersect, which bisection finds. libccd's
 * test is good to about 0.1 mm on such rounded shapes. */
static Bounds distance_by_ccd(Cloud a, Cloud b)
{
    ccd_t ccd;
    CCD_INIT(&ccd);
    ccd.support1 = ccd.support2 = cloud_support;
    ccd.max_iterations = 500;
    ccd.epa_tolerance = 1e-12;
    double radii = a.radius + b.radius, depth;
    a.radius = b.radius = 0;
    ccd_vec3_t direction, position;
    if (ccdGJKPenetration(&a, &b, &ccd, &depth, &direction, &position) == 0) {
        vec3s way_out = V(direction.v[0], direction.v[1], direction.v[2]);
        return (Bounds){gap_between_shadows(&a, &b, way_out) - radii, -depth - radii, true};
    }

    double too_thin = 0, thick_enough = 8;
    while (thick_enough - too_thin > 1e-7) {
        a.radius = 0.5 * (too_thin + thick_enough);
        *(ccdGJKIntersect(&a, &b, &ccd) ? &thick_enough : &too_thin) = a.radius;
    }
    return (Bounds){too_thin - radii, thick_enough - radii, false};
}

/* Adds a body of a random size and pose, and describes it. */
static HkBodyId add_any(HkWorld *world, Random *random, HkShapeKind kind, Cloud *cloud)
{
    HkBodyDef def = {.position = any_vector(random, 0.8f)};
    def.orientation = any_orientation(random);
    vec3s size = glms_vec3_adds(any_vector(random, 0.25f), 0.4f);
    *cloud = (Cloud){.count = 8};
    if (kind == HK_HULL) {
        cloud->count = 6 + (int)random_below(random, HK_MAX_HULL_POINTS - 5);
        any_cloud(random, 0.9f, cloud->points, cloud->count);
        def.shape = hk_hull(world, cloud->points, cloud->count);
    } else {
        def.shape = kind == HK_BOX       ? hk_box(size.x, size.y, size.z)
                    : kind == HK_CAPSULE ? hk_capsule(size.x, size.y)
                                         : hk_sphere(size.x);
        cloud->radius = def.shape.radius;
        for (int i = 0; i < 8; i++)
            cloud->points[i] = box_corner(kind == HK_BOX ? size : V(0, def.shape.half_size.y, 0), i);
    }
    for (int i = 0; i < cloud->count; i++)
        cloud->points[i] = glms_vec3_add(
            def.position, glms_mat3_mulv(quat_get_rotation_matrix(def.orientation), cloud->points[i]));
    return hk_body_new(world, &def);
}

/* m, how far a point is from a body's surface, on either side. */
static double distance_from_surface(HkBodyId body, vec3s point, vec3s outward)
{
    HkBodyId probe =
        ADD(body.world, .shape = hk_sphere(0.01f), .position = add_scaled(point, outward, 0.01f));
    return fabsf(distance_between(body, probe));
}

START_TEST(distances_and_depths_agree_with_libccd)
{
    const HkShapeKind kinds[] = {HK_HULL, HK_HULL, HK_HULL, HK_BOX, HK_CAPSULE, HK_SPHERE};
    Random random = {1};
    double errors[2] = {0, 0}, point_error = 0, shadow_error = 0;
    int overlapping = 0, stopped_early = 0;
    for (int trial = 0; trial < 720; trial++) {
        HkWorld *world = convex_world();
        Cloud clouds[2];
        HkBodyId a = add_any(world, &random, kinds[trial % 6], &clouds[0]);
        HkBodyId b = add_any(world, &random, kinds[trial / 6 % 6], &clouds[1]);
        HkDistance found;
        ck_assert(hk_body_distance(a, b, &found));
        Bounds ccd = distance_by_ccd(clouds[0], clouds[1]);
        double *error = &errors[ccd.cores_overlap];
        *error = worst(*error, worst(ccd.least - found.distance, found.distance - ccd.most));
        overlapping += ccd.cores_overlap;
        stopped_early += ccd.most - ccd.least > 1e-5;
        shadow_error = worst(
            shadow_error, fabs(found.distance - gap_between_shadows(&clouds[0], &clouds[1], found.normal)));
        point_error = worst(point_error, distance_from_surface(a, found.point_a, found.normal));
        point_error =
            worst(point_error, distance_from_surface(b, found.point_b, glms_vec3_negate(found.normal)));
        hk_world_free(world);
    }
    ck_assert(overlapping > 150 && overlapping < 520);
    assert_within("720 random pairs: mm from libccd's gap", 1000 * errors[0], 0.3);
    assert_within("the same: mm from libccd's depth", 1000 * errors[1], 0.002);
    assert_within("the same: pairs for which libccd gives only bounds", stopped_early, 10);
    assert_within("the same: mm from the nearest points to the surfaces", 1000 * point_error, 0.02);
    assert_within("the same: mm from the gap between the shadows on the normal", 1000 * shadow_error, 0.002);
}
END_TEST

/* m; minus infinity if there is no contact. */
static float deepest_point(HkWorld *world, HkBodyId a, HkBodyId b, SimplexCache *simplex, int *count)
{
    Pair pair = hk_new_pair(world, world->bodies.items[a.slot], world->bodies.items[b.slot]);
    CollisionQuery query = query_for(world, &pair, 0);
    query.simplex = simplex;
    HkContact contacts[MAX_POINTS];
    *count = shape_pair(pair.a, pair.b)->collide(&world->hooks, &query, contacts);
    return *count > 0 ? contacts[deepest_contact(contacts, *count)].depth : -INFINITY;
}

/* Adds two boxes, and then the same two as hulls. Every other pair has parallel faces. */
static void add_boxes_twice(HkWorld *world, Random *random, int trial, HkBodyId bodies[4])
{
    HkBodyDef def = {0};
    for (int i = 0; i < 2; i++) {
        vec3s half = glms_vec3_adds(any_vector(random, 0.25f), 0.75f);
        def.position = any_vector(random, 0.9f);
        def.orientation = i == 1 && trial % 2 ? def.orientation : any_orientation(random);
        def.shape = hk_box(half.x, half.y, half.z);
        bodies[i] = hk_body_new(world, &def);
        def.shape = box_as_hull(world, half);
        bodies[i + 2] = hk_body_new(world, &def);
    }
}

START_TEST(a_hull_of_a_boxs_corners_agrees_with_sheet_5)
{
    Random random = {2};
    double error = 0;
    for (int trial = 0; trial < 1000; trial++) {
        HkWorld *world = convex_world();
        HkBodyId bodies[4];
        add_boxes_twice(world, &random, trial, bodies);
        HkBox boxes[2];
        for (int i = 0; i < 2; i++)
            boxes[i] =
                (HkBox){hk_body_position(bodies[i]), world->bodies.items[bodies[i].slot]->shape.half_size,
                        hk_body_rotation(bodies[i])};
        float least = INFINITY;
        for (int i = 0; i < 15; i++) {
            vec3s axis = separating_axis(&boxes[0], &boxes[1], i);
            least = is_zero(axis) ? least : fminf(least, overlap_on_axis(&boxes[0], &boxes[1], axis).depth);
        }
        if (least > 0)
            error = worst(error, fabsf(distance_between(bodies[2], bodies[3]) + least));
        else
            ck_assert(distance_between(bodies[2], bodies[3]) > -least - 1e-5f);
        hk_world_free(world);
    }
    assert_within("hulls of boxes: mm from the least overlap on sheet 5's axes", 1000 * error, 0.02);
}
END_TEST

/* The hulls slide and turn along each other, always 1 mm deep, so that GJK starts from its last simplex. */
START_TEST(a_remembered_simplex_gives_the_same_depth_as_a_new_search)
{
    Random random = {3};
    double error = 0;
    for (int trial = 0; trial < 40; trial++) {
        HkWorld *world = convex_world();
        HkBodyId a = ADD(world, .shape = trial % 2 ? any_hull(world, &random, 1.5f, 20) : hk_box(1, 0.7f, 2));
        HkBodyId b =
            ADD(world, .shape = trial % 4 ? any_hull(world, &random, 1.5f, 30) : hk_capsule(0.5f, 1));
        hk_body_set_position(b, glms_vec3_scale_as(any_vector(&random, 1), 3));
        vec3s axis = any_vector(&random, 1), drift = any_vector(&random, 0.01f);
        SimplexCache simplex = {0};
        for (int step = 0; step < 200; step++) {
            hk_body_set_axis_angle(b, axis, 0.01f * (float)step);
            hk_body_set_position(b, glms_vec3_add(hk_body_position(b), drift));
            HkDistance apart;
            hk_body_distance(a, b, &apart);
            hk_body_set_position(b, add_scaled(hk_body_position(b), apart.normal, -apart.distance - 0.001f));
            int count;
            error =
                worst(error, fabsf(deepest_point(world, a, b, &simplex, &count) + distance_between(a, b)));
        }
        hk_world_free(world);
    }
    assert_within("hulls that roll along each other: mm from the true depth", 1000 * error, 1);
}
END_TEST

START_TEST(faces_get_four_points_and_edges_get_two)
{
    HkWorld *world = convex_world();
    HkShape cube = box_as_hull(world, V(0.5f, 0.5f, 0.5f)), log = hk_capsule(0.5f, 1);
    const HkQuat level = {.w = 1}, on_edge = turn_about(GLMS_XUP, GLM_PI_4f),
                 lying = turn_about(GLMS_ZUP, GLM_PI_2f);
    const float edge = GLM_SQRT1_2f;
    const struct {
        HkShape below, above;
        HkQuat turn_below, turn_above;
        float height;
        int points;
    } cases[] = {
        {cube, cube, level, level, 1, 4},
        {cube, cube, level, turn_about(GLMS_YUP, 0.6f), 1, 4},
        {hk_box(50, 0.5f, 50), hk_cylinder(world, 0.5f, 0.5f), level, level, 1, 4},
        {cube, cube, level, on_edge, 0.5f + edge, 2},
        {cube, cube, on_edge, level, 0.5f + edge, 2},
        {cube, cube, on_edge, turn_about(GLMS_ZUP, GLM_PI_4f), 2 * edge, 1},
        {cube, hk_cylinder(world, 0.5f, 1), level, quat_multiply(lying, turn_about(GLMS_YUP, 0.1f)), 1, 2},
        {cube, log, level, lying, 1, 2},
        {cube, log, on_edge, lying, 0.5f + edge, 2},
        {log, log, lying, lying, 1, 2},
        {cube, log, level, level, 2, 1}};
    for (size_t i = 0; i < sizeof cases / sizeof cases[0]; i++) {
        HkBodyId a = ADD(world, .shape = cases[i].below, .orientation = cases[i].turn_below);
        HkBodyId b = ADD(world, .shape = cases[i].above, .orientation = cases[i].turn_above,
                         .position = V(0.1f, cases[i].height - 0.001f, 0));
        int count;
        ck_assert_float_eq_tol(deepest_point(world, a, b, &(SimplexCache){0}, &count), 0.001f, 2e-5f);
        ck_assert_msg(count == cases[i].points, "case %zu has %d points", i, count);
    }
    hk_world_free(world);
}
END_TEST

/* As a particle of cloth would meet them. */
START_TEST(a_small_sphere_touches_every_shape_at_its_true_distance)
{
    Random random = {4};
    double error = 0;
    for (int kind = 0; kind < SHAPE_KIND_COUNT; kind++) {
        HkWorld *world = convex_world();
        HkBodyId body =
            ADD(world, .shape = example_shape(world, kind), .orientation = any_orientation(&random));
        HkBodyId probe = ADD(world, .shape = hk_sphere(0.05f));
        int touching = 0;
        for (int trial = 0; trial < 500; trial++) {
            vec3s own = any_vector(&random, 0.8f);
            own.y = kind == HK_MESH ? fabsf(own.y) : own.y;
            HkSphere sphere = {hk_body_local_to_world(body, own), 0.05f};
            hk_body_set_position(probe, sphere.centre);
            HkContact contacts[MAX_POINTS];
            int count = hk_collide_with_sphere(world, world->bodies.items[body.slot], sphere, 0.1f, contacts);
            float distance = distance_between(body, probe);
            ck_assert_int_eq(count > 0, distance <= 0.1f);
            ck_assert(kind == HK_COMPOUND || count <= 1);
            error = worst(error,
                          count > 0 ? fabsf(contacts[deepest_contact(contacts, count)].depth + distance) : 0);
            touching += count > 0;
        }
        ck_assert_int_gt(touching, 50);
        hk_world_free(world);
    }
    assert_within("small spheres against every shape: mm from hk_body_distance", 1000 * error, 0.02);
}
END_TEST

SUITE(distance, distances_and_depths_agree_with_libccd, a_hull_of_a_boxs_corners_agrees_with_sheet_5,
      a_remembered_simplex_gives_the_same_depth_as_a_new_search, faces_get_four_points_and_edges_get_two,
      a_small_sphere_touches_every_shape_at_its_true_distance)
