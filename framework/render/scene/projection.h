/* Perspective projection: where a position in the world appears on the screen, and the other way round. */
#ifndef RENDER_SCENE_PROJECTION_H
#define RENDER_SCENE_PROJECTION_H

#include "base/rect.h"

#include <cglm/struct/vec3.h>

/* How a camera maps the world onto one area of the screen. camera_projection() makes one. */
typedef struct Projection {
    Rect area;
    vec3s eye;                /* m */
    vec3s right, up, forward; /* unit vectors */
    float focal_length;       /* how many points a metre covers when it is one metre in front of the eye */
    float near;               /* m; the near plane: nothing closer to the eye than this is drawn */
} Projection;

typedef struct Ray {
    vec3s origin;    /* m */
    vec3s direction; /* a unit vector */
} Ray;

/* False if the position holds a NaN, or is so far away that floats are too coarse to draw it. */
bool position_is_drawable(vec3s position);

/* How far the position is in front of the eye, in m. */
float projection_depth(const Projection *projection, vec3s position);
/* How many points on the screen a metre covers at this position. */
float projection_scale(const Projection *projection, vec3s position);
/* Finds the point at which a position appears, which may be outside the area. Returns false if the position
 * is behind the near plane or is not drawable. */
bool project_point(const Projection *projection, vec3s position, Point *point);
/* Projects the part of a line that is in front of the near plane. Returns false if there is no such part. */
bool project_line(const Projection *projection, vec3s from, vec3s to, Point ends[2]);
/* Returns the ray from the eye through a point on the screen. */
Ray projection_ray(const Projection *projection, Point point);

#endif
