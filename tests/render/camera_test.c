/* Tests the camera and its projection, against cglm's matrices and for consistency. */
#include "base/random.h"
#include "render/scene/camera.h"
#include "support/support.h"

#include <cglm/struct/cam.h>
#include <cglm/struct/mat4.h>

static const Rect area = {100, 50, 1600, 900};
static const HkCamera scene_camera = {.eye = {{8, 9, 24}}, .target = {{-1, 2, 0.5f}}};

static vec3s random_position(Random *random)
{
    return (vec3s){
        {random_between(random, -8, 8), random_between(random, -8, 8), random_between(random, -8, 8)}};
}

START_TEST(projects_as_cglm_does)
{
    const Camera camera = camera_of_scene(scene_camera);
    const Projection projection = camera_projection(&camera, area);
    const mat4s matrix = glms_mat4_mul(glms_perspective(glm_rad(40), area.width / area.height, 1, 100),
                                       glms_lookat(scene_camera.eye, scene_camera.target, GLMS_YUP));
    Random random = {1};
    for (int i = 0; i < 100; i++) {
        const vec3s position = random_position(&random);
        const vec4s clip = glms_mat4_mulv(matrix, glms_vec4(position, 1));
        Point point;
        ck_assert(project_point(&projection, position, &point));
        ck_assert_float_eq_tol(point.x, area.x + area.width * (1 + clip.x / clip.w) / 2, 0.2f);
        ck_assert_float_eq_tol(point.y, area.y + area.height * (1 - clip.y / clip.w) / 2, 0.2f);

        const Ray ray = projection_ray(&projection, point);
        ck_assert_float_lt(
            glms_vec3_norm(glms_vec3_cross(glms_vec3_sub(position, ray.origin), ray.direction)), 1e-3f);
    }
}

START_TEST(panning_follows_the_pointer)
{
    Camera camera = camera_of_scene(scene_camera);
    camera_pan(&camera, area, (Point){30, -70});
    const Projection projection = camera_projection(&camera, area);
    Point point;
    ck_assert(project_point(&projection, scene_camera.target, &point));
    ck_assert_float_eq_tol(point.x, area.x + area.width / 2 + 30, 0.01f);
    ck_assert_float_eq_tol(point.y, area.y + area.height / 2 - 70, 0.01f);
}

START_TEST(an_unusable_camera_still_shows_its_target)
{
    const HkCamera unusable[] = {
        {.eye = {{0}}}, {.eye = {{NAN, 0, 1}}}, {.eye = {{0, 10, 0}}}, {.target = {{INFINITY}}}};
    for (size_t i = 0; i < COUNT_OF(unusable); i++) {
        Camera camera = camera_of_scene(unusable[i]);
        camera_orbit(&camera, 100, 100);
        camera_zoom(&camera, 0);
        const Projection projection = camera_projection(&camera, area);
        Point point;
        ck_assert(project_point(&projection, camera.target, &point) && rect_contains(area, point));
        ck_assert_float_gt(projection.up.y, 0);
    }
}

START_TEST(shows_nothing_behind_the_eye)
{
    const Camera camera = camera_of_scene(scene_camera);
    const Projection projection = camera_projection(&camera, area);
    const vec3s behind = glms_vec3_sub(projection.eye, projection.forward);
    Point ends[2];
    ck_assert(!project_point(&projection, behind, ends));
    ck_assert(!project_point(&projection, (vec3s){{0, NAN, 0}}, ends));
    ck_assert(project_line(&projection, behind, scene_camera.target, ends));
    ck_assert_float_eq_tol(ends[0].x, ends[1].x, 0.1f); /* the line is seen end on */
}

Suite *camera_suite(void)
{
    Suite *suite = suite_create("camera");
    TCase *cases = tcase_create("camera");
    tcase_add_test(cases, projects_as_cglm_does);
    tcase_add_test(cases, panning_follows_the_pointer);
    tcase_add_test(cases, an_unusable_camera_still_shows_its_target);
    tcase_add_test(cases, shows_nothing_behind_the_eye);
    suite_add_tcase(suite, cases);
    return suite;
}
