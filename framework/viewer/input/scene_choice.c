/* Loading a scene, and the ways of picking one from the keyboard. */
#include "viewer/input/scene_choice.h"

#include "viewer/input/mouse.h"
#include "viewer/panels/notice.h"

#define NEXT_DIGIT_TIMEOUT_S 1.2

void viewer_leave_run(Viewer *viewer)
{
    mouse_end_gesture(viewer);
    strings_free(&viewer->warnings);
}

/* All of this refers to the bodies or the knobs of the scene that is being left. */
static void forget_studies(Viewer *viewer)
{
    kept_run_free(&viewer->kept_run);
    viewer->plots.measurements.count = viewer->chosen_body = 0;
    viewer->has_next_experiment = false;
    viewer->steered_camera = (HkCamera){0};
}

void viewer_load_scene(Viewer *viewer, const Scene *scene)
{
    const bool is_other = !string_is(scene->file.text, viewer->playback.setup.scene.file.text);
    if (is_other)
        forget_studies(viewer);
    if (is_other || !viewer->camera_is_placed) {
        viewer->camera_is_placed = !scene->broken;
        viewer->camera = camera_of_scene(scene->camera);
        viewer->sidebar_scroll = 0;
        viewer->verdicts.last_saved = NULL;
    }
    viewer_leave_run(viewer);
    playback_load(&viewer->playback, scene);
}

void viewer_reset_scene(Viewer *viewer)
{
    viewer_leave_run(viewer);
    playback_reset(&viewer->playback);
}

void viewer_choose_scene(Viewer *viewer, int number)
{
    Scene scene;
    if (!scene_find(viewer->playback.setup.host, number, &scene, NULL)) {
        notice_show(viewer, "There is no scene %d. L lists them.", number);
        return;
    }
    viewer->playback.paused = false;
    viewer->menu = MENU_NONE;
    viewer_load_scene(viewer, &scene);
}

/* The first digit takes effect at once, so that there is no delay in choosing scenes 1 to 9. */
void viewer_type_digit(Viewer *viewer, int digit)
{
    const int longer = 10 * viewer->typed_number + digit;
    Scene scene;
    const bool continues =
        viewer->digit_time_left > 0 && scene_find(viewer->playback.setup.host, longer, &scene, NULL);
    viewer->typed_number = continues ? longer : digit;
    viewer->digit_time_left = NEXT_DIGIT_TIMEOUT_S;
    if (viewer->typed_number != 0)
        viewer_choose_scene(viewer, viewer->typed_number);
}

void viewer_list_scenes(Viewer *viewer)
{
    Problem problem;
    viewer->scenes.count = 0;
    if (!scene_list(viewer->playback.setup.host, &viewer->scenes, &problem))
        notice_show(viewer, "hooke: %s", problem.message);
}

void viewer_choose_next_scene(Viewer *viewer, int direction)
{
    viewer_list_scenes(viewer);
    const size_t count = viewer->scenes.count;
    for (size_t i = 0; i < count; i++) {
        const int number = viewer->scenes.items[direction > 0 ? i : count - 1 - i].number;
        if ((number - viewer->playback.setup.scene.number) * direction > 0) {
            viewer_choose_scene(viewer, number);
            return;
        }
    }
}
