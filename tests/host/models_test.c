/* The engine's hulls, compounds and meshes on their way from the runner to the host. */
#include "course/geometry/body_geometry.h"
#include "fixture.h"

/* It restarts after its tenth step, and its pyramid is then twice as high. The new world gives its shapes the
 * same numbers as the old one did. Five steps later, the pyramid's bodies are freed. */
static const char SCENE[] =
    "#include <hooke/scene_tools.h>\n"
    "static int builds, steps;\n"
    "static void build(HkWorld *world) {\n"
    "  const vec3s points[] = {{{1, 0, 1}}, {{1, 0, -1}}, {{-1, 0, 1}}, {{-1, 0, -1}}, {{0, ++builds, 0}}};\n"
    "  const HkShape pyramid = hk_hull(world, points, 5);\n"
    "  const HkPart parts[] = {{.shape = pyramid, .position.y = 1}, {.shape = hk_capsule(0.25f, 0.5f)}};\n"
    "  HK_BODY(world, .name = \"terrain\", .shape = hk_terrain(world, (float[12]){0}, 4, 3, 10));\n"
    "  HK_BODY(world, .name = \"hull\", .shape = pyramid, .mass = 1);\n"
    "  HK_BODY(world, .name = \"twin\", .shape = pyramid, .mass = 1, .position.x = 4);\n"
    "  HK_BODY(world, .name = \"tree\", .shape = hk_compound(world, parts, 2), .position = {{-4, 0.75f}});\n"
    "}\n"
    "static void step(HkWorld *world, float time) {\n"
    "  if (++steps == 10) hk_restart();\n"
    "  if (steps == 15) hk_body_free(hk_body_find(world, \"hull\")), hk_body_free(hk_body_find(world, "
    "\"twin\"));\n"
    "}\n"
    "const HkScene hk_scene = {.number = 133, .title = \"Models\", .sheet = 11, .camera.eye.z = 9,\n"
    "  .duration = 1, .build = build, .step = step};\n";

static void assert_has_the_models(const Frame *frame, float pyramid_height)
{
    const FrameBody *hull = body_named(frame, "hull"), *tree = body_named(frame, "tree");
    ck_assert_uint_eq(frame->models.list.count, 3);
    ck_assert(body_named(frame, "twin")->model == hull->model);
    ck_assert_uint_eq(body_geometry(frame, body_named(frame, "terrain"))->triangles.count, 12);
    ck_assert_uint_eq(body_geometry(frame, hull)->triangles.count, 6);
    ck_assert_uint_eq(body_geometry(frame, tree)->triangles.count, 6);
    ck_assert_uint_eq(body_geometry(frame, tree)->pieces.count, 1);

    /* Neither shape has its centre of mass at its origin, and yet both are drawn standing on the terrain. */
    ck_assert_float_eq_tol(body_extreme_height(frame, hull, -1), 0, 0.01f);
    ck_assert_float_eq_tol(body_extreme_height(frame, hull, 1), pyramid_height, 0.01f);
    ck_assert_float_eq_tol(body_extreme_height(frame, tree, -1), 0, 0.01f);
    ck_assert_float_eq_tol(body_extreme_height(frame, tree, 1), 1.75f + pyramid_height, 0.01f);
}

/* Takes the next step with its phases, and returns the frame after it. */
static const Frame *assert_phases_have_the_models(Simulation *simulation, float pyramid_height)
{
    simulation_request_phases(simulation, 0);
    const Frame *frame = simulation_next(simulation, HUGE_VAL);
    ck_assert_ptr_nonnull(frame);
    const StepRecord *record = simulation_step_record(simulation);
    ck_assert_uint_gt(record->phases.count, 5);
    FOR_EACH (const Phase, phase, &record->phases)
        assert_has_the_models(&phase->frame, pyramid_height);
    return frame;
}

START_TEST(models_come_through_phases_and_a_restart)
{
    host.sources.use_solution = true;
    Scene scene = scene_numbered(133);
    scene.file = path_of("%s/133_models.c", scratch_folder().text);
    write_file(scene.file.text, SCENE);
    Simulation *simulation = simulation_start(&host, &scene, NULL);
    const Frame *frame = simulation_run_to(simulation, 9.0 / 120);
    ck_assert_msg(frame != NULL, "%s", simulation_failure(simulation)->message);
    assert_has_the_models(frame, 1);

    /* The phases of the tenth step still show the old world, and the frame after it shows the new one. */
    assert_has_the_models(assert_phases_have_the_models(simulation, 1), 2);
    assert_has_the_models(assert_phases_have_the_models(simulation, 2), 2);

    ck_assert_uint_eq(simulation_run_to(simulation, 20.0 / 120)->models.list.count, 2);
    simulation_free(simulation);
}

Suite *models_suite(void)
{
    TCase *tests = NULL;
    Suite *suite = suite_with_host("models", &tests);
    tcase_add_test(tests, models_come_through_phases_and_a_restart);
    return suite;
}
