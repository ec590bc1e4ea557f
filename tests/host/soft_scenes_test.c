/* Real soft bodies on their way through the runner: phases, NaNs, restarts, and the size of a reference. */
#include "fixture.h"

#include "course/geometry/body_geometry.h"
#include "host/recording/scene_recorder.h"
#include "host/scenes/run_files.h"

enum {
    CHAIN_SCENE = 143,
    JELLY_SCENE = 146
};

static vec3s first_particle_of(const Frame *frame, const char *name)
{
    return body_particles(frame, body_named(frame, name))[0];
}

START_TEST(the_particles_move_in_their_own_phase_and_looking_changes_nothing)
{
    host.sources.use_solution = true;
    const Scene scene = scene_numbered(JELLY_SCENE);
    Simulation *watched = simulation_start(&host, &scene, NULL),
               *plain = simulation_start(&host, &scene, NULL);
    const Frame *frame = simulation_run_to(watched, 0.1);
    const vec3s before = first_particle_of(frame, "tumbler");
    simulation_request_phases(watched, body_named(frame, "tumbler")->id);
    frame = simulation_next(watched, HUGE_VAL);
    ck_assert_ptr_nonnull(frame);
    const vec3s after = first_particle_of(frame, "tumbler");
    ck_assert(!glms_vec3_eqv(before, after));

    bool has_moved = false;
    FOR_EACH (const Phase, phase, &simulation_step_record(watched)->phases) {
        has_moved = has_moved || phase->kind == PHASE_SOFT_BODIES;
        ck_assert(glms_vec3_eqv(first_particle_of(&phase->frame, "tumbler"), has_moved ? after : before));
    }
    ck_assert(has_moved);
    ck_assert_double_eq(
        frame_distance(&scene, simulation_run_to(watched, 0.2), simulation_run_to(plain, 0.2)), 0);
    simulation_free(watched);
    simulation_free(plain);
}

START_TEST(a_nan_in_a_particle_is_traced_to_its_hook)
{
    copy_solution("12.3");
    replace_in_file(assignment("12.3").text, "float stretch = ", "float stretch = sqrtf(-length) + ");
    const Scene scene = scene_numbered(CHAIN_SCENE);
    Simulation *simulation = simulation_start(&host, &scene, NULL);
    ck_assert_ptr_null(simulation_run_to(simulation, 1));
    const Failure *failure = simulation_failure(simulation);
    ck_assert_int_eq(failure->kind, FAILURE_NAN);
    ASSERT_HAS(failure->message, "project_distance_constraint in ");
    ASSERT_HAS(failure->message, "It set a.displacement to");
    simulation_free(simulation);
}

/* Makes a course whose scene 40 has a cloth, and these fields and functions. */
static Path course_with_cloth(const char *side, const char *functions, const char *fields)
{
    const Path root = small_course();
    const char *const folders[] = {"worksheets", "solutions"};
    for (size_t i = 0; i < COUNT_OF(folders); i++)
        copy_folder(folders[i], path_of("%s/%s", root.text, folders[i]).text);
    Text source = {0};
    text_printf(
        &source,
        "#include <hooke/scene_tools.h>\nstatic HkSoftBodyId cloth;\nstatic int builds;\n"
        "static void build(HkWorld *world) { builds++; const int side = %s;\n"
        "  cloth = hk_cloth_new(world, &(HkClothDef){.name = \"cloth\", .corner.y = builds,\n"
        "    .across.x = 1, .along.z = 1, .columns = side, .rows = side, .mass = 1}); }\n%s\n"
        "const HkScene hk_scene = {.number = 40, .title = \"Cloth\", .sheet = 12, .camera.eye.z = 9,\n"
        "  .build = build, %s};\n",
        side, functions, fields);
    write_file(path_of("%s/scenes/40_cloth.c", root.text).text, source.chars);
    text_free(&source);
    return root;
}

/* The new cloth has the id of the old one, but more particles, and it starts a metre higher. */
START_TEST(a_restart_replaces_the_soft_bodies)
{
    const Path root = course_with_cloth(
        "3 * builds", "static void step(HkWorld *world, float time) { if (time > 0.245f) hk_restart(); }",
        ".step = step, .duration = 0.45f");
    const Run run = RUN_IN(root.text, hooke_program(), "trace", "40", "--solution", "--plots", "top:cloth");
    ASSERT_STATUS(run, 0);
    const double falling = 0.45 - 31.0 / 120; /* s */
    ck_assert_double_eq_tol(strtod(strrchr(run.output, ',') + 1, NULL), 2 - 0.5 * 9.81 * falling * falling,
                            0.003);
}

/* Particles that jump about at random take far more room than the recorder expects at first. */
START_TEST(a_reference_of_wild_particles_is_sampled_more_rarely_until_it_fits)
{
    const Path root = course_with_cloth(
        "40",
        "static float any(void) { static unsigned n; n = n * 1664525 + 1013904223; return (n >> 8) / 1e6f; "
        "}\n"
        "static void loop(HkWorld *world) { for (int i = 0; i < 1600; i++)\n"
        "  hk_particle_set_position(cloth, i, (vec3s){{any(), any(), any()}}); }",
        ".own_loop = loop, .duration = 3, .comparison = {.tolerance = 0.01f, .horizon = 3}");
    Course other;
    Host solutions;
    Scene scene;
    Reference reference;
    Problem problem;
    ck_assert_msg(course_open(&other, root.text, &problem) && host_open(&solutions, &other, &problem), "%s",
                  problem.message);
    solutions.sources.use_solution = true;
    ck_assert_msg(scene_find(&solutions, 40, &scene, &problem) &&
                      record_scene(&solutions, &scene, &problem) &&
                      reference_load(&reference, &other, &scene, &problem),
                  "%s", problem.message);
    Text bytes = {0};
    ck_assert(file_read(run_file_path(&other, 40).text, &bytes, NULL));
    ck_assert_uint_le(bytes.length, 400000);
    ck_assert_uint_gt(bytes.length, 250000);
    ck_assert_int_gt(reference.steps_per_sample, 6); /* which is what it tries first */
    ck_assert_double_gt(reference_duration(&reference), 2.99);
    text_free(&bytes);
    reference_free(&reference);
    host_free(&solutions);
    course_free(&other);
}

Suite *soft_scenes_suite(void)
{
    TCase *tests = NULL;
    Suite *suite = suite_with_host("soft scenes", &tests);
    tcase_add_test(tests, the_particles_move_in_their_own_phase_and_looking_changes_nothing);
    tcase_add_test(tests, a_nan_in_a_particle_is_traced_to_its_hook);
    tcase_add_test(tests, a_restart_replaces_the_soft_bodies);
    tcase_add_test(tests, a_reference_of_wild_particles_is_sampled_more_rarely_until_it_fits);
    return suite;
}
