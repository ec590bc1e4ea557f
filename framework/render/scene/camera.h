/* The camera. It keeps +y up and uses no student code, so a wrong answer cannot lose the view. */
#ifndef RENDER_SCENE_CAMERA_H
#define RENDER_SCENE_CAMERA_H

#include "base/rect.h"

#include <hooke/scene.h>

typedef struct Camera {
    vec3s target;   /* m, what it looks at and orbits around */
    float distance; /* m, from the target */
    float yaw;      /* rad, about +y; at 0 it stands on the target's +z side */
    float pitch;    /* rad, above the target's level */
} Camera;

typedef struct Ray {
    vec3s origin;    /* m */
    vec3s direction; /* length 1 */
} Ray;

/* A camera in front of one part of the screen: all that turns places in the world into points. */
typedef struct Lens {
    Rect area;
    vec3s eye;                /* m */
    vec3s right, up, forward; /* length 1 */
    float focal_length;       /* points that a metre covers, one metre ahead */
    float near;               /* m, nothing closer is drawn */
} Lens;

/* A scene's camera that makes no sense (all zeros, NaN) gives a usable one. */
Camera camera_of_scene(HkCamera placed);
/* Adds to the yaw and the pitch, stopping short of straight up and down. */
void camera_orbit(Camera *camera, float yaw, float pitch);
/* Moves so that what is at the target follows a pointer dragged by `drag` points within `area`. */
void camera_pan(Camera *camera, Rect area, Point drag);
/* Multiplies the distance, within limits. */
void camera_zoom(Camera *camera, float factor);

/* What fits a 16:9 area also fits any other shape. */
Lens camera_lens(const Camera *camera, Rect area);
/* How far ahead of the eye, in m. */
float lens_depth(const Lens *lens, vec3s place);
/* False for a place that is behind the eye or not a number. The point may lie outside the area. */
bool lens_project(const Lens *lens, vec3s place, Point *point);
/* The same for the part of a straight line that lies ahead of the eye. False if none does. */
bool lens_project_line(const Lens *lens, vec3s from, vec3s to, Point ends[2]);
/* How many points a metre covers at that place. */
float lens_scale(const Lens *lens, vec3s place);
/* The line of all places that are seen at `point`. */
Ray lens_ray(const Lens *lens, Point point);

/* False for NaN, and for a place so far out that floats could no longer draw it. */
bool place_is_drawable(vec3s place);

#endif
