/* The numbers on sheet 11: its worked examples, its run of GJK, its experiments and what its scenes show. */

/* This comes first, because the headers below would otherwise hide its prototypes. */
#include <hooke/sheet11/hooks.h>

#include "course/geometry/body_geometry.h"
#include "tours.h"
#include "trials.h"
#include "worked_examples.h"

#include <stdlib.h>

enum {
    SHEET = 11
};

static const HkCapsule capsule_a = {{.direction = {{1, 0, 0}}, .half_length = 4}, 2};

/* ---- Worked examples ---- */

static void assert_states_echo(HkEcho echo)
{
    assert_states(echo.fraction);
    assert_states_vector(echo.point);
    assert_states_vector(echo.normal);
}

START_TEST(the_beams)
{
    begin_example("11.1");
    HkEcho echo;
    const HkSphere sphere = {{{10, 0, 0}}, 5};
    ck_assert(beam_enters_sphere(&(HkBeam){{{2, 3, 0}}, {{22, 3, 0}}}, &sphere, &echo));
    assert_states_echo(echo);
    ck_assert(beam_enters_sphere(&(HkBeam){{{22, 3, 0}}, {{2, 3, 0}}}, &sphere, &echo));
    assert_sheet_states(SHEET, "and leaves at {0.6}.", 1 - (double)echo.fraction);

    const HkBox box = {.half_size = {{2, 1, 3}}, .rotation = glms_mat3_identity()};
    ck_assert(beam_enters_box(&(HkBeam){{{-5, -4, 1}}, {{5, 1, 1}}}, &box, &echo));
    assert_states_echo(echo);
}

static void assert_states_contact(HkContact contact)
{
    assert_states_vector(contact.normal);
    assert_states(contact.depth);
    assert_states_vector(contact.point_a);
}

START_TEST(the_capsules)
{
    begin_example("11.2");
    HkContact contact;
    ck_assert(collide_capsule_sphere(&capsule_a, &(HkSphere){{{5.2f, 1.6f, 0}}, 1}, 0, &contact));
    assert_states_contact(contact);
    ck_assert(
        collide_capsule_capsule(&capsule_a, &(HkCapsule){{{{6, 2.5f, 0}}, {{1, 0, 0}}, 3}, 1}, 0, &contact));
    assert_states_contact(contact);
}

START_TEST(the_support_points)
{
    begin_example("11.3");
    const vec3s direction = {{0.8f, 0, 0.6f}};
    const HkBox box = {
        {{5, 0, 0}}, {{1, 2, 3}}, {.col = {{{0.6f, 0.8f, 0}}, {{-0.8f, 0.6f, 0}}, {{0, 0, 1}}}}};
    assert_states_vector(box_support_point(&box, direction));
    assert_states_vector(capsule_support_point(&capsule_a, direction));
    const HkHull hull = {4, {{{2, 1, 0}}, {{0, -2, 0}}, {{-1, 1, 2}}, {{-1, 1, -2}}}};
    assert_sheet_states(SHEET, "so the result is ${1}$",
                        hull_support_corner(&hull, &box.rotation, direction));
}

static void assert_states_nearest(HkNearest nearest)
{
    const float *weights = nearest.weights;
    assert_states_vector(nearest.point);
    assert_states_quaternion((HkQuat){weights[0], weights[1], weights[2], weights[3]});
}

START_TEST(the_simplexes)
{
    begin_example("11.4");
    assert_states_nearest(gjk_nearest_on_segment(VECTOR(-1, 2, 0), VECTOR(3, 2, 0)));
    for (int shift = 0; shift <= 2; shift += 2) {
        const float y = (float)shift - 1, x = (float)shift - 1;
        assert_states_nearest(
            gjk_nearest_on_triangle(VECTOR(-2, y, 2), VECTOR(3, y, 2), VECTOR(-2, y + 4, 2)));
        assert_states_nearest(gjk_nearest_in_tetrahedron(VECTOR(x, -2, -3), VECTOR(x + 10, -2, -3),
                                                         VECTOR(x, 8, -3), VECTOR(x, -2, 7)));
    }
}

/* Of the triangle minus the square in the sheet's figures. */
static vec3s support_of_difference(vec3s direction)
{
    const HkHull triangle = {3, {{{0, 0, 0}}, {{4, 0, 0}}, {{0, 3, 0}}}};
    const HkBox square = {{{4, 3, 0}}, {{1, 1, 0}}, glms_mat3_identity()};
    return glms_vec3_sub(triangle.corners[hull_support_corner(&triangle, &square.rotation, direction)],
                         box_support_point(&square, glms_vec3_negate(direction)));
}

static Path flat(vec3s point)
{
    return path_of("$(%.3g, %.3g)$", (double)point.x, (double)point.y);
}

/* This follows the sheet's four steps, and finds each round in its table. */
START_TEST(the_rounds_of_gjk)
{
    vec3s simplex[3] = {{{-5, -4, 0}}};
    int count = 1;
    bool goes_on = true;
    for (int round = 1; goes_on; round++) {
        const HkNearest nearest = count == 1   ? (HkNearest){simplex[0], {1}}
                                  : count == 2 ? gjk_nearest_on_segment(simplex[0], simplex[1])
                                               : gjk_nearest_on_triangle(simplex[0], simplex[1], simplex[2]);
        Text row = {0};
        text_printf(&row, "| %d |", round);
        int kept = 0;
        for (int i = 0; i < count; i++) {
            text_printf(&row, "%s %s", i > 0 ? "," : "", flat(simplex[i]).text);
            if (nearest.weights[i] > 0)
                simplex[kept++] = simplex[i];
        }
        const vec3s direction = glms_vec3_normalize(glms_vec3_negate(nearest.point));
        const vec3s support = support_of_difference(direction);
        goes_on = glms_vec3_dot(glms_vec3_sub(support, nearest.point), direction) > 1e-4f;
        text_printf(&row, " | %s | %.3g | %s |", flat(nearest.point).text,
                    (double)glms_vec3_norm(nearest.point),
                    goes_on ? flat(support).text : "none lies further");
        assert_sheet_says(SHEET, row.chars);
        text_free(&row);
        if (!goes_on)
            assert_sheet_states(SHEET, "they are {0.6} for $(4, 0) - (3, 2)$", (double)nearest.weights[0]);
        ck_assert_int_lt(kept, 3);
        simplex[kept] = support;
        count = kept + 1;
    }
}

START_TEST(the_advances)
{
    begin_example("11.5");
    const HkBlade blade = {{.half_size = {{4, 3, 1}}, .rotation = glms_mat3_identity()}, 2};
    const HkBullet bullet = {{{{0, 0, 8}}, 1}, {{0, 0, -30}}};
    float time = 0;
    for (int row = 0; row < 3; row++) {
        const float gap = 6 - 30 * time;
        const float advance = blade_safe_advance(&blade, &bullet, VECTOR(0, 0, 1), gap, 1);
        assert_example_says(
            path_of("| %.4g | %.4g | %.4g |", (double)time, (double)gap, (double)advance).text);
        time += advance;
    }
    ck_assert(blade_time_of_impact(&blade, &bullet, 1, &time));
    assert_sheet_states(SHEET, "the time is {0.19999},", (double)time);
    assert_states_vector(blade_at_time(&blade, time).rotation.col[0]);
}

/* ---- Experiments ---- */

/* clang-format off */
static const Trial trials[] = {
    TRIAL(SHEET, "134 --plots x:bullet1", "1",
          STATES("x:bullet1", 1, "it stops at ${-0.12}$ m, just")),
    TRIAL(SHEET, "134 --set look_ahead=0 --plots x:bullet1", "1",
          STATES("x:bullet1", 1, "and ends at {3.9} m")),
    TRIAL(SHEET, "134 --set look_ahead=0 --set speed=25 --plots x:bullet1", "1",
          STATES("x:bullet1", 1, "too late, at ${-0.09}$ m")),
    TRIAL(SHEET, "134 --set speed=600 --plots x:bullet1", "1",
          STATES("x:bullet1", 1, "it still stops at ${-0.12}$ m")),

    TRIAL(SHEET, "133 --set cell=1 --plots x:ball", "4.5",
          STATES("x:ball", HIGHEST, "it gets to {6.05} m")),
    TRIAL(SHEET, "133 --plots x:ball", "4.5",
          STATES("x:ball", 0, "starts at $x = {-6.2}$"),
          STATES("x:ball", HIGHEST, "0.5 m to {6.11} m")),
    TRIAL(SHEET, "133 --set cell=0.25 --plots x:ball", "4.5",
          STATES("x:ball", HIGHEST, "0.25 m to {6.16} m")),
};
/* clang-format on */

START_TEST(a_run_comes_out_as_the_sheet_says)
{
    assert_trial_holds(&trials[_i]);
}

START_TEST(every_command_with_a_plot_is_tried)
{
    assert_plots_are_tried(SHEET, trials, COUNT_OF(trials));
}

/* ---- Scenes ---- */

static const Frame *pause_with_knob(int scene, const char *knob, float value, double time)
{
    Experiment experiment = {0};
    ck_assert(experiment_add_setting(&experiment, knob, value));
    return pause_at(scene, &experiment, time);
}

static vec3s position_of(const Frame *frame, const char *name)
{
    FOR_EACH (const FrameBody, body, &frame->bodies)
        if (string_is(body->name, name))
            return body->position;
    ck_abort_msg("the scene has no body \"%s\"", name);
}

static double bullets_on_blade(float look_ahead)
{
    const Frame *frame = pause_with_knob(134, "look_ahead", look_ahead, 5);
    return strtod(strchr(frame->texts.items[0].text, ':') + 1, NULL);
}

START_TEST(half_of_the_bullets_tunnel)
{
    assert_sheet_states(SHEET, "{12} of the 20 stick", bullets_on_blade(1));
    assert_sheet_states(SHEET, "{6} of the 12 stick", bullets_on_blade(0));
}

static bool a_beam_finds_the_far_ball(float range)
{
    const Frame *frame = pause_with_knob(130, "range", range, 2);
    FOR_EACH (const FrameBody, bead, &frame->bodies)
        if (string_starts_with(bead->name, "echo") &&
            glms_vec3_distance(bead->position, position_of(frame, "far")) < 1)
            return true;
    return false;
}

START_TEST(a_longer_range_finds_the_far_ball)
{
    assert_sheet_says(SHEET, "they should find the ball `far`");
    ck_assert(!a_beam_finds_the_far_ball(6));
    ck_assert(a_beam_finds_the_far_ball(12));
}

/* The first spacing keeps the hulls apart, and the second lets them overlap for a while. */
START_TEST(the_difference_is_as_far_from_the_origin_as_a_is_from_b)
{
    assert_sheet_says(SHEET, "should always be the same");
    pause_with_knob(132, "spacing", _i == 0 ? 2.7f : 1, 0);
    for (int i = 1; i <= 32; i++) {
        const Frame *frame = go_on_to(0.25 * i);
        const vec3s between_hulls = glms_vec3_sub(position_of(frame, "on_b"), position_of(frame, "on_a"));
        const vec3s to_origin =
            glms_vec3_sub(position_of(frame, "origin"), position_of(frame, "on_difference"));
        ck_assert_float_lt(glms_vec3_distance(between_hulls, to_origin), 1e-3f);
    }
}

START_TEST(the_terrain_has_so_many_triangles)
{
    const Frame *frame = pause_at(133, NULL, 0);
    const FrameBody *terrain = &frame->bodies.items[1];
    assert_sheet_states(SHEET, "of {1024} triangles", (double)body_geometry(frame, terrain)->triangles.count);
}

/* These two sets of right variants break ties in other ways than the solutions do. */
static const char *const variants[][5] = {
    {"rays-nearest-approach", "capsules-end-points", "support_points-every-corner",
     "simplex-areas-and-volumes", "time_of_impact-cautious"},
    {"rays-shortening", "capsules-middle-of-stretch", "support_points-signs", "simplex-normal-equations",
     "time_of_impact-stepping"},
};

START_TEST(other_right_answers_match_every_scene)
{
    const Path folder = scratch_folder();
    for (size_t i = 0; i < COUNT_OF(variants[_i]); i++) {
        const char *name = variants[_i][i];
        write_file(path_of("%s/sheet11/%.*s.c", folder.text, (int)strcspn(name, "-"), name).text,
                   read_file(path_of("tests/check/variants/sheet11/%s.c", name).text));
    }
    const Run run = HOOKE("check", "11", "--assignments", folder.text, "--json");
    ASSERT_STATUS(run, 0);
    int matches = 0;
    for (const char *at = run.output; (at = strstr(at + 1, "\"match\"")) != NULL;)
        matches++;
    ck_assert_msg(matches == 5, "%s", strstr(run.output, "\"scenes\""));
}

Suite *sheet11_suite(void)
{
    Suite *suite = suite_create("sheet11");
    TCase *tests = tcase_create("numbers");
    tcase_add_test(tests, the_beams);
    tcase_add_test(tests, the_capsules);
    tcase_add_test(tests, the_support_points);
    tcase_add_test(tests, the_simplexes);
    tcase_add_test(tests, the_rounds_of_gjk);
    tcase_add_test(tests, the_advances);
    tcase_add_loop_test(tests, a_run_comes_out_as_the_sheet_says, 0, (int)COUNT_OF(trials));
    tcase_add_test(tests, every_command_with_a_plot_is_tried);
    tcase_add_loop_test(tests, other_right_answers_match_every_scene, 0, (int)COUNT_OF(variants));
    suite_add_tcase(suite, tests);

    TCase *tours = tour_case("tours");
    tcase_add_test(tours, half_of_the_bullets_tunnel);
    tcase_add_test(tours, a_longer_range_finds_the_far_ball);
    tcase_add_loop_test(tours, the_difference_is_as_far_from_the_origin_as_a_is_from_b, 0, 2);
    tcase_add_test(tours, the_terrain_has_so_many_triangles);
    suite_add_tcase(suite, tours);
    return suite;
}
