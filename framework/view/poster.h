/* How a picture is laid out: caption, views, legend, plots and notes. */
#ifndef VIEW_POSTER_H
#define VIEW_POSTER_H

#include "lab/scene/comparison.h"
#include "view/picture.h"
#include "view/renderer.h"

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
