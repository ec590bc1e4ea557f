/* Picking: finding the body that is under the mouse pointer. */
#ifndef VIEWER_INPUT_PICKING_H
#define VIEWER_INPUT_PICKING_H

#include "course/frame.h"
#include "render/scene/camera.h"

typedef struct Pick {
    const FrameBody *body; /* NULL if the ray hits no body */
    vec3s point;           /* m, where the ray hits the body */
} Pick;

/* Finds the nearest body along the ray, in the position in which it is drawn. Planes and meshes count as part
 * of the background and are never picked, but a mesh hides what is behind it. */
Pick pick_body(const Frame *frame, Ray ray);

#endif
