/* Tests how capsules, hulls, compounds, meshes, soft bodies and joints are drawn. */
#include "easel.h"

#include "base/random.h"
#include "render/bodies/facets.h"
#include "support/shapes.h"

enum {
    CAPSULE,
    HULL,
    COMPOUND,
    CLOTH,
    CHAIN,
    SHAPE_COUNT
};

static const vec3s MIDDLE = {{0, 2, 0}};
static const mat3s QUARTER_TURN_ABOUT_Y = {{{0, 0, -1}, {0, 1, 0}, {1, 0, 0}}};

static Frame ghost;

static void set_up(void)
{
    add_simple_body(&frame, FRAME_PLANE, GLMS_YUP, (vec3s){{0, -1, 0}});
    easel_open();
}

static void tear_down(void)
{
    frame_free(&ghost);
    easel_close();
}

/* As the frame's second body, it is sky blue. A cloth hangs upright. */
static FrameBody *add_shape(int shape)
{
    if (shape == CAPSULE)
        return add_simple_body(&frame, FRAME_CAPSULE, (vec3s){{0.5f, 1, 0.5f}}, MIDDLE);
    if (shape == HULL || shape == COMPOUND)
        return shape == HULL ? add_octahedron(&frame, 1.5f, MIDDLE) : add_dumbbell(&frame, MIDDLE);
    if (shape == CHAIN)
        return add_chain(&frame, 41, (vec3s){{-2, 2, 0}}, (vec3s){{2, 2, 0}});
    FrameBody *cloth = add_cloth(&frame, 64, 3, MIDDLE);
    FOR_EACH (vec3s, particle, &frame.particles)
        *particle = (vec3s){{particle->x, 2 - particle->z, 0}};
    follow_particles(&frame);
    return cloth;
}

static bool is_blue_at(Image image, float x, float y)
{
    const Colour seen = colour_at(image, (vec3s){{x, y, 0}});
    return seen.blue > seen.red + 35;
}

static void move_up(Frame *moved, float distance)
{
    moved->bodies.items[1].position.y += distance;
    FOR_EACH (vec3s, particle, &moved->particles)
        particle->y += distance;
}

START_TEST(each_shape_has_its_own_outline)
{
    static const Point inside[] = {{0, 3.35f}, {1.1f, 2.1f}, {1, 2.2f}, {1.4f, 3.4f}, {1.5f, 2}},
                       outside[] = {{0.47f, 3.45f}, {1, 3}, {0.4f, 2.2f}, {1.6f, 3.4f}, {1.5f, 2.15f}};
    add_shape(_i);
    const Image image = draw();
    ck_assert(is_blue_at(image, inside[_i].x, inside[_i].y));
    ck_assert(!is_blue_at(image, outside[_i].x, outside[_i].y));
}

START_TEST(each_shape_shows_sleep_selection_and_a_ghost_that_differs)
{
    FrameBody *body = add_shape(_i);
    const Image plain = draw();
    frame_copy(&ghost, &frame);
    view.ghost = &ghost;
    move_up(&ghost, 1e-3f);
    const Image together = draw();
    ck_assert_int_eq(count_different_pixels(&plain, &together), 0);
    move_up(&ghost, 0.8f);
    const Image apart = draw();
    ck_assert_int_gt(count_different_pixels(&plain, &apart), 300);

    view.ghost = NULL;
    body->asleep = true;
    const Image asleep = draw();
    ck_assert_int_gt(count_different_pixels(&plain, &asleep), 300);
    view.highlighted = body->id;
    const Image selected = draw();
    ck_assert_int_gt(count_different_pixels(&asleep, &selected), 300);
}

START_TEST(a_capsule_shows_a_turn_about_its_own_axis)
{
    FrameBody *capsule = add_shape(CAPSULE);
    const Image before = draw();
    capsule->rotation = QUARTER_TURN_ABOUT_Y;
    ck_assert_int_gt(patches_changed_since(before), 10);
}

START_TEST(a_mirrored_hull_is_not_inside_out)
{
    FrameBody *hull = add_shape(HULL);
    const Image before = draw();
    hull->rotation.raw[0][0] = -1;
    ck_assert_int_eq(patches_changed_since(before), 0);
}

START_TEST(a_cloth_has_two_sides_and_shows_stretching_within_its_outline)
{
    add_shape(CLOTH);
    const Image even = draw();
    FOR_EACH (vec3s, particle, &frame.particles)
        particle->x = particle->x * fabsf(particle->x) / 1.5f;
    const Image uneven = draw();
    ck_assert_int_gt(count_different_pixels(&even, &uneven), 2000);
    view.camera.yaw = GLM_PIf;
    ck_assert(is_blue_at(draw(), 1.4f, 3.4f));
}

START_TEST(a_terrain_receives_shadows_and_shows_its_relief)
{
    add_terrain(&frame, 72, 12, 0);
    const Image flat = draw();
    /* The sun is where draw_context.h puts it. */
    const vec3s spot = {{1, 0, 1}}, to_sun = {{-0.2616f, 0.9f, 0.3487f}};
    add_simple_body(&frame, FRAME_SPHERE, glms_vec3_fill(0.6f), glms_vec3_muladds(to_sun, 3, spot));
    ck_assert_int_lt(colour_at(draw(), spot).green, colour_at(flat, spot).green - 30);

    frame.bodies.count = 1;
    add_terrain(&frame, 72, 12, 0.4f);
    const Image hilly = draw();
    /* These two points are equally high, on slopes that face left and right. */
    ck_assert_int_gt(colour_at(hilly, (vec3s){{0, 0, 0}}).red,
                     colour_at(hilly, (vec3s){{GLM_PIf, 0, 0}}).red + 30);
}

START_TEST(only_creases_and_borders_are_lines)
{
    const FrameBody *body = _i == 0 ? add_octahedron(&frame, 1, MIDDLE) : add_cloth(&frame, 5, 1, MIDDLE);
    Facets facets = facets_of(model_set_find(&frame.models, body->model), body->shape);
    int lines = 0;
    for (size_t i = 0; i < facets.corners.count; i += 3) {
        const Colour edges = facets.corners.items[i].lines;
        lines += (edges.red + edges.green + edges.blue) / 255;
        ck_assert_float_eq_tol(fabsf(facets.corners.items[i].normal.y), _i == 0 ? 1 / sqrtf(3) : 1, 1e-5f);
    }
    ck_assert_int_eq(lines, _i == 0 ? 2 * 12 : 4 * 4);
    facets_free(&facets);
}

START_TEST(joints_show_their_kind_their_axis_and_a_gap)
{
    add_shape(HULL);
    LIST_ADD(&frame.links, (FrameLink){.from = MIDDLE, .to = MIDDLE, .axis = GLMS_XUP});
    FrameLink *joint = frame.links.items;
    for (joint->kind = FRAME_BALL_JOINT; joint->kind <= FRAME_WELD; joint->kind++) {
        const Image image = draw();
        ck_assert_int_eq(count_pixels_like(&image, palette.bad), 0);
        for (size_t earlier = 0; earlier + 1 < images.count; earlier++)
            ck_assert_int_gt(count_different_pixels(&image, &images.items[earlier]), 10);
    }
    joint->kind = FRAME_HINGE;
    const Image along_x = draw();
    joint->axis = GLMS_YUP;
    const Image along_y = draw();
    ck_assert_int_gt(count_different_pixels(&along_x, &along_y), 40);

    /* Moving along the axis opens a hinge, but not a slider. */
    joint->to.y += 1;
    const Image open = draw();
    ck_assert_int_gt(count_pixels_like(&open, palette.bad), 5);
    joint->kind = FRAME_SLIDER;
    const Image slid = draw();
    ck_assert_int_eq(count_pixels_like(&slid, palette.bad), 0);
}

START_TEST(lost_particles_leave_the_rest_of_a_cloth)
{
    add_shape(CLOTH);
    for (size_t i = 0; i < frame.particles.count / 2; i++)
        frame.particles.items[i].x = i % 2 == 0 ? NAN : 1e20f;
    follow_particles(&frame);
    const Image image = draw();
    ck_assert(!is_blue_at(image, 1, 3) && is_blue_at(image, 1, 1.5f));
}

START_TEST(bodies_that_have_blown_up_are_still_drawn)
{
    static const float sizes[] = {30, 9e5f, 3e38f, NAN};
    for (int shape = 0; shape < SHAPE_COUNT; shape++)
        add_shape(shape);
    LIST_ADD(&frame.links, (FrameLink){.kind = FRAME_HINGE, .body_a = 2, .body_b = 3});
    frame_copy(&ghost, &frame);
    view.ghost = &ghost;
    view.blamed = "body5";
    memset(view.overlays.shown, true, sizeof view.overlays.shown);
    const Image before = draw();
    Random random = {5};
    for (size_t i = 0; i < COUNT_OF(sizes); i++) {
        FOR_EACH (vec3s, particle, &frame.particles)
            for (int axis = 0; axis < 3; axis++)
                particle->raw[axis] = sizes[i] * random_between(&random, -1, 1);
        FOR_EACH (FrameBody, body, &frame.bodies)
            body->rotation.raw[1][0] = sizes[i];
        frame.links.items[0].to.x = frame.links.items[0].axis.z = sizes[i];
        follow_particles(&frame);
        ck_assert_int_gt(patches_changed_since(before), 50);
    }
    frame_copy(&frame, &ghost);
    ck_assert_int_eq(patches_changed_since(before), 0);
}

Suite *shapes_suite(void)
{
    Suite *suite = suite_create("shapes");
    TCase *cases = tcase_create("shapes");
    tcase_add_checked_fixture(cases, set_up, tear_down);
    tcase_add_loop_test(cases, each_shape_has_its_own_outline, 0, SHAPE_COUNT);
    tcase_add_loop_test(cases, each_shape_shows_sleep_selection_and_a_ghost_that_differs, 0, SHAPE_COUNT);
    tcase_add_test(cases, a_capsule_shows_a_turn_about_its_own_axis);
    tcase_add_test(cases, a_mirrored_hull_is_not_inside_out);
    tcase_add_test(cases, a_cloth_has_two_sides_and_shows_stretching_within_its_outline);
    tcase_add_test(cases, a_terrain_receives_shadows_and_shows_its_relief);
    tcase_add_loop_test(cases, only_creases_and_borders_are_lines, 0, 2);
    tcase_add_test(cases, joints_show_their_kind_their_axis_and_a_gap);
    tcase_add_test(cases, lost_particles_leave_the_rest_of_a_cloth);
    tcase_add_test(cases, bodies_that_have_blown_up_are_still_drawn);
    suite_add_tcase(suite, cases);
    return suite;
}
