/* Trails show where the bodies have been during the last few seconds. */
#ifndef RENDER_SCENE_TRAILS_H
#define RENDER_SCENE_TRAILS_H

#include "course/frame.h"
#include "render/canvas.h"
#include "render/scene/camera.h"

/* How long a trail is. After jumping to another time, add the frames of this many seconds before it. */
#define TRAIL_SECONDS 2.5

typedef struct TrailPoint {
    int body_id;
    int colour;     /* an index for palette_body() */
    double time;    /* s */
    vec3s position; /* m */
} TrailPoint;

/* A zeroed Trails is empty. */
typedef struct Trails {
    LIST(TrailPoint) points; /* of all bodies together, in order of time */
} Trails;

/* Call this with every frame; it keeps only what it needs. If time has gone backwards, the later points
 * are dropped. */
void trails_add(Trails *trails, const Frame *frame);
/* Frees the points. The trails are then empty, and can be used again. */
void trails_free(Trails *trails);
void trails_draw(const Trails *trails, Canvas *canvas, const Projection *projection);

#endif
