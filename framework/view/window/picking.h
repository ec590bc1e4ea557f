/* Which body is under the pointer. */
#ifndef VIEW_WINDOW_PICKING_H
#define VIEW_WINDOW_PICKING_H

#include "lab/frame.h"
#include "view/camera.h"

typedef struct Pick {
    const FrameBody *body; /* NULL for none */
    vec3s point;           /* m, where the ray meets it */
} Pick;

/* The nearest sphere or box along the ray, as it is drawn. Planes are scenery and never picked. */
Pick pick_body(const Frame *frame, Ray ray);

#endif
