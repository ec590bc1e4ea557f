/* Playing, rewinding and changing the past. The tests use the real runner, but supply the elapsed time
 * themselves. */
#include "support/support.h"
#include "viewer/inspection/inspection.h"
#include "viewer/playback/kept_run.h"

static Course course;
static Host host;
static Playback playback;

static void load(int number)
{
    Scene scene;
    ck_assert(scene_find(&host, number, &scene, NULL));
    playback_load(&playback, &scene);
}

/* Waits until everything up to the cursor has been computed. */
static const Frame *settle(void)
{
    int before = 0;
    do {
        before = playback.run.received_step;
        playback_advance(&playback, 0, 0.05);
    } while (recorded_run_is_busy(&playback.run) || playback.run.received_step != before);
    ck_assert_ptr_null(recorded_run_failure(&playback.run));
    return playback_frame(&playback);
}

static const Frame *play(int rounds, double seconds_each)
{
    for (int i = 0; i < rounds; i++) {
        playback_advance(&playback, seconds_each, 0);
        settle();
    }
    return playback_frame(&playback);
}

static const Frame *go_to(double time)
{
    playback_seek(&playback, time);
    return settle();
}

static void open_bridge(void)
{
    ck_assert(course_find(&course, NULL) && host_open(&host, &course, NULL));
    host.sources.use_solution = true;
    playback = (Playback){.setup = {.host = &host}};
    load(7);
    settle();
}

static void close_bridge(void)
{
    playback_free(&playback);
    host_free(&host);
    course_free(&course);
}

static const FrameBody *named(const Frame *frame, const char *name)
{
    FOR_EACH (const FrameBody, body, &frame->bodies)
        if (string_is(body->name, name))
            return body;
    ck_abort_msg("no %s", name);
    return NULL;
}

static const FrameBody *ball(const Frame *frame)
{
    return named(frame, "ball0");
}

static void push_ball(float upward)
{
    const int id = ball(playback_frame(&playback))->id;
    playback_act(&playback, (Input){.kind = INPUT_PUSH, .grip.body = id, .vector = {{0, upward, 0}}});
}

START_TEST(the_frame_rate_changes_nothing)
{
    const Frame *smooth = play(144, 1.0 / 144);
    const vec3s place = ball(smooth)->position;
    ck_assert_int_eq(smooth->step, 120);
    playback_reset(&playback);
    settle();
    const Frame *jerky = play(7, 1.0 / 7);
    ck_assert_int_eq(jerky->step, 120);
    ck_assert(glms_vec3_eqv(ball(jerky)->position, place));
}

START_TEST(pause_step_and_slow_motion)
{
    playback.slowdown = 4;
    ck_assert_int_eq(play(10, 0.1)->step, 30);
    playback_toggle_pause(&playback);
    ck_assert_int_eq(play(3, 0.1)->step, 30);
    playback_step(&playback, 1);
    playback_step(&playback, 1);
    ck_assert_int_eq(settle()->step, 32);
    playback_step(&playback, -1);
    ck_assert_int_eq(settle()->step, 31);
    go_to(-5);
    playback_step(&playback, -1);
    ck_assert_int_eq(settle()->step, 0);
    playback_reset(&playback);
    playback_step(&playback, 1);
    ck_assert_int_eq(settle()->step, 1);
}

START_TEST(it_waits_at_the_end_of_the_reference)
{
    go_to(9.9);
    ck_assert_int_eq(play(3, 0.1)->step, 1200);
    ck_assert(playback_is_at_reference_end(&playback) && !playback_is_playing(&playback));
    ck_assert_int_eq(playback.run.comparison.status, SCENE_MATCH);
    playback_toggle_pause(&playback);
    ck_assert_int_gt(play(1, 0.1)->step, 1210);
}

START_TEST(acting_after_a_rewind_continues_from_that_moment)
{
    go_to(0.25);
    push_ball(5);
    go_to(0.5);
    playback_act(&playback, (Input){.kind = INPUT_EXPERIMENT, .experiment = {.no_gravity = true}});
    go_to(1);
    push_ball(-3);
    const vec3s straight_through = ball(go_to(1.5))->position;
    ck_assert(!recorded_run_is_comparable(&playback.run));

    /* Replace the future with a different one, and then recreate the first. */
    go_to(0.75);
    push_ball(0);
    ck_assert_int_eq(history_last_step(&playback.run.history), 90);
    ck_assert(!glms_vec3_eqv(ball(go_to(1.5))->position, straight_through));
    go_to(1);
    push_ball(-3);
    ck_assert(glms_vec3_eqv(ball(go_to(1.5))->position, straight_through));

    ck_assert(playback_experiment(&playback).no_gravity);
    go_to(0.4);
    ck_assert(!playback_experiment(&playback).no_gravity);
    playback_reset(&playback);
    ck_assert(recorded_run_is_comparable(&playback.run));
}

START_TEST(a_drag_that_a_rewind_cuts_through_is_let_go)
{
    const vec3s above = {{-6, 6, -2}};
    playback_act(&playback, (Input){.kind = INPUT_DRAG, .grip.body = ball(settle())->id, .vector = above});
    ck_assert_float_lt(glms_vec3_distance(ball(go_to(2))->position, above), 1);
    go_to(1);
    push_ball(0);
    ck_assert_float_gt(glms_vec3_distance(ball(go_to(2))->position, above), 2);
}

/* The first bar of scene 14 is weightless, and after 1 s it drifts without turning. This pushes it, and
 * returns it as it is one step later. */
static const FrameBody *push_bar(vec3s point, vec3s change)
{
    const Grip grip = {named(go_to(1.5), "force")->id, point};
    playback_act(&playback, (Input){.kind = INPUT_PUSH, .grip = grip, .vector = change});
    playback_step(&playback, 1);
    return named(settle(), "force");
}

START_TEST(a_push_beside_the_centre_turns_a_body)
{
    load(14);
    const FrameBody before = *named(go_to(1.5), "force");
    const vec3s own_y = before.rotation.col[1], own_z = before.rotation.col[2];
    const FrameBody *bar = push_bar((vec3s){{1.1f, 0, 0}}, own_y);
    /* A bar with half sides a and b that is struck at its end spins at 3 a / (a^2 + b^2) times the speed that
     * its centre gains. */
    const float gain = glms_vec3_dot(glms_vec3_sub(bar->velocity, before.velocity), own_y);
    const float spin = glms_vec3_dot(bar->spin, own_z);
    ck_assert_float_eq_tol(spin / gain, 3 * 1.1f / (1.1f * 1.1f + 0.25f * 0.25f), 0.01f);
    ck_assert_float_eq_tol(gain + 1.1f * spin, 1, 0.01f);
}

START_TEST(a_body_can_be_pushed_before_its_hooks_are_written)
{
    host.sources.use_solution = false;
    host.sources.assignments = scratch_folder();
    load(14);
    const FrameBody *bar = push_bar((vec3s){{1.1f, 0, 0}}, GLMS_XUP);
    ck_assert(bar->velocity.x == 1 && glms_vec3_eq(bar->spin, 0));
}

START_TEST(a_dragged_box_hangs_from_where_it_is_held)
{
    load(20);
    const FrameBody *domino = named(settle(), "domino21");
    const Grip corner = {domino->id, domino->size};
    const vec3s above = {{0, 4, 3}};
    playback_act(&playback, (Input){.kind = INPUT_DRAG, .grip = corner, .vector = above});
    domino = named(go_to(8), "domino21");
    const vec3s offset = glms_mat3_mulv(domino->rotation, corner.point);
    ck_assert_float_lt(glms_vec3_distance(glms_vec3_add(domino->position, offset), above), 0.1f);
    ck_assert_float_gt(glms_vec3_normalize(offset).y, 0.999f);
}

static void load_broken(int number)
{
    host.sources.use_solution = false;
    host.sources.assignments = scratch_folder();
    write_file(path_of("%s/sheet3/spring.c", host.sources.assignments.text).text, "not C");
    load(number);
    while (recorded_run_failure(&playback.run) == NULL)
        playback_advance(&playback, 0, 0.05);
    ck_assert(playback_never_ran(&playback));
}

START_TEST(code_that_never_runs_is_shown_the_scenes_start)
{
    ck_assert_float_lt(ball(go_to(1))->position.y, 1.9f);
    load_broken(7);
    ck_assert_float_eq_tol(ball(playback_frame(&playback))->position.y, 2, 1e-3f);
    load_broken(5);
    ck_assert_float_eq_tol(named(playback_frame(&playback), "ball2")->position.y, 1.2f, 1e-3f);
}

START_TEST(a_slow_machine_is_noticed)
{
    play(20, 0.1);
    ck_assert(!playback.is_lagging);
    play(4, 1);
    ck_assert(playback.is_lagging);
    ck_assert_double_eq_tol(playback.pace, 0.25, 0.05);
}

START_TEST(a_turned_knob_returns_to_the_paused_moment_and_a_kept_run_stays)
{
    playback.paused = true;
    const float usual = ball(go_to(1))->position.y;
    KeptRun kept = {0};
    kept_run_copy(&kept, &playback.run);
    Experiment stiffer = {.dt = 0.004f};
    experiment_turn_knob(&stiffer, knobs_find(&playback.knobs, "stiffness"), 500);
    playback_rerun(&playback, &stiffer);
    while (!playback_has_arrived(&playback)) {
        ck_assert_float_eq(ball(playback_frame(&playback))->position.y, usual);
        playback_advance(&playback, 0, 0.001);
    }
    ck_assert_double_eq_tol(playback_frame(&playback)->time, 1, 1e-4);
    ck_assert_float_gt(ball(playback_frame(&playback))->position.y, usual + 0.1f);
    ck_assert(!recorded_run_is_comparable(&playback.run));
    ck_assert_float_eq(ball(kept_run_frame(&kept, 1))->position.y, usual);
    ck_assert_ptr_null(kept_run_frame(&kept, 1.1));

    playback_rerun(&playback, &(Experiment){0});
    ck_assert_float_eq(ball(settle())->position.y, usual);
    ck_assert(recorded_run_is_comparable(&playback.run));
    kept_run_free(&kept);
}

static const Phase *settle_inside(Inspection *inspection)
{
    do {
        settle();
        inspection_update(inspection, &playback, 0, 0.05);
    } while (!inspection->is_ready);
    return inspection_phase(inspection);
}

START_TEST(the_inside_of_a_step_follows_the_run_with_its_inputs)
{
    playback.paused = true;
    go_to(0.5);
    push_ball(3);
    const float height = ball(go_to(1))->position.y;
    Inspection inspection = {.is_open = true};
    ck_assert_float_eq(ball(&settle_inside(&inspection)->frame)->position.y, height);
    inspection_move(&inspection, &playback, -1);
    const Phase *last = settle_inside(&inspection);
    ck_assert(last->kind == PHASE_OVERLAPS && inspection.step == 119);
    ck_assert_float_eq(ball(&last->frame)->position.y, height);
    inspection_move(&inspection, &playback, 1);
    ck_assert(settle_inside(&inspection)->kind == PHASE_START && inspection.step == 120);

    playback.paused = false;
    inspection_update(&inspection, &playback, 0, 0);
    ck_assert(!inspection.is_open && inspection.simulation == NULL);
}

START_TEST(after_a_nan_the_step_that_made_it_is_opened)
{
    const Path folder = scratch_folder();
    write_file(path_of("%s/sheet3/spring.c", folder.text).text,
               "#include <hooke/hooks.h>\n"
               "void spring_update_acceleration(const HkSpring *spring, HkBody *a, HkBody *b)\n"
               "{ if (b->velocity.y < -1) b->acceleration.x = NAN; }\n");
    host.sources.use_solution = false;
    host.sources.assignments = folder;
    load(7);
    while (recorded_run_failure(&playback.run) == NULL)
        playback_advance(&playback, 0.1, 0.05);
    Inspection inspection = {0};
    inspection_open(&inspection, &playback);
    while (!inspection.is_ready)
        inspection_update(&inspection, &playback, 0, 0.05);
    ck_assert(frame_is_finite(&inspection_phase(&inspection)->frame));
    for (int i = 0; i < MAX_PHASES; i++)
        inspection_move(&inspection, &playback, 1);
    ck_assert(inspection.is_ready && !frame_is_finite(&inspection_phase(&inspection)->frame));
    inspection_close(&inspection);
}

Suite *playback_suite(void)
{
    Suite *suite = suite_create("playback");
    TCase *tests = tcase_create("playback");
    tcase_add_checked_fixture(tests, open_bridge, close_bridge);
    tcase_add_test(tests, the_frame_rate_changes_nothing);
    tcase_add_test(tests, pause_step_and_slow_motion);
    tcase_add_test(tests, it_waits_at_the_end_of_the_reference);
    tcase_add_test(tests, acting_after_a_rewind_continues_from_that_moment);
    tcase_add_test(tests, a_drag_that_a_rewind_cuts_through_is_let_go);
    tcase_add_test(tests, a_push_beside_the_centre_turns_a_body);
    tcase_add_test(tests, a_body_can_be_pushed_before_its_hooks_are_written);
    tcase_add_test(tests, a_dragged_box_hangs_from_where_it_is_held);
    tcase_add_test(tests, code_that_never_runs_is_shown_the_scenes_start);
    tcase_add_test(tests, a_slow_machine_is_noticed);
    tcase_add_test(tests, a_turned_knob_returns_to_the_paused_moment_and_a_kept_run_stays);
    tcase_add_test(tests, the_inside_of_a_step_follows_the_run_with_its_inputs);
    tcase_add_test(tests, after_a_nan_the_step_that_made_it_is_opened);
    suite_add_tcase(suite, tests);
    return suite;
}
