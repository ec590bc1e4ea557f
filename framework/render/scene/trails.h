/* Where the bodies have been in the last few seconds. */
#ifndef RENDER_SCENE_TRAILS_H
#define RENDER_SCENE_TRAILS_H

#include "course/frame.h"
#include "render/scene/camera.h"
#include "render/text/canvas.h"

/* After a jump in time, add the frames of this many seconds before the new moment. */
#define TRAIL_SECONDS 2.5

typedef struct TrailPoint {
    int body; /* its id */
    int colour;
    double time; /* s */
    vec3s position;
} TrailPoint;

/* All zeros is empty. */
typedef struct Trails {
    LIST(TrailPoint) points; /* in order of time */
} Trails;

/* Call it with every frame; it keeps what it needs. An earlier frame forgets what came after it. */
void trails_add(Trails *trails, const Frame *frame);
/* Leaves them empty and usable. */
void trails_free(Trails *trails);
void trails_draw(const Trails *trails, Canvas *canvas, const Lens *lens);

#endif
