/* Runs a scene and saves it as a PNG or an animated GIF, without needing a display. This is `hooke shot`:
 *
 *     Offscreen *offscreen = offscreen_open(&problem);
 *     Simulation *simulation = simulation_start(host, &scene, NULL);
 *     PictureOptions options = picture_options(&scene, path, false);
 *     picture_take(offscreen, host, &scene, simulation, &options, path, &problem);
 */
#ifndef RENDER_EXPORT_PICTURE_H
#define RENDER_EXPORT_PICTURE_H

#include "host/scenes/simulation.h"
#include "render/export/offscreen.h"
#include "render/plots.h"
#include "render/scene/overlays.h"

typedef struct PictureOptions {
    double time;       /* s; the moment that a PNG shows, or the end of a GIF */
    int width, height; /* pixels */
    bool compare;      /* show the run, the reference and their difference side by side */
    bool ghost;        /* draw the reference over the run, once the two differ */
    bool
        is_changed; /* by settings or inputs, so that the plots leave the reference out unless they compare */
    bool caption;   /* show the title, the notes and the legend */
    Overlays overlays; /* only `shown` is read */
    PlotChoice plots;
} PictureOptions;

/* The default options, which depend on the scene and on the file's extension. */
PictureOptions picture_options(const Scene *scene, const char *path, bool compare);
/* Checks that `path` ends in .png or .gif and can be written, so that a long run is not wasted. */
bool picture_can_write(const char *path, Problem *problem);

typedef enum PictureOutcome {
    PICTURE_WRITTEN,  /* if the run failed partway, it shows the last good frame and the reason */
    PICTURE_NO_FRAME, /* the run failed before its first frame; see simulation_failure() */
    PICTURE_PROBLEM,  /* the file could not be written; see the Problem */
} PictureOutcome;

/* Runs a simulation that has just been started, and writes the picture. The extension of `path` decides
 * between a PNG and a GIF. */
PictureOutcome picture_take(Offscreen *offscreen, const Host *host, const Scene *scene,
                            Simulation *simulation, const PictureOptions *options, const char *path,
                            Problem *problem);

#endif
