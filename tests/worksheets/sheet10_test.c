/* The numbers on sheet 10: its worked examples, its question, its experiments and what its scenes show. */

/* This comes first, because the headers below would otherwise hide its prototypes. */
#include <hooke/sheet10/hooks.h>

#include "tours.h"
#include "trials.h"
#include "worked_examples.h"

#include <stdlib.h>

enum {
    SHEET = 10
};

/* ---- Worked examples ---- */

static const vec3s corner = {{2, -1, 0}};

static HkBody round_box(void)
{
    return (HkBody){.inverse_mass = 0.5f, .inverse_inertia = glms_mat3_scale(glms_mat3_identity(), 0.5f)};
}

START_TEST(the_effective_mass)
{
    begin_example("10.1");
    const HkBody fixed = {0}, box = round_box();
    for (int i = 0; i < 3; i++) {
        HkBody pushed = box;
        apply_impulse_at(&pushed, glms_mat3_identity().col[i], corner);
        assert_states_vector(pushed.velocity);
        assert_states_vector(pushed.angular_velocity);
        assert_states_vector(point_inverse_mass_matrix(&box, corner).col[i]);
        assert_states_vector(joint_mass_matrix(&fixed, corner, &box, corner).col[i]);
    }
}

START_TEST(the_ball_joint)
{
    begin_example("10.2");
    HkBody a = {.position = {{2, 0.5f, 0}}, .rotation = glms_mat3_identity()}, b = round_box();
    b.position.y = 1;
    b.velocity.y = -3;
    b.rotation = (mat3s){.col = {{{0, 1, 0}}, {{-1, 0, 0}}, {{0, 0, 1}}}};
    HkBallJoint joint = {0};
    locate_ball_joint(&(HkAnchors){{{0, -0.4f, 0}}, {{-1, -2, 0}}}, &a, &b, &joint);
    assert_states_vector(joint.offset_b);
    assert_states_vector(joint.gap);

    joint.mass = joint_mass_matrix(&a, joint.offset_a, &b, joint.offset_b);
    solve_ball_joint(&joint, glms_vec3_zero(), &a, &b);
    assert_states_vector(joint.impulse);
    assert_states_vector(b.velocity);
    assert_states_vector(b.angular_velocity);
}

START_TEST(the_hinge)
{
    begin_example("10.3");
    const HkHinge hinge = {{GLMS_ZUP, GLMS_XUP}, {GLMS_ZUP, GLMS_XUP}};
    const HkBody a = {.rotation = glms_mat3_identity()};
    const HkBody tilted = {.rotation.col = {{{1, 0, 0}}, {{0, 0.8f, 0.6f}}, {{0, -0.6f, 0.8f}}}};
    const HkBody turned = {.rotation.col = {{{-0.6f, -0.8f, 0}}, {{0.8f, -0.6f, 0}}, {{0, 0, 1}}}};
    HkHingeAxes axes;
    find_hinge_axes(&hinge, &a, &tilted, &axes);
    assert_states_vector(axes.locked[1]);
    assert_sheet_states(SHEET, "The tilts are ${0.6}$", (double)axes.tilt[0]);
    assert_sheet_states(SHEET, "and ${0}$, and the angle", (double)axes.tilt[1]);
    assert_sheet_states(SHEET, "and the angle is {0}.", (double)measure_hinge_angle(&hinge, &a, &tilted));
    assert_states(measure_hinge_angle(&hinge, &a, &turned));
    assert_states(locked_row_impulse(&(HkJointRow){.speed = 2, .mass = 3, .impulse = 7}, 0.5f));
}

START_TEST(the_limit_and_the_motor)
{
    begin_example("10.4");
    static const float speeds[] = {4, -1, -3};
    HkJointRow row = {.position = 0.9f, .mass = 2};
    for (size_t pass = 0; pass < COUNT_OF(speeds); pass++) {
        row.speed = speeds[pass];
        const double total = (double)row.impulse, impulse = (double)limit_row_impulse(&row, -1, 1, 0.1f);
        assert_example_says(path_of("| %.4g | %.4g | %.4g | %.4g | %.4g |", (double)row.speed, total,
                                    (double)row.speed - total / 2, total + impulse, impulse)
                                .text);
        row.impulse += (float)impulse;
    }
    assert_states(limit_row_impulse(&(HkJointRow){.position = 1.2f, .speed = 4, .mass = 2}, -1, 1, 0.1f));
    assert_states(motor_row_impulse(&(HkJointRow){.speed = 1, .mass = 2, .impulse = 3}, 5, 50, 0.1f));
}

START_TEST(the_soft_constraint)
{
    begin_example("10.5");
    const HkSoftness tuned = softness_from_frequency(10, 2, 0.5f), softness = {100, 10};
    assert_states(tuned.stiffness);
    assert_states(tuned.damping);

    HkJointRow row = {.position = 0.5f, .speed = 1, .mass = 2};
    row.impulse = soft_row_impulse(&row, softness, 0.1f);
    row.speed += row.impulse / row.mass;
    assert_states(row.impulse);
    assert_states(row.speed);
    assert_states(row.position + row.speed * 0.1f);
    assert_states(soft_row_impulse(&row, softness, 0.1f));
}

/* What the joint gives a thin bar of 3 m that gets 1 N s along x, at this distance below the joint. */
static float answer_to_a_blow(float distance)
{
    HkBody nail = {0}, bar = {.inverse_mass = 0.25f, .rotation = glms_mat3_identity()};
    bar.inertia = box_inertia(4, VECTOR(0, 1.5f, 0));
    bar.inverse_inertia = world_inverse_inertia(&bar);
    HkBallJoint joint = {.offset_b = {{0, 1.5f, 0}}};
    joint.mass = joint_mass_matrix(&nail, joint.offset_a, &bar, joint.offset_b);
    apply_impulse_at(&bar, GLMS_XUP, VECTOR(0, 1.5f - distance, 0));
    solve_ball_joint(&joint, glms_vec3_zero(), &nail, &bar);
    return joint.impulse.x;
}

START_TEST(the_sweet_spot)
{
    assert_sheet_says(SHEET, "This is 0 at two thirds of the length.");
    ck_assert_float_eq_tol(answer_to_a_blow(2), 0, 1e-5f);
    assert_sheet_says(SHEET, "must give half of your impulse, in the *same* direction");
    ck_assert_float_eq_tol(answer_to_a_blow(3), 0.5f, 1e-5f);
}

/* ---- Experiments ---- */

#define BAR_PLOTS "--plots x:bar,x:bob"

/* The nails are at x = -3.7, and both pendulums start 30 degrees to the right. */
/* clang-format off */
static const Trial trials[] = {
    TRIAL(SHEET, "122 --plots spin:driven,spin:rusty", "2.5",
          STATES("spin:driven", 0.5, "After half a second it is {0.93} rad/s"),
          STATES("spin:driven", HIGHEST, "It stays at {1.50} rad/s"),
          BETWEEN("spin:driven", 0.825, "reaches the target after 0.81 s", 1.499, 1.501),
          BETWEEN("spin:driven", 2, "drops to 0 at once", 0, 1e-3)),
    TRIAL(SHEET, "122 --plots spin:driven,spin:rusty", "0.1",
          BETWEEN("spin:rusty", HIGHEST, "jumps down in the very first step", 4.5, 4.8),
          BETWEEN("spin:rusty", 0.025, "jumps down in the very first step", 2.4, 2.7)),

    /* After a period and three quarters, whatever has the period 2.89 s is passing below its nail. */
    TRIAL(SHEET, "120 " BAR_PLOTS, "5.1",
          BETWEEN("x:bar", 5.05, "it keeps in step with the `bob`", -3.72, -3.68),
          BETWEEN("x:bob", 5.05, "it keeps in step with the `bob`", -3.72, -3.68)),
    TRIAL(SHEET, "120 --set offset=0.87 " BAR_PLOTS, "5.1",
          BETWEEN("x:bar", 5.05, "First faster", -3.45, -3.3)),
    TRIAL(SHEET, "120 --set offset=0.5 " BAR_PLOTS, "5.1",
          BETWEEN("x:bar", 5.05, "the bar is in step again", -3.72, -3.68)),

    TRIAL(SHEET, "124 --set damping_ratio=1 --plots height:soft", "2",
          STATES("height:soft", 2, "its deck is indeed at {0.77} m")),
    TRIAL(SHEET, "124 --set damping_ratio=1 --set frequency=3 --plots height:soft", "2",
          STATES("height:soft", 2, "and the deck is at {0.85} m")),
    TRIAL(SHEET, "124 --set damping_ratio=0 --set frequency=1000 --plots height:soft", "6",
          STATES("height:soft", 2, "The deck stays at {0.88} m"),
          BETWEEN("height:soft", HIGHEST, "nothing blows up", 1, 1.3)),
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

/* The number that follows these words at the start of a label. */
static double labelled(const Frame *frame, const char *words)
{
    FOR_EACH (const FrameMark, mark, &frame->marks)
        if (mark->kind == FRAME_LABEL && string_starts_with(mark->text, words))
            return strtod(mark->text + strlen(words), NULL);
    ck_abort_msg("no label starts with \"%s\"", words);
}

static const struct {
    float offset;
    const char *claim;
} periods[] = {{1.5f, "The period is {2.89} s at the end"},
               {0.87f, "and {2.69} s with an offset of 0.87 m"},
               {0.5f, "At 0.5 m it is back at {2.89} s"},
               {0.1f, "At 0.1 m it is {5.6} s"}};

START_TEST(the_bar_has_the_period_of_a_compound_pendulum)
{
    Experiment experiment = {0};
    ck_assert(experiment_add_setting(&experiment, "offset", periods[_i].offset));
    const double period = labelled(pause_at(120, &experiment, 7.5), "bar: period");
    assert_sheet_states(SHEET, periods[_i].claim, period);

    /* A swing of 30 degrees takes 1.74% longer than a tiny one. */
    const double offset = (double)periods[_i].offset;
    const double length = (1.5 * 1.5 + 0.08 * 0.08) / 3 / offset + offset;
    ck_assert_double_eq_tol(period, 1.0174 * 2 * GLM_PI * sqrt(length / 9.81), 0.01);
}

START_TEST(a_chain_shows_its_calls_and_forces_inside_a_step)
{
    assert_sheet_says(SHEET, "Each pass lists your calls for its two joints");
    look_inside(120, 1, "plank1");
    const Phase *pass = phase_of(PHASE_PASS, 1);
    int solved = 0;
    for (size_t i = 0; i < pass->call_count; i++)
        solved += calls_in(pass)[i].hook == HOOK_solve_ball_joint;
    ck_assert_int_eq(solved, 2);

    assert_sheet_says(SHEET, "the force that each joint has built up so far");
    const size_t last = pass->frame.links.count - 1;
    ck_assert_float_eq(phase_of(PHASE_CONTACTS, 1)->frame.links.items[last].tension, 0);
    ck_assert_float_gt(pass->frame.links.items[last].tension, 10);
}

START_TEST(the_piston_stays_under_the_arrow)
{
    assert_sheet_says(SHEET, "the pin of the `piston` should stay under the arrow");
    double angle = labelled(pause_at(121, NULL, 0), "crank:");
    for (int i = 1; i <= 30; i++) {
        const Frame *frame = go_on_to(0.2 * i);
        ck_assert_double_eq_tol(labelled(frame, "piston:"), labelled(frame, "formula:"), 0.011);
        ck_assert_double_gt(labelled(frame, "crank:"), angle);
        angle = labelled(frame, "crank:");
    }
}

START_TEST(the_doors_end_where_the_scene_says)
{
    const Frame *frame = pause_at(122, NULL, 2.4);
    ck_assert_double_eq(labelled(frame, "pushed:"), 110);
    ck_assert_double_eq(labelled(frame, "driven:"), 110);

    /* Its friction of 25 N m uses up the energy of a push of 18 N s on a lever of 0.8 m. */
    const double energy = pow(18 * 0.8, 2) / (2 * 5.4);
    ck_assert_double_eq_tol(labelled(frame, "rusty:"), energy / 25 * 180 / GLM_PI, 1.5);
    ck_assert_double_eq(labelled(go_on_to(5), "driven:"), 0);
}

static float x_of(const Frame *frame, const char *name)
{
    FOR_EACH (const FrameBody, body, &frame->bodies)
        if (string_is(body->name, name))
            return body->position.x;
    ck_abort_msg("there is no body called %s", name);
}

START_TEST(the_stiff_cart_falls_behind)
{
    assert_sheet_says(SHEET, "The one with the stiff springs has fallen behind");
    const Frame *frame = pause_at(124, NULL, (double)scene_numbered(124).picture_time);
    ck_assert_float_gt(x_of(frame, "soft"), x_of(frame, "stiff") + 0.5f);
}

START_TEST(the_ragdoll_falls_asleep_within_its_scene)
{
    const Frame *frame = pause_at(123, NULL, (double)scene_numbered(123).duration);
    ck_assert_str_eq(frame->marks.items[0].text, "head: asleep");
}

Suite *sheet10_suite(void)
{
    Suite *suite = suite_create("sheet10");
    TCase *tests = tcase_create("numbers");
    tcase_add_test(tests, the_effective_mass);
    tcase_add_test(tests, the_ball_joint);
    tcase_add_test(tests, the_hinge);
    tcase_add_test(tests, the_limit_and_the_motor);
    tcase_add_test(tests, the_soft_constraint);
    tcase_add_test(tests, the_sweet_spot);
    tcase_add_loop_test(tests, a_run_comes_out_as_the_sheet_says, 0, (int)COUNT_OF(trials));
    tcase_add_test(tests, every_command_with_a_plot_is_tried);
    suite_add_tcase(suite, tests);

    TCase *tours = tour_case("tours");
    tcase_add_loop_test(tours, the_bar_has_the_period_of_a_compound_pendulum, 0, (int)COUNT_OF(periods));
    tcase_add_test(tours, a_chain_shows_its_calls_and_forces_inside_a_step);
    tcase_add_test(tours, the_piston_stays_under_the_arrow);
    tcase_add_test(tours, the_doors_end_where_the_scene_says);
    tcase_add_test(tours, the_ragdoll_falls_asleep_within_its_scene);
    tcase_add_test(tours, the_stiff_cart_falls_behind);
    suite_add_tcase(suite, tours);
    return suite;
}
