/* The numbers on sheet 12: its worked examples, its question, its experiments and what its scenes show. */

/* This comes first, because the headers below would otherwise hide its prototypes. */
#include <hooke/sheet12/hooks.h>

#include "tours.h"
#include "trials.h"
#include "worked_examples.h"

#include <stdlib.h>

enum {
    SHEET = 12
};

/* ---- Worked examples ---- */

static HkSpringPendulum pendulum_with(float rest_length, float stiffness, float drag)
{
    return (HkSpringPendulum){.pivot = {{0, 5, 0}},
                              .rest_length = rest_length,
                              .stiffness = stiffness,
                              .mass = 2,
                              .drag = drag,
                              .gravity = {{0, -10, 0}}};
}

static void assert_states_bob(HkBob bob)
{
    assert_states_vector(bob.position);
    assert_states_vector(bob.velocity);
}

START_TEST(the_explicit_steps)
{
    begin_example("12.1");
    const HkSpringPendulum pendulum = pendulum_with(4, 10, 1);
    assert_states_vector(pendulum_acceleration(&pendulum, (HkBob){{{3, 1, 0}}, {{2, 0, 0}}}));

    const HkBob start = {.velocity = {{0, 2, 0}}};
    const float times[] = {0.2f, 0.2f, 0.4f, 0};
    HkBob trial = start;
    for (int i = 0; i < 4; i++) {
        const float acceleration = pendulum_acceleration(&pendulum, trial).y;
        assert_example_says(path_of("| %d | $%.4g$ | $%.4g$ | $%.4g$ |", i + 1, (double)trial.position.y,
                                    (double)trial.velocity.y, (double)acceleration)
                                .text);
        trial.position.y = times[i] * trial.velocity.y;
        trial.velocity.y = start.velocity.y + times[i] * acceleration;
    }
    assert_states_bob(midpoint_step(&pendulum, start, 0.4f));
    assert_states_bob(runge_kutta_step(&pendulum, start, 0.4f));
}

START_TEST(the_implicit_step)
{
    begin_example("12.2");
    const HkSpringPendulum pendulum = pendulum_with(3, 48, 4), without_spring = pendulum_with(3, 0, 4);
    const HkBob start = {{{2, 2, 0}}, {{4, 1, 0}}}, end = backward_euler_step(&pendulum, start, 0.5f);
    assert_states_bob(backward_euler_step(&without_spring, start, 0.5f));
    assert_states(glms_vec3_distance(end.position, pendulum.pivot) - pendulum.rest_length);
    assert_states_bob(end);
    assert_states_vector(pendulum_acceleration(&pendulum, end));
}

START_TEST(the_distance_constraint)
{
    begin_example("12.3");
    HkParticle a = {.inverse_mass = 0.5f, .displacement = {{0, 1, 0}}};
    HkParticle b = {.position = {{2, 5, 0}}, .inverse_mass = 0.1f, .displacement = {{1, 0, 0}}};
    project_distance_constraint(&(HkDistanceConstraint){.rest_length = 4, .compliance = 0.1f}, 0.5f, &a, &b);
    assert_states_vector(a.displacement);
    assert_states_vector(b.displacement);
    const float length = glms_vec3_distance(a.displacement, glms_vec3_add(b.position, b.displacement));
    assert_states(length);
    assert_states((length - 4) / 0.1f);
}

static const HkTetrahedron AT_REST = {{{{1, 0, 0}}, {{3, 0, 0}}, {{2, 1, 0}}, {{1, 0, 1.5f}}}};
static const HkTetrahedron NOW = {{{{0, 1, 0}}, {{0, 5, 0}}, {{-1, 4, 0}}, {{0, 1, 3}}}};

/* Adding 0 turns a -0 into 0. */
static void assert_table_has(const char *name, mat3s matrix)
{
    Text row = {0};
    text_printf(&row, "| %s |", name);
    for (const vec3s *column = matrix.col; column < matrix.col + 3; column++)
        text_printf(&row, " $(%.4g, %.4g, %.4g)$ |", column->x + 0.0, column->y + 0.0, column->z + 0.0);
    assert_example_says(row.chars);
    text_free(&row);
}

START_TEST(the_strain)
{
    begin_example("12.4");
    const HkRestShape rest = {.inverse_edges = inverse_rest_edges(&AT_REST)};
    const HkRestShape along_axes = {.inverse_edges = glms_mat3_identity()};
    assert_table_has("$S_0$", deformation_gradient(&along_axes, &AT_REST));
    assert_table_has("$S_0^{-1}$", rest.inverse_edges);
    assert_table_has("$S$", deformation_gradient(&along_axes, &NOW));
    assert_table_has("$F$", deformation_gradient(&rest, &NOW));
    assert_table_has("$E$", green_strain(deformation_gradient(&rest, &NOW)));
}

START_TEST(the_forces)
{
    begin_example("12.5");
    HkRestShape rest = {.inverse_edges = inverse_rest_edges(&AT_REST)};
    rest.volume = 1 / (6 * glms_mat3_det(rest.inverse_edges));
    assert_sheet_states(SHEET, "which has $V_0 = {0.5}$", (double)rest.volume);
    const mat3s deformation = deformation_gradient(&rest, &NOW), strain = green_strain(deformation);
    const HkElasticity both = {.mu = 2, .lambda = 4};
    assert_states(elastic_energy_density(&both, deformation, strain));
    assert_table_has("the share with $\\mu$", elastic_stress(&(HkElasticity){.mu = 2}, deformation, strain));
    assert_table_has("the share with $\\lambda$",
                     elastic_stress(&(HkElasticity){.lambda = 4}, deformation, strain));
    const mat3s stress = elastic_stress(&both, deformation, strain);
    assert_table_has("$P$", stress);
    for (int i = 0; i < 4; i++)
        assert_states_vector(tetrahedron_forces(&rest, stress).forces[i]);
}

static double energy_of(const HkSpringPendulum *pendulum, HkBob bob)
{
    const double extension = (double)(bob.position.x - pendulum->rest_length);
    return 0.5 *
           (pendulum->stiffness * extension * extension + pendulum->mass * glms_vec3_norm2(bob.velocity));
}

START_TEST(where_the_energy_goes)
{
    const float dt = 0.05f;
    const HkSpringPendulum pendulum = {.rest_length = 3, .stiffness = 50, .mass = 2};
    const HkBob start = {{{3.4f, 0, 0}}, {{1, 0, 0}}};
    HkBob forward = start, backward = start;
    for (int step = 0; step < 20; step++) {
        forward = (HkBob){glms_vec3_muladds(forward.velocity, dt, forward.position),
                          glms_vec3_muladds(pendulum_acceleration(&pendulum, forward), dt, forward.velocity)};
        backward = backward_euler_step(&pendulum, backward, dt);
    }
    const double energy = energy_of(&pendulum, start);
    assert_sheet_states(SHEET, "multiply the energy by {3.36}.", energy_of(&pendulum, forward) / energy);
    assert_sheet_states(SHEET, "leaves {0.297} of the energy", energy_of(&pendulum, backward) / energy);
}

/* ---- Experiments ---- */

/* m, where the cord's compliance puts the ball. */
#define BALL_AT_REST (2.2 - 0.02 * 4.25 * 9.81)
#define BOB_PLOTS "--plots height:rk4,height:backward"
#define JELLY_PLOTS "--plots top:tumbler,top:pancake"

/* clang-format off */
static const Trial trials[] = {
    TRIAL(SHEET, "142 --plots height:steel", "2",
          STATES("height:steel", 0, "at a height of {4} m"),
          STATES("height:steel", LOWEST, "its lowest point is at {2.2} m"),
          STATES("height:steel", 1.5, "it reaches only {3.08} m")),
    TRIAL(SHEET, "142 --dt 0.005 --plots height:steel", "2",
          STATES("height:steel", 1.57, "it reaches {3.85} m")),

    TRIAL(SHEET, "143 --set substeps=120 --plots height:ball", "6",
          BETWEEN("height:ball", 6, "hangs 63 cm too low", BALL_AT_REST - 0.635, BALL_AT_REST - 0.625)),
    TRIAL(SHEET, "143 --set substeps=240 --plots height:ball", "6",
          BETWEEN("height:ball", 6, "hangs 16 cm too low", BALL_AT_REST - 0.165, BALL_AT_REST - 0.155)),
    TRIAL(SHEET, "143 --set substeps=480 --plots height:ball", "6",
          BETWEEN("height:ball", 6, "with 480 only 4 cm", BALL_AT_REST - 0.045, BALL_AT_REST - 0.035)),

    TRIAL(SHEET, "146 " JELLY_PLOTS, "3",
          BETWEEN("top:pancake", 0.55, "is pressed perfectly flat", 1.599, 1.601),
          BETWEEN("top:pancake", 3, "about 1 m high again", 0.9, 1.1)),
    TRIAL(SHEET, "146 --set poisson=0 " JELLY_PLOTS, "3",
          BETWEEN("top:tumbler", 3, "the tumbler still keeps its shape", 0.9, 1.2),
          BETWEEN("top:pancake", 3, "the pancake stays flat", 0, 0.02)),

    TRIAL(SHEET, "141 --set stiffness=6000 " BOB_PLOTS, "6",
          STATES("height:rk4", 6, "`rk4` settles at {2.1} m")),
    TRIAL(SHEET, "141 --set stiffness=7000 " BOB_PLOTS, "6",
          BETWEEN("height:rk4", HIGHEST, "At 7000 N/m it blows up too.", 3, 4),
          STATES("height:backward", 0.3, "It goes straight to {2.1} m")),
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

/* Of the labels that contain the words, the one at this place, counted from 0. NULL if there are too few. */
static const char *label_with(const Frame *frame, const char *words, int place)
{
    FOR_EACH (const FrameMark, mark, &frame->marks)
        if (mark->kind == FRAME_LABEL && strstr(mark->text, words) != NULL && place-- == 0)
            return mark->text;
    return NULL;
}

/* The first number in that label. */
static double reading_of(const Frame *frame, const char *words, int place)
{
    const char *label = label_with(frame, words, place);
    ck_assert_msg(label != NULL, "too few labels say \"%s\"", words);
    return strtod(label + strcspn(label, "-0123456789"), NULL);
}

static const Frame *pause_with_knob(int scene, const char *knob, float value, double time)
{
    Experiment experiment = {0};
    ck_assert(experiment_add_setting(&experiment, knob, value));
    return pause_at(scene, &experiment, time);
}

START_TEST(the_labels_show_the_orders)
{
    const Frame *frame = pause_at(140, NULL, 3);
    assert_sheet_states(SHEET, "read {570} mm for `euler`", reading_of(frame, "mm off", 0));
    assert_sheet_states(SHEET, "{21} mm for `midpoint`", reading_of(frame, "mm off", 1));
    assert_sheet_states(SHEET, "{0.03} mm for `rk4`", reading_of(frame, "mm off", 2));

    frame = pause_at(140, &(Experiment){.dt = 0.025f}, 3);
    assert_sheet_states(SHEET, "`euler` is {251} mm off", reading_of(frame, "mm off", 0));
    assert_sheet_states(SHEET, "and `midpoint` {5} mm.", reading_of(frame, "mm off", 1));
    assert_sheet_says(SHEET, "less than 0.003 mm");
    ck_assert_double_lt(reading_of(frame, "mm off", 2), 0.003);

    assert_sheet_says(SHEET, "still more than 100 mm off");
    ck_assert_double_gt(reading_of(pause_at(140, &(Experiment){.dt = 0.0125f}, 3), "mm off", 0), 100);
}

static int count_blown_up(float stiffness)
{
    const Frame *frame = pause_with_knob(141, "stiffness", stiffness, 6);
    int count = 0;
    while (label_with(frame, "blew up", count) != NULL)
        count++;
    return count;
}

START_TEST(one_bob_after_another_blows_up)
{
    assert_sheet_says(SHEET, "Only `rk4` is right to within a millimetre.");
    const Frame *frame = pause_at(141, NULL, 6);
    ck_assert_double_gt(reading_of(frame, "mm off", 0), 1);
    ck_assert_double_lt(reading_of(frame, "mm off", 1), 1);

    assert_sheet_says(SHEET, "both labels read about 800 mm");
    frame = pause_with_knob(141, "stiffness", 6000, 6);
    for (int place = 0; place < 2; place++)
        ck_assert_double_eq_tol(reading_of(frame, "mm off", place), 800, 50);

    ck_assert_int_eq(count_blown_up(6000), 2);
    ck_assert_int_eq(count_blown_up(7000), 3);
    assert_sheet_says(SHEET, "`backward` never blows up");
    ck_assert_int_eq(count_blown_up(1e5f), 3);
}

START_TEST(the_chain_and_the_cord_settle_where_theory_says)
{
    const Frame *frame = pause_at(143, NULL, 6);
    ck_assert_double_lt(reading_of(frame, "from the catenary", 0), 10);
    assert_sheet_states(SHEET, "at a height of {1.37} m", BALL_AT_REST);
    ck_assert_double_eq_tol(2.2 - reading_of(frame, "cm longer", 0) / 100, BALL_AT_REST, 0.015);
}

START_TEST(a_mirrored_block_has_energy_but_no_strain)
{
    assert_sheet_says(SHEET, "It is 0. A mirror changes no length");
    ck_assert_double_eq(reading_of(pause_with_knob(145, "amount", -2, 1), "xx:", 1), -0.5);
    const Frame *frame = go_on_to(2);
    ck_assert_double_eq(reading_of(frame, "xx:", 1), 0);
    ck_assert_double_gt(reading_of(frame, "stretched:", 0), 0);
}

START_TEST(the_bars_stretch_almost_as_the_handbook_says)
{
    const double per_square_metre = 1000 * 1000 * 9.81 / 2e6; /* mm */
    assert_sheet_states(SHEET, "The formula gives {20} mm", 4 * per_square_metre);
    assert_sheet_states(SHEET, "mm and {78} mm, and you", 16 * per_square_metre);
    const Frame *frame = pause_at(147, NULL, 2.5);
    assert_sheet_states(SHEET, "should get {18} mm", reading_of(frame, "short:", 0));
    assert_sheet_states(SHEET, "mm and {74} mm. The", reading_of(frame, "long:", 0));
}

Suite *sheet12_suite(void)
{
    Suite *suite = suite_create("sheet12");
    TCase *tests = tcase_create("numbers");
    tcase_add_test(tests, the_explicit_steps);
    tcase_add_test(tests, the_implicit_step);
    tcase_add_test(tests, the_distance_constraint);
    tcase_add_test(tests, the_strain);
    tcase_add_test(tests, the_forces);
    tcase_add_test(tests, where_the_energy_goes);
    tcase_add_loop_test(tests, a_run_comes_out_as_the_sheet_says, 0, (int)COUNT_OF(trials));
    tcase_add_test(tests, every_command_with_a_plot_is_tried);
    suite_add_tcase(suite, tests);

    TCase *tours = tour_case("tours");
    tcase_add_test(tours, the_labels_show_the_orders);
    tcase_add_test(tours, one_bob_after_another_blows_up);
    tcase_add_test(tours, the_chain_and_the_cord_settle_where_theory_says);
    tcase_add_test(tours, a_mirrored_block_has_energy_but_no_strain);
    tcase_add_test(tours, the_bars_stretch_almost_as_the_handbook_says);
    suite_add_tcase(suite, tours);
    return suite;
}
