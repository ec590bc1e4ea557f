/* The camera, which orbits around a target and keeps +y up. It uses no student code, so a wrong answer
 * cannot break the view. */
#ifndef RENDER_SCENE_CAMERA_H
#define RENDER_SCENE_CAMERA_H

#include "render/scene/projection.h"

#include <hooke/scene.h>

typedef struct Camera {
    vec3s target;   /* m; what the camera looks at and orbits around */
    float distance; /* m from the target */
    float yaw;      /* rad about +y; at 0, the camera is on the +z side of the target */
    float pitch;    /* rad above the target */
} Camera;

/* Converts the camera that a scene asks for. If that is unusable (all zeros, or NaN), returns a default. */
Camera camera_of_scene(HkCamera requested);
/* Adds to the yaw and the pitch. The pitch stops just short of straight up and straight down. */
void camera_orbit(Camera *camera, float yaw, float pitch);
/* Moves the camera sideways, so that its old target follows a pointer that was dragged by `drag` points. */
void camera_pan(Camera *camera, Rect area, Point drag);
/* Multiplies the distance by `factor`, within limits. */
void camera_zoom(Camera *camera, float factor);

/* Whatever the camera sees in a 16:9 area, it also sees in an area of any other shape. */
Projection camera_projection(const Camera *camera, Rect area);

#endif
