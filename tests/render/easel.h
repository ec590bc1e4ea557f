/* What the drawing tests share: a renderer, a frame to fill in by hand, and a view of it. */
#ifndef TESTS_RENDER_EASEL_H
#define TESTS_RENDER_EASEL_H

#include "pixels.h"

#include "render/scene/renderer.h"

enum {
    WIDTH = 480,
    HEIGHT = 270
};

typedef LIST(Image) Images;

extern const Rect whole;
extern Canvas *canvas;
extern Frame frame;
extern View view;
extern Images images; /* all that the test has drawn; they are freed after it */

/* Opens the renderer, and points the view at `frame` as it is now. */
void easel_open(void);
void easel_close(void);

/* Whatever is drawn between these two becomes an image. */
void begin(void);
Image finish(void);
/* Draws the view. */
Image draw(void);
int patches_changed_since(Image before);
/* The pixel at which this position in the world appears. */
Colour colour_at(Image image, vec3s position);

#endif
