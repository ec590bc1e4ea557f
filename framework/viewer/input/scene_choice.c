/* Loading a scene, and the ways of picking one from the keyboard. */
#include "viewer/input/scene_choice.h"

#include "viewer/input/mouse.h"
#include "viewer/panels/notice.h"

#define SECOND_DIGIT_TIMEOUT_S 1.2

static void leave_run(Viewer *viewer)
{
    mouse_end_gesture(viewer);
    strings_free(&viewer->warnings);
}

void viewer_load_scene(Viewer *viewer, const Scene *scene)
{
    if (scene->number != viewer->playback.setup.scene.number || !viewer->camera_is_placed) {
        viewer->camera_is_placed = !scene->broken;
        viewer->camera = camera_of_scene(scene->camera);
        viewer->sidebar_scroll = 0;
        viewer->verdicts.last_saved = NULL;
    }
    leave_run(viewer);
    playback_load(&viewer->playback, scene);
}

void viewer_reset_scene(Viewer *viewer)
{
    leave_run(viewer);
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
    const bool is_second = viewer->digit_time_left > 0;
    const int two_digit_number = 10 * viewer->first_digit + digit;
    Scene scene;
    if (is_second && scene_find(viewer->playback.setup.host, two_digit_number, &scene, NULL))
        viewer_choose_scene(viewer, two_digit_number);
    else if (digit != 0)
        viewer_choose_scene(viewer, digit);
    viewer->digit_time_left =
        viewer->playback.setup.scene.number == two_digit_number && is_second ? 0 : SECOND_DIGIT_TIMEOUT_S;
    viewer->first_digit = digit;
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
