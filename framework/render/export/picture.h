/* A picture file of a running scene, made without a display:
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
    double time;       /* s: the moment of a PNG, or the end of a GIF */
    int width, height; /* pixels */
    bool compare;      /* the run, the reference and their difference side by side */
    bool ghost;        /* the reference over the run, once they differ */
    bool caption;
    Overlays overlays; /* only `shown` is read */
    bool plots[PLOT_COUNT];
} PictureOptions;

/* The usual picture of that scene, for that kind of file. */
PictureOptions picture_options(const Scene *scene, const char *path, bool compare);
/* Whether `path` ends in .png or .gif and could be written: worth asking before a long run. */
bool picture_can_write(const char *path, Problem *problem);

typedef enum PictureOutcome {
    PICTURE_WRITTEN,  /* if the run failed on the way, it shows the last good moment and the reason */
    PICTURE_NO_FRAME, /* the run failed before it began: see simulation_failure() */
    PICTURE_PROBLEM,
} PictureOutcome;

/* Runs a simulation that has just been started, and writes a PNG or an animated GIF by the ending. */
PictureOutcome picture_take(Offscreen *offscreen, const Host *host, const Scene *scene,
                            Simulation *simulation, const PictureOptions *options, const char *path,
                            Problem *problem);

#endif
