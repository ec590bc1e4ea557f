/* Running scenes on the stubs, on the answers and on broken code, comparing them with their references, and
 * passing the viewer's input on to them. */
#include "fixture.h"

#include "host/checking/check_scene.h"
#include "host/scenes/run_files.h"
#include "platform/clock.h"

static SceneList all_scenes(void)
{
    SceneList scenes = {0};
    ck_assert(scene_list(&host, &scenes, NULL));
    ck_assert_uint_ge(scenes.count, 20);
    return scenes;
}

START_TEST(every_scene_runs_on_the_stubs)
{
    host.sources.all_mine = _i == 1;
    SceneList scenes = all_scenes();
    FOR_EACH (const Scene, scene, &scenes) {
        if (scene->comparison.horizon == 0)
            continue; /* it has no reference, so it is a user's own scene and may be unfinished */
        Simulation *simulation = simulation_start(&host, scene, NULL);
        const bool ran = simulation_run_to(simulation, fminf(scene->duration, 3)) != NULL;
        ck_assert_msg(ran, "scene %d: %.1000s", scene->number, simulation_failure(simulation)->message);
        ck_assert_str_eq(text_string(&simulation_log(simulation)->compiler), "");
        simulation_free(simulation);
    }
    LIST_FREE(&scenes);
}
END_TEST

/* Makes the compiler fuse a * b + c into one instruction. Returns false if this processor cannot run that. */
static bool use_fused_multiply_add(void)
{
    strings_add(&host.toolchain.flags, "-ffp-contract=fast");
#ifdef __x86_64__
    strings_add(&host.toolchain.flags, "-mfma");
    return __builtin_cpu_supports("fma");
#else
    return true;
#endif
}

/* The answers run once with --solution, and then in three ways as the student's own files, with --all-mine.
 */
enum {
    AS_SOLUTION,
    AS_STUDENTS,
    AS_STUDENTS_WITH_CLANG,
    AS_STUDENTS_FUSED,
    WAY_COUNT
};

START_TEST(every_scene_matches_on_the_answers)
{
    host.sources.use_solution = _i == AS_SOLUTION;
    host.sources.all_mine = _i != AS_SOLUTION;
    host.sources.assignments = host.sources.solutions;
    host.cache.folder = host.cache.course_folder;
    if (_i == AS_STUDENTS_WITH_CLANG)
        host.toolchain.compiler = path_of("clang");
    if (_i == AS_STUDENTS_FUSED && !use_fused_multiply_add())
        SKIP_TEST("this processor has no fused multiply-add");
    SceneList scenes = all_scenes();
    FOR_EACH (const Scene, scene, &scenes) {
        if (scene->comparison.horizon == 0)
            continue;
        Failure failure;
        const Comparison comparison = compare_scene(&host, scene, &failure, NULL);
        ck_assert_msg(comparison.status == SCENE_MATCH, "scene %d: %s by %g m from %g s. %.1000s",
                      scene->number, scene_status_name(comparison.status), comparison.max_error,
                      comparison.leaves_at, failure.message);
    }
    LIST_FREE(&scenes);
}
END_TEST

START_TEST(an_unwritten_spring_differs_and_is_named)
{
    const Scene scene = scene_numbered(7);
    Failure failure;
    const Comparison comparison = compare_scene(&host, &scene, &failure, NULL);
    ck_assert(comparison.status == SCENE_DIFFERS && failure.kind == FAILURE_NONE);
    ck_assert(comparison.max_error > 1 && comparison.leaves_at > 0 && comparison.leaves_at < 1);
    Simulation *simulation = simulation_start(&host, &scene, NULL);
    simulation_run_to(simulation, 0.1);
    const RunLog *run_log = simulation_log(simulation);
    bool named = false;
    for (size_t i = 0; i < run_log->unwritten.count; i++)
        named = named || run_log->unwritten.items[i] == SIGNATURE(spring_update_acceleration);
    ck_assert(named);
    simulation_free(simulation);
}
END_TEST

START_TEST(rotation_and_nan_count_in_the_distance_between_frames)
{
    const Scene scene = {0};
    FrameBody box = {.id = 1, .shape = FRAME_BOX, .size = {{3, 4, 1}}, .rotation = GLMS_MAT3_IDENTITY_INIT};
    FrameBody other = box;
    const Frame reference = {.bodies = {&box, 1, 1}};
    const Frame frame = {.bodies = {&other, 1, 1}};
    ck_assert_double_eq(frame_distance(&scene, &frame, &reference), 0);
    /* Half a turn about z takes each corner across a diagonal of 2 * 5 m. */
    other.rotation.raw[0][0] = other.rotation.raw[1][1] = -1;
    ck_assert_double_eq_tol(frame_distance(&scene, &frame, &reference), 10, 1e-5);
    other.position.y = NAN;
    ck_assert_double_infinite(frame_distance(&scene, &frame, &reference));
    ck_assert_double_infinite(frame_distance(&scene, &(Frame){0}, &reference));
}
END_TEST

START_TEST(the_reference_has_a_frame_for_any_time)
{
    host.sources.use_solution = true;
    const Scene scene = scene_numbered(9);
    Reference reference;
    ck_assert(reference_load(&reference, &course, &scene, NULL));
    ck_assert_int_gt(reference.steps_per_sample, 1);
    ck_assert_double_ge(reference_duration(&reference), scene.duration);
    Simulation *simulation = simulation_start(&host, &scene, NULL);
    Frame ghost = {0};
    const Frame *frame = simulation_run_to(simulation, 20 * reference.seconds_per_sample);
    reference_frame(&reference, frame->time, &ghost);
    ck_assert_double_lt(frame_distance(&scene, frame, &ghost), 2e-4);
    ck_assert_float_eq_tol(ghost.energy, frame->energy, 1e-3F);
    ck_assert_uint_eq(ghost.links.count, frame->links.count);
    ck_assert_float_lt(glms_vec3_distance(ghost.links.items[5].to, frame->links.items[5].to), 2e-4F);

    /* Between two samples, the blend is nearer to the truth than the earlier one is. */
    frame = simulation_run_to(simulation, 20.5 * reference.seconds_per_sample);
    const double unblended = frame_distance(&scene, frame, &ghost);
    reference_frame(&reference, frame->time, &ghost);
    ck_assert_double_lt(frame_distance(&scene, frame, &ghost), unblended / 2);
    frame_free(&ghost);
    reference_free(&reference);
    simulation_free(simulation);
}
END_TEST

static void write_spring(const char *body)
{
    copy_solution("3.1");
    replace_in_file(assignment("3.1").text, "/* STUB", path_of("%s\n/* STUB", body).text);
}

START_TEST(the_first_nan_names_hook_bodies_and_inputs)
{
    write_spring("if (b->position.y < 1) b->acceleration.y = sqrtf(-1);");
    const Scene scene = scene_numbered(7);
    Simulation *simulation = simulation_start(&host, &scene, NULL);
    ck_assert_ptr_null(simulation_run_to(simulation, 5));
    const Failure *failure = simulation_failure(simulation);
    ck_assert_int_eq(failure->kind, FAILURE_NAN);
    ASSERT_HAS(failure->message, "spring_update_acceleration in ");
    ASSERT_HAS(failure->message, " (b)");
    ASSERT_HAS(failure->message, "It set b.acceleration to");
    ASSERT_HAS(failure->message, "spring.stiffness ");
    simulation_free(simulation);
    Failure reason;
    ck_assert_int_eq(compare_scene(&host, &scene, &reason, NULL).status, SCENE_DIFFERS);
}
END_TEST

START_TEST(a_live_run_survives_an_endless_loop_without_blocking)
{
    write_spring("while (b->position.y < 1.9f) b->id++;");
    const Scene scene = scene_numbered(7);
    Simulation *simulation = simulation_start_live(&host, &scene, NULL);
    simulation_request(simulation, 1000, 1);
    int empty_polls = 0;
    while (simulation_failure(simulation) == NULL)
        if (simulation_next(simulation, 0) == NULL) {
            empty_polls++;
            clock_sleep(0.01);
        }
    ck_assert_int_gt(empty_polls, 10);
    ck_assert_int_eq(simulation_failure(simulation)->kind, FAILURE_ENDLESS_LOOP);
    ASSERT_HAS(simulation_failure(simulation)->message, "spring.c:");
    simulation_free(simulation);
}
END_TEST

START_TEST(a_live_run_moves_to_optimised_hooks_and_changes_no_bit)
{
    write_spring("#ifdef __OPTIMIZE__\nstatic int said; if (!said++) __builtin_printf(\"fast\");\n#endif");
    const Scene scene = scene_numbered(7);
    Simulation *live = simulation_start_live(&host, &scene, NULL);
    const Frame *frame = simulation_run_to(live, 0);
    simulation_request(live, 1, 1);
    for (int polls = 0; simulation_log(live)->printed.length == 0; polls++) {
        ck_assert_int_lt(polls, 6000);
        clock_sleep(0.01);
        frame = simulation_run_to(live, frame->time + 0.01);
    }
    Simulation *plain = simulation_start(&host, &scene, NULL);
    const Frame *same = simulation_run_to(plain, frame->time);
    ck_assert_int_gt(same->step, 2);
    ck_assert_double_eq(frame_distance(&scene, frame, same), 0);
    simulation_free(live);
    simulation_free(plain);
}
END_TEST

START_TEST(the_viewers_input_reaches_the_world)
{
    const Scene scene = scene_numbered(7);
    Simulation *simulation =
        simulation_start(&host, &scene, &(Experiment){.dt = 0.01F, .passes = 3, .no_gravity = true});
    const FrameBody start = *body_named(simulation_run_to(simulation, 0.1), "ball0");
    ck_assert(start.position.y == 2 && simulation_settings(simulation).passes == 3);
    simulation_add_input(simulation, &(Input){.kind = INPUT_PUSH, .grip.body = start.id, .vector.y = 1});
    ck_assert_float_eq_tol(body_named(simulation_run_to(simulation, 1.1), "ball0")->position.y, 3, 1e-3F);
    const vec3s target = {{-6, 6, -2}};
    simulation_add_input(simulation, &(Input){.kind = INPUT_DRAG, .grip.body = start.id, .vector = target});
    ck_assert_float_lt(
        glms_vec3_distance(body_named(simulation_run_to(simulation, 3), "ball0")->position, target), 0.01F);
    simulation_add_input(simulation, &(Input){.kind = INPUT_RELEASE});
    simulation_add_input(simulation, &(Input){.kind = INPUT_EXPERIMENT, .experiment.dt = 0.01F});
    ck_assert_float_eq_tol(body_named(simulation_run_to(simulation, 4), "ball0")->velocity.y, -9.81F, 0.01F);
    ck_assert_int_eq(simulation_settings(simulation).passes, 8);
    simulation_free(simulation);
}
END_TEST

Suite *simulation_suite(void)
{
    TCase *tests = NULL;
    Suite *suite = suite_with_host("simulation", &tests);
    tcase_add_loop_test(tests, every_scene_runs_on_the_stubs, 0, 2);
    /* The last two ways differ only in how the answers are compiled, and the sanitizers never see that code.
     */
    tcase_add_loop_test(tests, every_scene_matches_on_the_answers, 0,
                        SANITIZED_BUILD ? AS_STUDENTS_WITH_CLANG : WAY_COUNT);
    tcase_add_test(tests, an_unwritten_spring_differs_and_is_named);
    tcase_add_test(tests, rotation_and_nan_count_in_the_distance_between_frames);
    tcase_add_test(tests, the_reference_has_a_frame_for_any_time);
    tcase_add_test(tests, the_first_nan_names_hook_bodies_and_inputs);
    tcase_add_test(tests, a_live_run_survives_an_endless_loop_without_blocking);
    tcase_add_test(tests, a_live_run_moves_to_optimised_hooks_and_changes_no_bit);
    tcase_add_test(tests, the_viewers_input_reaches_the_world);
    return suite;
}
