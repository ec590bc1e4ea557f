/* Tests that the committed screenshots still match what the solutions do. */
#include "pixels.h"

#include "render/export/picture.h"

/* In a chaotic scene, another maths library may leave each body somewhere else. */
#define CHAOTIC_ALLOWANCE 0.005 /* patches that may differ, per pixel: about a fifth of the picture */

static Course course;
static Host host;
static Offscreen *offscreen;

static void set_up(void)
{
    Problem problem;
    ck_assert_msg(course_find(&course, &problem) && host_open(&host, &course, &problem) &&
                      (offscreen = offscreen_open(&problem)),
                  "%s", problem.message);
    host.sources.use_solution = true;
}

static void tear_down(void)
{
    offscreen_close(offscreen);
    host_free(&host);
    course_free(&course);
}

/* `nudged` is the id of a body to push off its course, or 0. */
static bool screenshot_is_current(const Scene *scene, int nudged)
{
    Image committed = read_png(path_of("scenes/reference/%02d.png", scene->number).text);
    const Path file = path_of("%s/fresh.png", scratch_folder().text);
    PictureOptions options = picture_options(scene, file.text, false);
    options.width = committed.width;
    options.height = committed.height;
    options.ghost = false;

    Problem problem = {""};
    Simulation *simulation = simulation_start(&host, scene, NULL);
    if (nudged != 0)
        simulation_add_input(simulation, &(Input){.kind = INPUT_PUSH, .grip.body = nudged, .vector.x = 0.3f});
    ck_assert_msg(picture_take(offscreen, &host, scene, simulation, &options, file.text, &problem) ==
                      PICTURE_WRITTEN,
                  "scene %d: %s", scene->number, problem.message);
    simulation_free(simulation);

    Image fresh = read_png(file.text);
    const double allowed =
        scene->comparison.summary_only ? CHAOTIC_ALLOWANCE * fresh.width * fresh.height : 0;
    const bool is_current = count_different_patches(&committed, &fresh) <= allowed;
    image_free(&committed);
    image_free(&fresh);
    return is_current;
}

START_TEST(every_screenshot_is_current)
{
    SceneList scenes = {0};
    ck_assert(scene_list(&host, &scenes, NULL) && scenes.count >= 9);
    FOR_EACH (const Scene, scene, &scenes) {
        const bool is_students_own = scene->comparison.horizon == 0;
        ck_assert_msg(
            is_students_own || screenshot_is_current(scene, 0),
            "scene %d no longer looks like its screenshot. If that is meant, run `make screenshots`.",
            scene->number);
    }
    LIST_FREE(&scenes);
}

START_TEST(one_moved_body_is_noticed)
{
    Scene scene;
    ck_assert(scene_find(&host, 2, &scene, NULL));
    ck_assert(!screenshot_is_current(&scene, 2));
}

Suite *screenshots_suite(void)
{
    Suite *suite = suite_create("screenshots");
    TCase *cases = tcase_create("screenshots");
    tcase_add_checked_fixture(cases, set_up, tear_down);
    tcase_add_test(cases, every_screenshot_is_current);
    tcase_add_test(cases, one_moved_body_is_noticed);
    suite_add_tcase(suite, cases);
    return suite;
}
