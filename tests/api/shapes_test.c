/* The public functions of sheet 11: where a shape is placed, how long it lives, and what is refused. */
#include "fixture.h"

#include "physics/inspect.h"

#include <hooke/sheet11/hooks.h>

static const HkConvexHooks convex_hooks = HK_LINKED_CONVEX_HOOKS;
/* A tetrahedron whose centre of mass is at (1, 0.5, 0.25). */
static const vec3s WEDGE[] = {{{0, 0, 0}}, {{4, 0, 0}}, {{0, 2, 0}}, {{0, 0, 1}}};
static const int FACING_UP[] = {0, 3, 1};

static void add_hooks(void)
{
    ck_assert(hk_world_add_convex_hooks(world, &convex_hooks));
}

#define NO_SHAPE(word, call) assert_refused(hk_shape_is_valid(world, (call)), #call, (word))
#define NO_BODY(word, ...) assert_refused(hk_body_is_valid(HK_BODY(world, __VA_ARGS__)), #__VA_ARGS__, (word))

START_TEST(a_body_is_placed_by_the_origin_of_its_shape)
{
    add_hooks();
    const HkBodyId wedge = HK_BODY(world, .shape = hk_hull(world, WEDGE, 4), .mass = 1,
                                   .position = {{5, 6, 7}}, .orientation = hk_turn(0, 0, 1, 90));
    ASSERT_NEAR(hk_body_position(wedge), VECTOR(5, 6, 7), 1e-5f);
    ASSERT_NEAR(hk_body_centre(wedge), VECTOR(4.5f, 7, 7.25f), 1e-5f);
    ASSERT_NEAR(hk_body_state(wedge).position, hk_body_centre(wedge), 0);
    ASSERT_NEAR(hk_body_local_to_world(wedge, WEDGE[1]), VECTOR(5, 10, 7), 1e-5f);
    ASSERT_NEAR(hk_body_world_to_local(wedge, VECTOR(3, 6, 7)), WEDGE[2], 1e-5f);

    hk_body_set_orientation(wedge, hk_turn(0, 1, 0, 0));
    ASSERT_NEAR(hk_body_position(wedge), VECTOR(5, 6, 7), 1e-5f);
    hk_body_set_position(wedge, VECTOR(0, 1, 0));
    ASSERT_NEAR(hk_body_centre(wedge), VECTOR(1, 1.5f, 0.25f), 1e-5f);
    hk_body_slew(wedge, VECTOR(1, 1, 0), 1);
    run_steps(120);
    ASSERT_NEAR(hk_body_position(wedge), VECTOR(1, 1, 0), 1e-4f);

    /* It turns about its centre, and a push there does not turn it. */
    hk_body_apply_impulse(wedge, VECTOR(-1, 0, 0));
    ASSERT_NEAR(hk_body_angular_velocity(wedge), VECTOR(0, 0, 0), 0);
    hk_body_set_angular_velocity(wedge, VECTOR(1, 2, 3));
    run_steps(60);
    ASSERT_NEAR(hk_body_centre(wedge), VECTOR(2, 1.5f, 0.25f), 1e-4f);
}

START_TEST(a_body_hangs_with_its_centre_below_an_anchor_in_its_own_coordinates)
{
    add_hooks();
    hk_world_set_gravity(world, VECTOR(0, -10, 0));
    hk_world_set_damping(world, 0.2f);
    const HkBodyId pivot =
        HK_BODY(world, .shape = hk_sphere(0.1f), .position = {{4, 1, 0}}, .no_collisions = true);
    const HkBodyId wedge = HK_BODY(world, .shape = hk_hull(world, WEDGE, 4), .mass = 1);
    hk_link_set_anchors(hk_rope_new(pivot, wedge, 1), (HkAnchors){.on_b = WEDGE[1]});
    run_steps(1200);
    ASSERT_NEAR(hk_body_local_to_world(wedge, WEDGE[1]), VECTOR(4, 0, 0), 0.02f);
    ASSERT_NEAR(hk_body_centre(wedge), VECTOR(4, -sqrtf(9 + 0.25f + 0.0625f), 0), 0.02f);
}

START_TEST(an_inertia_that_is_set_by_hand_is_about_the_bodys_own_axes)
{
    add_hooks();
    const HkBodyId wedge = HK_BODY(world, .shape = hk_hull(world, WEDGE, 4), .mass = 1);
    hk_body_set_inertia(wedge, VECTOR(0, 2, 0));
    hk_body_apply_angular_impulse(wedge, VECTOR(5, 6, 7));
    ASSERT_NEAR(hk_body_angular_velocity(wedge), VECTOR(0, 3, 0), 1e-6f);
}

START_TEST(the_pieces_of_a_body_lie_where_the_user_put_them)
{
    add_hooks();
    const HkShape hull = hk_hull(world, WEDGE, 4);
    const HkPart parts[] = {{hk_capsule(0.2f, 0.7f), .position = {{0, 3, 0}}},
                            {hull, .position = {{1, 0, 0}}, .orientation = hk_turn(0, 0, 1, 90)}};
    const HkShape shapes[] = {hk_compound(world, parts, 2), hull, hk_mesh(world, WEDGE, 4, FACING_UP, 1),
                              hk_capsule(1, 1)};
    for (int i = 0; i < 5; i++)
        HK_BODY(world, .shape = shapes[i % 4], .position = {{0, 0, 10}});
    HkBodyView bodies[5];
    for (int i = 0, cursor = 0; i < 5; i++)
        ck_assert(hk_inspect_next_body(world, &cursor, &bodies[i]));
    ck_assert(bodies[0].model == bodies[4].model && bodies[0].model != bodies[1].model &&
              bodies[2].model > 0);
    ck_assert_int_eq(bodies[3].model, 0);

    HkPieceView piece;
    int cursor = 0;
    ck_assert(!hk_inspect_next_piece(bodies[3].handle, &cursor, &piece));
    ck_assert(hk_inspect_next_piece(bodies[0].handle, &cursor, &piece) && piece.kind == HK_CAPSULE);
    ASSERT_NEAR(piece.size, VECTOR(0.2f, 0.7f, 0.2f), 0);
    ASSERT_NEAR(glms_vec3_add(bodies[0].state.position, piece.position), VECTOR(0, 3, 10), 1e-5f);
    ck_assert(hk_inspect_next_piece(bodies[0].handle, &cursor, &piece) && piece.kind == HK_HULL);
    ck_assert(piece.vertex_count == 4 && piece.triangle_count == 4);
    const vec3s tip = glms_vec3_add(piece.position, glms_mat3_mulv(piece.rotation, piece.vertices[1]));
    ASSERT_NEAR(glms_vec3_add(bodies[0].state.position, tip), VECTOR(1, 4, 10), 1e-5f);
    for (const int *corner = piece.triangles; corner < piece.triangles + 12; corner += 3)
        ck_assert(glms_vec3_dot(piece.vertices[corner[0]],
                                glms_vec3_cross(piece.vertices[corner[1]], piece.vertices[corner[2]])) > 0);
    ck_assert(!hk_inspect_next_piece(bodies[0].handle, &cursor, &piece));

    cursor = 0;
    ck_assert(hk_inspect_next_piece(bodies[2].handle, &cursor, &piece) && piece.kind == HK_MESH);
    ck_assert(piece.triangle_count == 1 && piece.triangles[1] == 3 && piece.vertices != WEDGE);
}

START_TEST(the_distance_is_measured_in_either_order)
{
    add_hooks();
    const HkBodyId floor = HK_BODY(world, .shape = hk_mesh(world, WEDGE, 4, FACING_UP, 1));
    const HkBodyId ball = add_ball(1, VECTOR(1, 80, 0.2f));
    HkDistance found;
    ck_assert(hk_body_distance(ball, floor, &found));
    ck_assert_float_eq_tol(found.distance, 79.5f, 1e-4f);
    ASSERT_NEAR(found.normal, VECTOR(0, -1, 0), 1e-5f);
    ASSERT_NEAR(found.point_a, VECTOR(1, 79.5f, 0.2f), 1e-3f);
    ASSERT_NEAR(found.point_b, VECTOR(1, 0, 0.2f), 1e-3f);
    ck_assert(hk_body_distance(add_ball(1, VECTOR(1, 80, 0.2f)), ball, &found));
    ck_assert_float_eq_tol(found.distance, -1, 1e-5f);

    const HkBodyId plane = add_floor();
    REFUSED("planes or meshes", hk_body_distance(floor, plane, &found));
    REFUSED("the same", hk_body_distance(ball, ball, &found));
    REFUSED("result", hk_body_distance(floor, ball, NULL));
}

static void free_second_body(const HkTouch *touch, void *touches)
{
    ++*(int *)touches;
    hk_body_free(touch->b);
}

START_TEST(a_shape_outlives_its_freeing_for_as_long_as_a_body_has_it)
{
    add_hooks();
    hk_world_set_gravity(world, VECTOR(0, -10, 0));
    vec3s points[4];
    memcpy(points, WEDGE, sizeof points);
    const HkShape hull = hk_hull(world, points, 4);
    const HkShape compound = hk_compound(world, &(HkPart){.shape = hull}, 1);
    const HkBodyId body = HK_BODY(world, .shape = compound, .mass = 1, .position = {{0, 1, 0}});
    const HkBodyId ghost = HK_BODY(world, .shape = compound, .mass = 1, .position = {{9, 1, 0}}, .group = 1);
    hk_world_set_group_collisions(world, 0, 1, false);
    memset(points, 0, sizeof points);
    ck_assert(hk_shape_free(world, hull) && hk_shape_free(world, compound) &&
              hk_shape_free(world, hk_sphere(1)));
    ck_assert(!hk_shape_is_valid(world, hull));
    NO_BODY("freed", .shape = compound);
    REFUSED("freed", hk_shape_free(world, hull));
    NO_SHAPE("freed", hk_compound(world, &(HkPart){.shape = hull}, 1));

    add_floor();
    run_steps(70);
    ASSERT_NEAR(hk_body_position(body), VECTOR(0, 0, 0), 0.002f);
    ck_assert_float_lt(hk_body_position(ghost).y, -0.5f);
    hk_body_free(ghost);
    int touches = 0;
    hk_world_on_contact(world, free_second_body, &touches);
    run_steps(2);
    ck_assert(touches == 1 && !hk_body_is_valid(body));

    /* A new shape may have the freed one's address, but not its id. */
    ck_assert(hk_shape_is_valid(world, hk_hull(world, WEDGE, 4)));
    NO_BODY("freed", .shape = hull);
}

START_TEST(a_shape_of_another_world_is_refused)
{
    static const HkHooks hooks = HK_LINKED_HOOKS;
    add_hooks();
    HkWorld *other = hk_world_new(&hooks, HK_LAST_SHEET);
    hk_world_add_convex_hooks(other, &convex_hooks);
    const HkShape own = hk_hull(world, WEDGE, 4), foreign = hk_hull(other, WEDGE, 4);
    NO_BODY("another world", .shape = foreign);
    hk_world_free(other);
    REFUSED("another world", hk_shape_free(world, foreign));
    ck_assert(hk_shape_is_valid(world, own) && !hk_shape_is_valid(NULL, own));
    ck_assert(!hk_shape_is_valid(world, hk_hull(NULL, WEDGE, 4)));
}

START_TEST(a_world_without_the_hooks_refuses_the_shapes)
{
    NO_BODY("sheet 11", .shape = hk_capsule(1, 1));
    NO_SHAPE("hk_world_add_convex_hooks", hk_hull(world, WEDGE, 4));
    NO_SHAPE("sheet 11", hk_cylinder(world, 1, 1));
    NO_SHAPE("sheet 11", hk_compound(world, &(HkPart){.shape = hk_sphere(1)}, 1));
    NO_SHAPE("sheet 11", hk_mesh(world, WEDGE, 4, FACING_UP, 1));
    NO_SHAPE("sheet 11", hk_terrain(world, (float[4]){0}, 2, 2, 1));
    const HkBodyId ball = add_ball(1, VECTOR(0, 1, 0));
    REFUSED("sheet 11", hk_body_distance(add_floor(), ball, &(HkDistance){0}));

    HkConvexHooks incomplete = convex_hooks;
    incomplete.gjk_nearest_on_triangle = NULL;
    REFUSED("NULL", hk_world_add_convex_hooks(world, &incomplete));
    REFUSED("NULL", hk_world_add_convex_hooks(world, NULL));
    NO_BODY("sheet 11", .shape = hk_capsule(1, 1));
    start_world(7);
    REFUSED("sheet 8", hk_world_add_convex_hooks(world, &convex_hooks));
}

static void refuse_bad_hulls(void)
{
    vec3s points[HK_MAX_HULL_POINTS + 1] = {0};
    NO_SHAPE("flat", hk_hull(world, points, 9));
    for (int i = 0; i <= HK_MAX_HULL_POINTS; i++)
        points[i] = VECTOR(0.1f * i, 0.7f * i, -0.3f * i);
    NO_SHAPE("flat", hk_hull(world, points, HK_MAX_HULL_POINTS));
    for (int i = 0; i <= HK_MAX_HULL_POINTS; i++)
        points[i] = VECTOR(cosf(i), sinf(i), 0.3f * cosf(i) + 1e-4f * (i % 2));
    NO_SHAPE("flat", hk_hull(world, points, HK_MAX_HULL_POINTS));
    NO_SHAPE("from 4 to 64", hk_hull(world, points, HK_MAX_HULL_POINTS + 1));
    NO_SHAPE("from 4 to 64", hk_hull(world, points, 3));
    NO_SHAPE("points is NULL", hk_hull(world, NULL, 4));
    const float bad_numbers[] = {NAN, INFINITY, -1e30f};
    for (size_t i = 0; i < COUNT_OF(bad_numbers); i++) {
        points[2].y = bad_numbers[i];
        NO_SHAPE("points[2]", hk_hull(world, points, 8));
        NO_SHAPE("vertices[2]", hk_mesh(world, points, 8, FACING_UP, 1));
        NO_SHAPE("heights[1]", hk_terrain(world, (float[4]){0, bad_numbers[i]}, 2, 2, 1));
        NO_SHAPE("spacing", hk_terrain(world, (float[4]){0}, 2, 2, bad_numbers[i]));
        NO_SHAPE("radius", hk_cylinder(world, bad_numbers[i], 1));
        NO_BODY("radius", .shape = hk_capsule(bad_numbers[i], 1));
        NO_BODY("half_length", .shape = hk_capsule(1, bad_numbers[i]));
    }
    NO_SHAPE("times the other", hk_cylinder(world, 1, 1e-3f));
    const HkShape failed = hk_hull(world, NULL, 4);
    refusals = 0;
    NO_BODY("making it failed", .shape = failed);
}

static void refuse_bad_compounds_and_meshes(void)
{
    const HkShape ball = hk_sphere(1), mesh = hk_mesh(world, WEDGE, 4, FACING_UP, 1);
    const HkShape compound = hk_compound(world, &(HkPart){.shape = ball}, 1);
    NO_SHAPE("parts[1] is a compound",
             hk_compound(world, (HkPart[]){{.shape = ball}, {.shape = compound}}, 2));
    NO_SHAPE("is a mesh", hk_compound(world, &(HkPart){.shape = mesh}, 1));
    NO_SHAPE("is a plane", hk_compound(world, &(HkPart){.shape = hk_plane(0, 1, 0)}, 1));
    NO_SHAPE("radius", hk_compound(world, &(HkPart){.shape = hk_sphere(-1)}, 1));
    NO_SHAPE("position", hk_compound(world, &(HkPart){ball, .position = {{NAN, 0, 0}}}, 1));
    NO_SHAPE("orientation", hk_compound(world, &(HkPart){ball, .orientation = {.w = NAN}}, 1));
    NO_SHAPE("density", hk_compound(world, &(HkPart){ball, .density = -1}, 1));
    NO_SHAPE("too large", hk_compound(world, &(HkPart){.shape = hk_sphere(1e20f)}, 1));
    NO_SHAPE("too small", hk_compound(world, &(HkPart){.shape = hk_sphere(1e-20f)}, 1));
    NO_SHAPE("from 1 to 64", hk_compound(world, &(HkPart){.shape = ball}, 0));
    NO_SHAPE("from 1 to 64", hk_compound(world, &(HkPart){.shape = ball}, HK_MAX_PARTS + 1));
    NO_SHAPE("parts is NULL", hk_compound(world, NULL, 1));

    NO_SHAPE("triangles[1] is 3", hk_mesh(world, WEDGE, 3, FACING_UP, 1));
    NO_SHAPE("triangles[2] is -1", hk_mesh(world, WEDGE, 4, (int[]){0, 1, -1}, 1));
    NO_SHAPE("triangle 1 has no area", hk_mesh(world, WEDGE, 4, (int[]){0, 1, 2, 3, 1, 3}, 2));
    NO_SHAPE("triangle_count", hk_mesh(world, WEDGE, 4, FACING_UP, HK_MAX_TRIANGLES + 1));
    NO_SHAPE("triangle_count", hk_mesh(world, WEDGE, 4, FACING_UP, 0));
    NO_SHAPE("vertex_count", hk_mesh(world, WEDGE, -4, FACING_UP, 1));
    NO_SHAPE("triangles is NULL", hk_mesh(world, WEDGE, 4, NULL, 1));
    NO_SHAPE("vertices is NULL", hk_mesh(world, NULL, 4, FACING_UP, 1));
    NO_SHAPE("columns", hk_terrain(world, (float[4]){0}, 1, 4, 1));
    NO_SHAPE("squares", hk_terrain(world, (float[4]){0}, 65537, 65537, 1));
    NO_SHAPE("heights is NULL", hk_terrain(world, NULL, 2, 2, 1));
    NO_BODY("must be fixed", .shape = mesh, .mass = 1);
    REFUSED("must be fixed", hk_body_set_mass(HK_BODY(world, .shape = mesh, .no_collisions = true), 1));
}

static vec3s drop_wedge(void)
{
    hk_world_set_gravity(world, VECTOR(0, -10, 0));
    add_floor();
    const HkBodyId wedge = HK_BODY(world, .shape = hk_hull(world, WEDGE, 4), .mass = 1,
                                   .position = {{0, 2, 0}}, .orientation = hk_turn(1, 2, 3, 50));
    run_steps(150);
    return hk_body_position(wedge);
}

START_TEST(bad_shapes_are_refused_and_leave_the_world_as_it_was)
{
    add_hooks();
    refuse_bad_hulls();
    refuse_bad_compounds_and_meshes();
    const vec3s after_refusals = drop_wedge();
    ck_assert_int_eq(refusals, 0);
    start_world(HK_LAST_SHEET);
    add_hooks();
    ASSERT_NEAR(after_refusals, drop_wedge(), 0);
}

Suite *shapes_suite(void)
{
    Suite *suite = suite_create("shapes");
    TCase *tests = world_case(suite);
    tcase_add_test(tests, a_body_is_placed_by_the_origin_of_its_shape);
    tcase_add_test(tests, a_body_hangs_with_its_centre_below_an_anchor_in_its_own_coordinates);
    tcase_add_test(tests, an_inertia_that_is_set_by_hand_is_about_the_bodys_own_axes);
    tcase_add_test(tests, the_pieces_of_a_body_lie_where_the_user_put_them);
    tcase_add_test(tests, the_distance_is_measured_in_either_order);
    tcase_add_test(tests, a_shape_outlives_its_freeing_for_as_long_as_a_body_has_it);
    tcase_add_test(tests, a_shape_of_another_world_is_refused);
    tcase_add_test(tests, a_world_without_the_hooks_refuses_the_shapes);
    tcase_add_test(tests, bad_shapes_are_refused_and_leave_the_world_as_it_was);
    return suite;
}
