/* Turning the page's requests into the viewer's actions. */
#include "web/programs/viewer_controls.h"

#include "platform/web/page.h"
#include "viewer/input/actions.h"
#include "viewer/input/knob_turning.h"
#include "viewer/input/mouse.h"
#include "viewer/saving.h"

/* Keeps the name of the next control that the user has used, and sets the number that goes with it. Returns 0
 * if there is none. */
size_t page_next_control(double *number);
/* Offers what is on the canvas as a download. */
void page_save_canvas(const char *file_name);
void page_save_text(const char *file_name, const char *text);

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
    {"explicit-euler", {DO_EXPLICIT_EULER, 0}},
    {"usual-values", {DO_USUAL_VALUES, 0}},
    {"keep-run", {DO_KEEP_RUN, 0}},
    {"inspect", {DO_INSPECT, 0}},
    {"save-replay", {DO_SAVE_REPLAY, 0}},
    {"escape", {DO_ESCAPE, 0}},
    {"reset-camera", {DO_RESET_CAMERA, 0}},
    {"screenshot", {DO_SCREENSHOT, 0}},
};

/* The page sends the number of these actions. */
static const struct {
    const char *name;
    ActionKind kind;
} NUMBERED_CONTROLS[] = {
    {"scene", DO_SCENE},         {"choose-body", DO_CHOOSE_BODY},
    {"plot-body", DO_PLOT_BODY}, {"plot-link", DO_PLOT_LINK},
    {"phase", DO_PHASE},         {"call", DO_CALL},
};

/* For a name such as "slide 2". */
static int knob_in_name(const char *name)
{
    return (int)strtol(name + strcspn(name, " "), NULL, 10);
}

/* Besides the actions, there are the sliders, the time line and the camera, which a window leaves to the
 * mouse. */
static void obey(Viewer *viewer, const char *name, double number)
{
    viewer->needs_redraw = true;
    if (string_starts_with(name, "slide ")) {
        viewer_slide_knob(viewer, knob_in_name(name), (float)number);
    } else if (string_starts_with(name, "turn ")) {
        viewer_turn_knob(viewer, knob_in_name(name), (float)number);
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
    for (size_t i = 0; i < COUNT_OF(NUMBERED_CONTROLS); i++)
        if (string_is(name, NUMBERED_CONTROLS[i].name))
            viewer_perform(viewer, (Action){NUMBERED_CONTROLS[i].kind, (int)number});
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

/* These two take the place of viewer/saving.c. The browser encodes the picture, and numbers the downloads. */
bool screenshot_save(int scene, WindowSize size, Path *file, Problem *problem)
{
    (void)size, (void)problem;
    *file = path_of("hooke-%02d.png", scene);
    page_save_canvas(file->text);
    return true;
}

bool replay_save(int scene, const Text *contents, Path *file, Problem *problem)
{
    (void)problem;
    *file = path_of("hooke-%02d.replay", scene);
    page_save_text(file->text, text_string(contents));
    return true;
}
