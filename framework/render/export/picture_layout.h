/* How a picture is laid out: caption, views, legend, plots and notes. */
#ifndef RENDER_EXPORT_PICTURE_LAYOUT_H
#define RENDER_EXPORT_PICTURE_LAYOUT_H

#include "checker/comparison.h"
#include "render/export/picture.h"
#include "render/scene/renderer.h"

/* All that a picture says about one moment of a run. */
typedef struct Poster {
    const Scene *scene;
    const PictureOptions *options;
    Scenery scenery;
    Frame frame;
    Trails trails;
    Curves curves;

    bool has_reference; /* for this moment */
    Frame reference;
    Trails reference_trails;
    Comparison comparison;
    Problem no_reference; /* why not */

    Text unwritten;      /* a note on the hooks that are not written yet, or empty */
    const char *failure; /* or NULL */
} Poster;

/* Fills the current framebuffer, which has the size given in the options. */
void poster_draw(const Poster *poster, Renderer *renderer, Canvas *canvas);

#endif
