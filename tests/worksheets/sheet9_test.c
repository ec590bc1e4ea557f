/* The numbers on sheet 9: its worked examples, its question, its experiments and what its scenes show. */

/* This comes first, because the headers below would otherwise hide its prototypes. */
#include <hooke/sheet9/hooks.h>

#include "tours.h"
#include "trials.h"
#include "worked_examples.h"

#include <stdlib.h>

enum {
    SHEET = 9
};

static const vec3s up = {{0, 1, 0}};

/* ---- Worked examples ---- */

START_TEST(the_time_step)
{
    begin_example("9.1");
    const HkSmallWorld start = {
        .gravity = {{0, -10, 0}},
        .damping = 1,
        .passes = 1,
        .slop = 0.1f,
        .body_count = 2,
        .bodies[1] = {.inverse_mass = 0.5f, .position = {{3, -4, 0}}, .acceleration = {{3, 0, 0}}},
        .spring_count = 1,
        .springs = {{0, 1, {.rest_length = 4, .stiffness = 10}}},
        .rope_count = 1,
        .ropes = {{.a = 0, .b = 1, .rope = {4.9f}}}};
    HkSmallWorld world = start;
    step_small_world(&world, 0.5f);
    assert_states_vector(world.bodies[1].velocity);
    assert_states(world.ropes[0].tension);
    assert_states_vector(world.bodies[1].position);

    /* The rows in between are what is left if the later jobs have nothing to do. */
    world = start;
    world.slop = 1;
    step_small_world(&world, 0.5f);
    assert_states_vector(world.bodies[1].position);
    world = start;
    world.rope_count = 0;
    step_small_world(&world, 0.5f);
    assert_states_vector(world.bodies[1].velocity);
    world = start;
    spring_update_acceleration(&world.springs[0].spring, &world.bodies[0], &world.bodies[1]);
    assert_states_vector(world.bodies[1].acceleration);
}

typedef struct Stack {
    HkSolverBodies bodies;
    HkSolverContacts contacts;
} Stack;

/* One ball on another on the floor, both sinking at 5 m/s. */
static Stack two_balls(float lower_mass, float upper_mass)
{
    return (Stack){{3, {[1] = {{{0, -5, 0}}, 1 / lower_mass}, {{{0, -5, 0}}, 1 / upper_mass}}},
                   {2, {{.a = 0, .b = 1, .normal = up}, {.a = 1, .b = 2, .normal = up}}}};
}

START_TEST(the_passes)
{
    begin_example("9.2");
    Stack stack = two_balls(2, 8);
    for (int pass = 1; pass <= 2; pass++) {
        assert_states(make_solver_pass(&stack.bodies, &stack.contacts));
        assert_states(stack.contacts.items[0].impulse);
        assert_states(stack.contacts.items[1].impulse);
        assert_states_vector(stack.bodies.items[2].velocity);
    }

    stack = two_balls(2, 8);
    assert_states((float)solve_contact_list(&stack.bodies, &stack.contacts, 100, 0.01f));
    assert_sheet_states(SHEET, "the exact ones, {50} and", (double)stack.contacts.items[0].impulse);
    assert_sheet_states(SHEET, "and {40}, which stop", (double)stack.contacts.items[1].impulse);

    stack = two_balls(2, 8);
    make_solver_pass(&stack.bodies, &stack.contacts);
    stack.bodies.items[1].velocity.y = 7;
    stack.contacts.count = 1;
    make_solver_pass(&stack.bodies, &stack.contacts);
    assert_states_vector(stack.bodies.items[1].velocity);
    assert_sheet_states(SHEET, "Its total becomes {0},", (double)stack.contacts.items[0].impulse);
}

START_TEST(the_warm_start)
{
    begin_example("9.3");
    const HkSolverContacts earlier = {2, {{.a = 0, .b = 1, .impulse = 6}, {.a = 1, .b = 2, .impulse = 4}}};
    HkSolverContacts contacts = {3,
                                 {{.a = 2, .b = 1, .normal = {{0, -1, 0}}},
                                  {.a = 2, .b = 3, .normal = up},
                                  {.a = 0, .b = 1, .normal = up}}};
    recall_impulses(&earlier, 0.02f, &contacts, 0.01f);
    for (const HkSolverContact *row = contacts.items; row < contacts.items + contacts.count; row++)
        assert_example_says(path_of("| %d | %d | $(0, %g, 0)$ | $%.4g$ |", row->a, row->b,
                                    (double)row->normal.y, (double)row->impulse)
                                .text);

    HkSolverBodies bodies = {4, {[1] = {{{0, -0.1f, 0}}, 0.1f}, {{{0, -0.1f, 0}}, 0.05f}, {{{0, -4, 0}}, 1}}};
    warm_start_contacts(&bodies, &contacts);
    assert_states_vector(bodies.items[1].velocity);
    assert_states_vector(bodies.items[2].velocity);
}

START_TEST(the_fifteen_axes)
{
    begin_example("9.4");
    const HkBox a = {.half_size = {{1, 1, 1}},
                     .rotation.col = {{{0.6f, 0.8f, 0}}, {{-0.8f, 0.6f, 0}}, {{0, 0, 1}}}};
    HkBox b = {{{0, 2.5f, 0}}, {{2, 1, 1}}, {.col = {{{1, 0, 0}}, {{0, 0.6f, 0.8f}}, {{0, -0.8f, 0.6f}}}}};
    const HkBestAxis face = find_best_axis(&a, &b, 0.5f), edges = find_best_axis(&a, &b, 0.1f);
    assert_sheet_states(SHEET, "the best face is axis ${5}$", face.index);
    assert_sheet_states(SHEET, "of the edges is axis ${12}$", edges.index);
    assert_states(face.overlap.depth);
    assert_states(edges.overlap.depth);
    assert_states_vector(edges.overlap.normal);

    b.centre.y = 3;
    assert_sheet_states(SHEET, "shows a gap of {0.2},", -(double)find_best_axis(&a, &b, 0.1f).overlap.depth);
    for (int first = 0; first < 15; first++)
        assert_sheet_states(SHEET, "returns {12} wherever it starts", find_gap_axis(&a, &b, 0, first));
    assert_states((float)find_gap_axis(&a, &b, 0.3f, 0));
}

START_TEST(the_sweep)
{
    begin_example("9.5");
    HkSweepBoxes boxes = {5,
                          {{1, {{0, 0, 0}}, {{4, 2, 1}}},
                           {2, {{5, 2, 0}}, {{8, 4, 1}}},
                           {3, {{1, 3, 0}}, {{3, 5, 1}}},
                           {4, {{3.5f, 1, 0}}, {{6, 3, 1}}},
                           {5, {{9, 0, 0}}, {{11, 3, 1}}}}};
    assert_sheet_states(SHEET, "the sort returns ${2}$", sort_sweep_boxes(&boxes, 0));
    const HkSweepBox *box = boxes.items;
    assert_example_says(path_of("order is %d, %d, %d, %d, %d.", box[0].body, box[1].body, box[2].body,
                                box[3].body, box[4].body)
                            .text);
    HkSweepPairs pairs;
    assert_sheet_states(SHEET, "makes ${3}$ tests", sweep_and_prune(&boxes, 0, &pairs));
    ck_assert_int_eq(pairs.count, 2);
    for (int i = 0; i < pairs.count; i++)
        assert_example_says(path_of("$(%d, %d)$", pairs.items[i].a, pairs.items[i].b).text);
}

static int passes_to_one_percent(Stack stack)
{
    int passes = 0;
    for (; stack.bodies.items[2].velocity.y < -0.05f; passes++)
        make_solver_pass(&stack.bodies, &stack.contacts);
    return passes;
}

START_TEST(a_lorry_on_a_pebble)
{
    assert_sheet_says(SHEET, "it takes about 4600 passes");
    ck_assert_double_eq_tol(passes_to_one_percent(two_balls(1, 1000)), 4600, 50);
    assert_sheet_says(SHEET, "one pass is enough");
    ck_assert_int_eq(passes_to_one_percent(two_balls(1000, 1)), 1);
}

/* ---- Experiments ---- */

#define LAMP_PLOTS "--plots height:lamp,speed:lamp,tension:nail-lamp"

/* clang-format off */
static const Trial trials[] = {
    TRIAL(SHEET, "111 " LAMP_PLOTS, "5",
          STATES("tension:nail-lamp", 5, "the tension is {19.62} N"),
          BETWEEN("speed:lamp", 5, "and its speed is 0.", 0, 1e-4)),
    TRIAL(SHEET, "111 --set slop=0 " LAMP_PLOTS, "5",
          STATES("height:lamp", LOWEST, "the height stays at {6.500} m"),
          STATES("tension:nail-lamp", HIGHEST, "But the tension is {0},"),
          STATES("speed:lamp", 5, "the speed is {49} m/s")),

    TRIAL(SHEET, "112 --plots height:top0,height:top1,height:top4,speed:top0", "4",
          BETWEEN("height:top0", 4, "ends up 142 cm too low", 4.4 - 1.425, 4.4 - 1.415),
          BETWEEN("height:top1", 4, "it is 71 cm too low", 4.4 - 0.715, 4.4 - 0.705),
          BETWEEN("height:top4", 4, "with sixteen it is 9 cm", 4.4 - 0.095, 4.4 - 0.085),
          STATES("speed:top0", 4, "a speed of {3.8} m/s")),

    TRIAL(SHEET, "113 --plots height:top", "5",
          STATES("height:top", 0, "starts at a height of {4.4} m"),
          BETWEEN("height:top", 5, "only about a centimetre too low", 4.385, 4.395),
          STATES("height:top", LOWEST, "the lowest height is {4.345} m"),
          BETWEEN("height:top", HIGHEST, "rise a little too far", 4.41, 4.45)),
    TRIAL(SHEET, "113 --no-warm-start --plots height:top", "5",
          STATES("height:top", LOWEST, "the column sinks to {2.63} m")),
    TRIAL(SHEET, "113 --no-warm-start --passes 50 --plots height:top", "5",
          STATES("height:top", LOWEST, "a lowest height of {4.348} m")),
    TRIAL(SHEET, "113 --set top_mass=100 --plots height:top", "5",
          STATES("height:top", LOWEST, "gets down to {4.11} m")),
    TRIAL(SHEET, "113 --set top_mass=100 --passes 20 --plots height:top", "5",
          STATES("height:top", LOWEST, "no lower than {4.38} m")),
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

START_TEST(the_spring_bridge_moves_as_on_the_engine)
{
    assert_sheet_says(SHEET, "exactly as it does in scene 7");
    Frame on_engine = {0};
    frame_copy(&on_engine, pause_at(7, NULL, 10));
    int compared = 0;
    const Frame *on_own_step = pause_at(110, NULL, 10);
    FOR_EACH (const FrameBody, body, &on_own_step->bodies)
        if (string_starts_with(body->name, "ball")) {
            ck_assert_float_lt(glms_vec3_distance(body->position, frame_body(&on_engine, body->id)->position),
                               1e-4f);
            compared++;
        }
    ck_assert_int_eq(compared, 8);
    frame_free(&on_engine);
}

START_TEST(the_own_loop_lists_its_calls_in_order)
{
    look_inside(110, 1, "ball2");
    ck_assert_ptr_null(find_phase(PHASE_VELOCITIES, 1));
    const Phase *phase = phase_of(PHASE_OWN_LOOP, 1);
    static const HookId expected[] = {HOOK_apply_force,
                                      HOOK_spring_update_acceleration,
                                      HOOK_spring_update_acceleration,
                                      HOOK_spring_update_acceleration,
                                      HOOK_integrate_velocity,
                                      HOOK_integrate_position,
                                      HOOK_step_small_world};
    ck_assert_uint_eq(phase->call_count, COUNT_OF(expected));
    for (size_t i = 0; i < COUNT_OF(expected); i++)
        ck_assert_int_eq(calls_in(phase)[i].hook, expected[i]);
}

static int count_labels(const Frame *frame, const char *words)
{
    int count = 0;
    FOR_EACH (const FrameMark, mark, &frame->marks)
        count += mark->kind == FRAME_LABEL && strstr(mark->text, words) != NULL;
    return count;
}

START_TEST(the_floor_carries_the_column)
{
    assert_sheet_says(SHEET, "for the column is 167 N");
    ck_assert_int_eq(count_labels(pause_at(113, NULL, 5), "pushes with 167 N"), 1);
}

START_TEST(each_kind_of_axis_holds_a_box)
{
    assert_sheet_says(SHEET, "found at try 1");
    ck_assert_int_eq(count_labels(pause_at(114, NULL, 0.2), "at try 1"), 4);
    const Frame *frame = go_on_to((double)scene_numbered(114).picture_time);
    ck_assert_int_eq(count_labels(frame, "a face of a"), 2);
    ck_assert_int_eq(count_labels(frame, "a face of b"), 1);
    ck_assert_int_eq(count_labels(frame, "two edges"), 1);
}

static double mean_tests_along(int axis)
{
    enum {
        SAMPLES = 80
    };
    Experiment experiment = {0};
    ck_assert(experiment_add_setting(&experiment, "axis", (float)axis));
    pause_at(115, &experiment, 0);
    double sum = 0;
    for (int i = 1; i <= SAMPLES; i++)
        sum += strtod(strchr(go_on_to(0.25 * i)->texts.items[0].text, ':') + 1, NULL);
    return sum / SAMPLES;
}

START_TEST(the_long_side_needs_the_fewest_tests)
{
    assert_sheet_says(SHEET, "about 45 tests on average");
    ck_assert_double_eq_tol(mean_tests_along(0), 45, 4.5);
    assert_sheet_says(SHEET, "it needs about 200.");
    ck_assert_double_eq_tol(mean_tests_along(1), 200, 20);
}

static double last_number(Run run)
{
    ASSERT_STATUS(run, 0);
    return strtod(strrchr(run.output, ',') + 1, NULL);
}

/* Body 17 is the lamp, which hangs at x = -4.5. */
START_TEST(the_mouse_moves_a_body_of_an_own_loop)
{
    const Path replay = path_of("%s/drag.replay", scratch_folder().text);
    write_file(replay.text,
               "format = 1\nscene = 111\nseconds = 2\n[inputs]\ndrag = 10 17 0.3 0 0 -6.2 7.5 -6\n");
    const Run run = HOOKE("trace", "111", "--solution", "--replay", replay.text, "--plots", "x:lamp");
    ck_assert_double_eq_tol(last_number(run), -6.5, 0.05);
}

START_TEST(a_nan_in_an_own_loop_is_traced_to_its_hook)
{
    const Path folder = scratch_folder();
    copy_folder("solutions", folder.text);
    replace_in_file(path_of("%s/sheet9/passes.c", folder.text).text, "/ total_inverse_mass", "/ 0.0f * 0.0f");
    replace_in_file(path_of("%s/sheet9/passes.c", folder.text).text, "fmaxf(contact->impulse + wanted, 0.0f)",
                    "wanted");
    const Run run = HOOKE("trace", "112", "--assignments", folder.text);
    ASSERT_HAS(run.errors, "solve_contact_list in ");
    ASSERT_HAS(run.errors, "made a NaN or an infinity in step 1,");
}

/* Sheet 3 accepts a rope's contact with both signs reversed, so the solution has to as well. */
START_TEST(the_step_takes_either_form_of_a_ropes_contact)
{
    const Path folder = scratch_folder();
    copy_folder("solutions", folder.text);
    write_file(path_of("%s/sheet3/rope.c", folder.text).text,
               read_file("tests/check/variants/sheet3/rope-outward.c"));
    ASSERT_STATUS(HOOKE("check", "9.1", "--assignments", folder.text, "--all-mine"), 0);
    replace_in_file(path_of("%s/sheet9/time_step.c", folder.text).text, "contact->depth < 0.0f", "false");
    ASSERT_STATUS(HOOKE("check", "9.1", "--assignments", folder.text, "--all-mine", "--no-search"), 1);
}

Suite *sheet9_suite(void)
{
    Suite *suite = suite_create("sheet9");
    TCase *tests = tcase_create("numbers");
    tcase_add_test(tests, the_time_step);
    tcase_add_test(tests, the_passes);
    tcase_add_test(tests, the_warm_start);
    tcase_add_test(tests, the_fifteen_axes);
    tcase_add_test(tests, the_sweep);
    tcase_add_test(tests, a_lorry_on_a_pebble);
    tcase_add_loop_test(tests, a_run_comes_out_as_the_sheet_says, 0, (int)COUNT_OF(trials));
    tcase_add_test(tests, every_command_with_a_plot_is_tried);
    tcase_add_test(tests, the_mouse_moves_a_body_of_an_own_loop);
    tcase_add_test(tests, a_nan_in_an_own_loop_is_traced_to_its_hook);
    tcase_add_test(tests, the_step_takes_either_form_of_a_ropes_contact);
    suite_add_tcase(suite, tests);

    TCase *tours = tour_case("tours");
    tcase_add_test(tours, the_spring_bridge_moves_as_on_the_engine);
    tcase_add_test(tours, the_own_loop_lists_its_calls_in_order);
    tcase_add_test(tours, the_floor_carries_the_column);
    tcase_add_test(tours, each_kind_of_axis_holds_a_box);
    tcase_add_test(tours, the_long_side_needs_the_fewest_tests);
    suite_add_tcase(suite, tours);
    return suite;
}
