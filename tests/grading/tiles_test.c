/* Grouping runs into tiles. The runs are made up: one ball that moves along a line. */
#include "classroom.h"

#include "base/random.h"
#include "checker/comparison.h"
#include "grading/scenes/compare_runs.h"
#include "grading/visual_check/visual_check.h"
#include "support/shapes.h"

enum {
    SAMPLES = 61,
    PICTURE_SAMPLE = 30
};

/* How far the ball is from the reference's, before the picture and from then on. In m. */
typedef struct Offsets {
    float early;
    float late;
} Offsets;

static PicturedScene pictured;
static GradingSetup setup;
static Students students;

static SceneRun run_with(Offsets offsets)
{
    SceneRun run = {0};
    for (int i = 0; i < SAMPLES; i++) {
        const float offset = i < PICTURE_SAMPLE ? offsets.early : offsets.late;
        Frame frame = {0};
        LIST_ADD(&frame.bodies, (FrameBody){.id = 1,
                                            .size = {{1, 1, 1}},
                                            .mass = 1,
                                            .position = {{0.1F * (float)i, offset, 0}},
                                            .rotation = glms_mat3_identity()});
        LIST_ADD(&run.samples, frame);
    }
    return run;
}

static void make_setup(void)
{
    static Task task = {.id = "3.1"};
    static Sheet sheet = {.tasks = {&task, 1, 1}};
    static GradeRequest request = {.sheet = &sheet};
    pictured = (PicturedScene){
        .scene = {.number = 7, .camera.eye.z = 20, .comparison = {.tolerance = 0.05F, .horizon = 2}},
        .task = &task,
        .on_class_page = true,
        .reference = run_with((Offsets){0, 0}),
        .seconds_per_sample = 1.0 / 30,
        .picture_sample = PICTURE_SAMPLE,
        .compared_samples = SAMPLES};
    setup = (GradingSetup){.request = &request, .out.path = scratch_folder(), .scenes = {&pictured, 1, 1}};
}

static void add_student(const char *id, Offsets offsets)
{
    const Student student = {.id = string_copy(id), .name = string_copy(id)};
    LIST_ADD(&students.all, student);
    const Path folder = student_results_folder(&setup, &student);
    write_file(formatted("%s/scene-07.png", folder.text), formatted("%g", (double)offsets.late));
    SceneRun run = run_with(offsets);
    SceneMarks scene = judge_run(&pictured, &run);
    Text bytes = {0};
    scene_run_encode(&run, &bytes);
    if (scene_went_wrong(&scene))
        scene.run_hash = hash_bytes(0, bytes.chars, bytes.length);
    ck_assert(file_write_text(formatted("%s/scene-07.run", folder.text), &bytes, NULL));
    ck_assert(marks_save(&(Marks){.scenes = {&scene, 1, 1}}, folder.text, NULL));
    text_free(&bytes);
    scene_run_free(&run);
}

static const char *visual_check(void)
{
    Document page;
    TileFiles files = {.out = setup.out.path.text};
    ck_assert(document_open(&page, files.out, "page.html", NULL));
    write_visual_check(&page, &(ClassResults){.setup = &setup, .students = &students}, &files);
    ck_assert(tile_files_finish(&files, document_close(&page, NULL), NULL));
    return read_file(page.path.text);
}

/* Gives the ids of each tile, with a bar before each tile. */
static const char *ids_by_tile(const char *page)
{
    const char *ids = "";
    for (const char *at = page; *at != '\0'; at++)
        if (string_starts_with(at, "<article"))
            ids = formatted("%s|", ids);
        else if (string_starts_with(at, "data-student=\""))
            ids = formatted("%s%c", ids, at[strlen("data-student=\"")]);
    return ids;
}

static size_t count_of(const char *text, const char *part)
{
    size_t count = 0;
    for (const char *at = text; (at = strstr(at, part)) != NULL; at++)
        count++;
    return count;
}

START_TEST(runs_that_move_alike_share_a_tile)
{
    add_student("a", (Offsets){0, 0});
    add_student("b", (Offsets){0.001F, -0.04F});
    add_student("c", (Offsets){0, 1});
    add_student("d", (Offsets){1, 1}); /* its picture is the same as c's */
    add_student("e", (Offsets){0.01F, 1.03F});
    add_student("f", (Offsets){0, -1});   /* it is as far off as c */
    add_student("g", (Offsets){0.5F, 0}); /* its picture is the same as the reference's */
    add_student("h", (Offsets){0, 0});
    add_student("i", (Offsets){0, 0});
    ck_assert_str_eq(ids_by_tile(visual_check()), "|ce|d|f|g|abhi");
}
END_TEST

START_TEST(a_difference_that_the_usual_picture_misses_is_pictured_at_another_time)
{
    SceneRun run = run_with((Offsets){0.5F, 0});
    const SceneMarks marks = judge_run(&pictured, &run);
    ck_assert_int_eq(marks.outcome, OUTCOME_DIFFERS);
    ck_assert_uint_lt(marks.picture_sample, PICTURE_SAMPLE);
    scene_run_free(&run);
}
END_TEST

START_TEST(a_class_in_which_every_run_differs_loads_few_pictures_at_first)
{
    for (int i = 1; i <= 300; i++)
        add_student(formatted("%d", i), (Offsets){0, 0.1F * (float)i});
    const char *page = visual_check();
    ck_assert_uint_eq(count_of(page, "<article"), 300);
    ck_assert_uint_lt(count_of(page, "<img"), 100);
    ck_assert_uint_lt(strlen(page), 250000);
}
END_TEST

START_TEST(a_stored_run_keeps_a_matrix_that_is_no_rotation)
{
    SceneRun run = run_with((Offsets){0, 0});
    run.samples.items[5].bodies.items[0].rotation.raw[2][0] = -7;
    Text bytes = {0};
    scene_run_encode(&run, &bytes);
    scene_run_free(&run);
    ck_assert(scene_run_decode(&run, &bytes));
    ck_assert_float_eq_tol(run.samples.items[5].bodies.items[0].rotation.raw[2][0], -7, 1e-3F);
    scene_run_free(&run);
    text_cut(&bytes, bytes.length / 2);
    ck_assert(!scene_run_decode(&run, &bytes));
    text_free(&bytes);
}
END_TEST

START_TEST(a_stored_run_keeps_models_particles_and_joints)
{
    Frame frame = {0};
    add_terrain(&frame, 72, 20, 1);
    add_dumbbell(&frame, GLMS_YUP);
    add_cloth(&frame, 64, 2, GLMS_YUP);
    LIST_ADD(&frame.links, (FrameLink){.kind = FRAME_SLIDER, .body_b = 2, .axis = GLMS_ZUP});
    SceneRun run = {0}, loaded;
    for (int i = 0; i < 40; i++) {
        frame.particles.items[100].y += 0.1F;
        LIST_ADD(&run.samples, (Frame){0});
        frame_copy(&run.samples.items[i], &frame);
    }
    Text bytes = {0};
    scene_run_encode(&run, &bytes);
    ck_assert_uint_lt(bytes.length, 120000);
    ck_assert(scene_run_decode(&loaded, &bytes));
    const Frame *last = &loaded.samples.items[39];
    ck_assert_double_lt(frame_distance(&(Scene){0}, last, &frame), 1e-3);
    ck_assert_double_eq_tol(frame_distance(&(Scene){0}, last, &loaded.samples.items[29]), 1, 2e-3);
    ck_assert_uint_eq(body_geometry(last, frame_body(last, 2))->pieces.count, 3);
    const FrameLink *slider = last->links.items;
    ck_assert(slider->kind == FRAME_SLIDER && slider->body_b == 2 && slider->axis.z == 1);
    scene_run_free(&run);
    scene_run_free(&loaded);
    frame_free(&frame);
    text_free(&bytes);
}
END_TEST

START_TEST(a_run_of_version_1_can_be_read)
{
    /* One sample, with one ball of radius 3 mm at x = 2 mm. */
    static const char stored[] = "hooke scene run 1\n\x32\x32\x34\x0b\x36\x36\x36\x32\x03\x32\x02";
    Text bytes = {0};
    text_add(&bytes, stored);
    SceneRun run;
    ck_assert(scene_run_decode(&run, &bytes));
    const FrameBody *ball = frame_body(&run.samples.items[0], 1);
    ck_assert(ball->position.x == 0.002F && ball->size.z == 0.003F && ball->mass > 0);
    scene_run_free(&run);
    bytes.chars[strlen("hooke scene run ")] = '3';
    ck_assert(!scene_run_decode(&run, &bytes));
    text_free(&bytes);
}
END_TEST

START_TEST(the_scenes_of_release_1_0_can_be_read)
{
    write_file(formatted("%s/" MARKS_FILE, setup.out.path.text),
               "{\"format\": 1, \"fingerprint\": \"1\", \"tasks\": [], \"scenes\": [0, 1, 3], \"notes\": [], "
               "\"needs_look\": false}");
    Marks marks;
    ck_assert(marks_load(&marks, setup.out.path.text));
    ck_assert_int_eq(marks.scenes.items[0].outcome, OUTCOME_MATCHES);
    ck_assert_int_eq(marks.scenes.items[1].outcome, OUTCOME_DIFFERS);
    ck_assert_int_eq(marks.scenes.items[2].outcome, OUTCOME_CRASHES);
    marks_free(&marks);
}
END_TEST

Suite *tiles_suite(void)
{
    TCase *tests = tcase_create("tiles");
    tcase_add_checked_fixture(tests, make_setup, NULL);
    tcase_add_test(tests, runs_that_move_alike_share_a_tile);
    tcase_add_test(tests, a_difference_that_the_usual_picture_misses_is_pictured_at_another_time);
    tcase_add_test(tests, a_class_in_which_every_run_differs_loads_few_pictures_at_first);
    tcase_add_test(tests, a_stored_run_keeps_a_matrix_that_is_no_rotation);
    tcase_add_test(tests, a_stored_run_keeps_models_particles_and_joints);
    tcase_add_test(tests, a_run_of_version_1_can_be_read);
    tcase_add_test(tests, the_scenes_of_release_1_0_can_be_read);
    Suite *suite = suite_create("tiles");
    suite_add_tcase(suite, tests);
    return suite;
}
