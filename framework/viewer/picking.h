/* Which body is under the pointer. */
#ifndef VIEWER_PICKING_H
#define VIEWER_PICKING_H

#include "course/frame.h"
#include "render/scene/camera.h"

typedef struct Pick {
    const FrameBody *body; /* NULL for none */
    vec3s point;           /* m, where the ray meets it */
} Pick;

/* The nearest sphere or box along the ray, as it is drawn. Planes are scenery and never picked. */
Pick pick_body(const Frame *frame, Ray ray);

#endif
