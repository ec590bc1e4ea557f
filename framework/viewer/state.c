/* Questions about the viewer's state that both the input and the panels ask. */
#include "viewer/state.h"

const Frame *viewer_frame(const Viewer *viewer)
{
    const Phase *phase = inspection_phase(&viewer->inspection);
    return phase != NULL ? &phase->frame : playback_frame(&viewer->playback);
}

bool viewer_shows_plots(const Viewer *viewer)
{
    const bool is_game = playback_frame(&viewer->playback)->display.is_game;
    return viewer->plots_toggled != (viewer->plots_were_asked_for || !(viewer->is_embedded || is_game));
}

HkCamera viewer_scene_camera(const Viewer *viewer)
{
    const FrameDisplay *display = &playback_frame(&viewer->playback)->display;
    return display->has_camera ? display->camera : viewer->playback.setup.scene.camera;
}
