/* Turning the page's requests into the viewer's actions. */
#include "web/programs/viewer_controls.h"

#include "platform/web/page.h"
#include "viewer/input/actions.h"
#include "viewer/input/mouse.h"
#include "viewer/saving.h"

/* Keeps the name of the next control that the user has used, and sets the number that goes with it. Returns 0
 * if there is none. */
size_t page_next_control(double *number);
/* Offers what is on the canvas as a download. */
void page_save_canvas(const char *file_name);

static const struct {
    const char *name;
    Action action;
} CONTROLS[] = {
    {"pause", {DO_PAUSE, 0}},
    {"step-forward", {DO_STEP, 1}},
    {"step-back", {DO_STEP, -1}},
    {"slow-motion", {DO_SLOW_MOTION, 0}},
    {"rewind", {DO_REWIND, 0}},
    {"go-to-start", {DO_GO_TO_START, 0}},
    {"go-to-latest", {DO_GO_TO_LATEST, 0}},
    {"restart", {DO_RESET, 0}},
    {"ghost", {DO_GHOST, 0}},
    {"side-by-side", {DO_SIDE_BY_SIDE, 0}},
    {"reference-moment", {DO_REFERENCE_MOMENT, 0}},
    {"velocities", {DO_OVERLAY, OVERLAY_VELOCITIES}},
    {"forces", {DO_OVERLAY, OVERLAY_FORCES}},
    {"contacts", {DO_OVERLAY, OVERLAY_CONTACTS}},
    {"tension", {DO_OVERLAY, OVERLAY_TENSION}},
    {"axes", {DO_OVERLAY, OVERLAY_AXES}},
    {"trails", {DO_OVERLAY, OVERLAY_TRAILS}},
    {"plots", {DO_PLOTS, 0}},
    {"gravity", {DO_GRAVITY, 0}},
    {"warm-start", {DO_WARM_START, 0}},
    {"more-passes", {DO_PASSES, 1}},
    {"fewer-passes", {DO_PASSES, -1}},
    {"kick", {DO_PUSH, 0}},
    {"reset-camera", {DO_RESET_CAMERA, 0}},
    {"screenshot", {DO_SCREENSHOT, 0}},
};

/* Besides the actions, there are the time line and the camera, which a window leaves to the mouse. */
static void obey(Viewer *viewer, const char *name, double number)
{
    viewer->needs_redraw = true;
    if (string_is(name, "scene")) {
        viewer_perform(viewer, (Action){DO_SCENE, (int)number});
    } else if (string_is(name, "seek")) {
        mouse_end_gesture(viewer);
        viewer->playback.paused = true;
        playback_seek(&viewer->playback, number);
    } else if (string_is(name, "turn-camera")) {
        camera_orbit(&viewer->camera, (float)number, 0);
    } else if (string_is(name, "tilt-camera")) {
        camera_orbit(&viewer->camera, 0, (float)number);
    } else if (string_is(name, "zoom")) {
        camera_zoom(&viewer->camera, (float)number);
    }
    for (size_t i = 0; i < COUNT_OF(CONTROLS); i++)
        if (string_is(name, CONTROLS[i].name))
            viewer_perform(viewer, CONTROLS[i].action);
}

void viewer_controls_obey(Viewer *viewer)
{
    double number = 0;
    for (size_t length; (length = page_next_control(&number)) > 0;) {
        Text name = {0};
        page_take_bytes(length, &name);
        obey(viewer, name.chars, number);
        text_free(&name);
    }
}

void viewer_controls_list_on(const Viewer *viewer, Strings *names)
{
    for (size_t i = 0; i < COUNT_OF(CONTROLS); i++)
        if (viewer_is_on(viewer, CONTROLS[i].action))
            strings_add(names, CONTROLS[i].name);
}

/* This takes the place of viewer/saving.c. The browser encodes the picture, and numbers the downloads. */
bool screenshot_save(int scene, WindowSize size, Path *file, Problem *problem)
{
    (void)size, (void)problem;
    *file = path_of("hooke-%02d.png", scene);
    page_save_canvas(file->text);
    return true;
}
