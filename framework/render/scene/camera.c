/* Moves the camera, and works out its position and axes from its two angles. */
#include "render/scene/camera.h"

#include <math.h>

#define TAN_HALF_FIELD_OF_VIEW 0.364f /* tan 20 degrees; a wider view stretches spheres near its edge */
#define ASPECT_RATIO (16.0f / 9.0f)
#define MAX_PITCH 1.55f           /* rad; looking straight down, "up" would be undefined */
#define MIN_DISTANCE 0.05f        /* m */
#define MAX_DISTANCE 5000.0f      /* m */
#define NEAR_PLANE_FRACTION 0.02f /* of the distance; a smaller one makes the depth buffer less precise */

Camera camera_of_scene(HkCamera requested)
{
    const vec3s back = glms_vec3_sub(requested.eye, requested.target);
    const float distance = glms_vec3_norm(back);
    if (!position_is_drawable(requested.target) || !(distance >= MIN_DISTANCE && distance <= MAX_DISTANCE))
        return (Camera){.distance = 15, .yaw = 0.4f, .pitch = 0.35f};
    Camera camera = {.target = requested.target, .distance = distance};
    camera_orbit(&camera, atan2f(back.x, back.z), atan2f(back.y, hypotf(back.x, back.z)));
    return camera;
}

/* The unit vector from the target to the eye. */
static vec3s backward(const Camera *camera)
{
    const float horizontal = cosf(camera->pitch);
    return (vec3s){{horizontal * sinf(camera->yaw), sinf(camera->pitch), horizontal * cosf(camera->yaw)}};
}

static vec3s camera_eye(const Camera *camera)
{
    return glms_vec3_muladds(backward(camera), camera->distance, camera->target);
}

void camera_orbit(Camera *camera, float yaw, float pitch)
{
    camera->yaw = remainderf(camera->yaw + yaw, 2 * GLM_PIf);
    camera->pitch = glm_clamp(camera->pitch + pitch, -MAX_PITCH, MAX_PITCH);
}

void camera_pan(Camera *camera, Rect area, Point drag)
{
    const Projection projection = camera_projection(camera, area);
    const float metres_per_point = camera->distance / projection.focal_length;
    camera->target = glms_vec3_muladds(projection.right, -drag.x * metres_per_point, camera->target);
    camera->target = glms_vec3_muladds(projection.up, drag.y * metres_per_point, camera->target);
}

void camera_zoom(Camera *camera, float factor)
{
    camera->distance = glm_clamp(camera->distance * factor, MIN_DISTANCE, MAX_DISTANCE);
}

Projection camera_projection(const Camera *camera, Rect area)
{
    const float fitted_height = fmaxf(1, fminf(area.height, area.width / ASPECT_RATIO));
    Projection projection = {
        .area = area,
        .eye = camera_eye(camera),
        .right = {{cosf(camera->yaw), 0, -sinf(camera->yaw)}},
        .forward = glms_vec3_negate(backward(camera)),
        .focal_length = fitted_height / 2 / TAN_HALF_FIELD_OF_VIEW,
        .near = NEAR_PLANE_FRACTION * camera->distance,
    };
    projection.up = glms_vec3_cross(projection.right, projection.forward);
    return projection;
}
