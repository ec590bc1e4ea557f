/* An orbiting camera with a pinhole lens. */
#include "render/scene/camera.h"

#include <math.h>

#define HALF_FIELD_TANGENT 0.364f /* tan 20 degrees: wider lenses stretch the spheres at the edge */
#define WIDE_SHAPE (16.0f / 9.0f)
#define STEEPEST_PITCH 1.55f /* rad; straight down, "up" would have no direction */
#define SHORTEST_DISTANCE 0.05f
#define LONGEST_DISTANCE 5000.0f
#define FURTHEST_PLACE 1e6f
#define NEAR_SHARE 0.02f /* of the distance; the depth buffer gets coarser as this shrinks */

bool place_is_drawable(vec3s place)
{
    return glms_vec3_norm2(place) < FURTHEST_PLACE * FURTHEST_PLACE;
}

Camera camera_of_scene(HkCamera placed)
{
    const vec3s back = glms_vec3_sub(placed.eye, placed.target);
    const float distance = glms_vec3_norm(back);
    if (!place_is_drawable(placed.target) || !(distance >= SHORTEST_DISTANCE && distance <= LONGEST_DISTANCE))
        return (Camera){.distance = 15, .yaw = 0.4f, .pitch = 0.35f};
    Camera camera = {.target = placed.target, .distance = distance};
    camera_orbit(&camera, atan2f(back.x, back.z), atan2f(back.y, hypotf(back.x, back.z)));
    return camera;
}

static vec3s backward(const Camera *camera)
{
    const float level = cosf(camera->pitch);
    return (vec3s){{level * sinf(camera->yaw), sinf(camera->pitch), level * cosf(camera->yaw)}};
}

static vec3s camera_eye(const Camera *camera)
{
    return glms_vec3_muladds(backward(camera), camera->distance, camera->target);
}

void camera_orbit(Camera *camera, float yaw, float pitch)
{
    camera->yaw = remainderf(camera->yaw + yaw, 2 * GLM_PIf);
    camera->pitch = glm_clamp(camera->pitch + pitch, -STEEPEST_PITCH, STEEPEST_PITCH);
}

void camera_pan(Camera *camera, Rect area, Point drag)
{
    const Lens lens = camera_lens(camera, area);
    const float metres_per_point = camera->distance / lens.focal_length;
    camera->target = glms_vec3_muladds(lens.right, -drag.x * metres_per_point, camera->target);
    camera->target = glms_vec3_muladds(lens.up, drag.y * metres_per_point, camera->target);
}

void camera_zoom(Camera *camera, float factor)
{
    camera->distance = glm_clamp(camera->distance * factor, SHORTEST_DISTANCE, LONGEST_DISTANCE);
}

Lens camera_lens(const Camera *camera, Rect area)
{
    const float fitted_height = fmaxf(1, fminf(area.height, area.width / WIDE_SHAPE));
    Lens lens = {
        .area = area,
        .eye = camera_eye(camera),
        .right = {{cosf(camera->yaw), 0, -sinf(camera->yaw)}},
        .forward = glms_vec3_negate(backward(camera)),
        .focal_length = fitted_height / 2 / HALF_FIELD_TANGENT,
        .near = NEAR_SHARE * camera->distance,
    };
    lens.up = glms_vec3_cross(lens.right, lens.forward);
    return lens;
}

float lens_depth(const Lens *lens, vec3s place)
{
    return glms_vec3_dot(glms_vec3_sub(place, lens->eye), lens->forward);
}

float lens_scale(const Lens *lens, vec3s place)
{
    return lens->focal_length / fmaxf(lens_depth(lens, place), lens->near);
}

static Point point_of(const Lens *lens, vec3s place)
{
    const vec3s offset = glms_vec3_scale(glms_vec3_sub(place, lens->eye), lens_scale(lens, place));
    return (Point){lens->area.x + lens->area.width / 2 + glms_vec3_dot(offset, lens->right),
                   lens->area.y + lens->area.height / 2 - glms_vec3_dot(offset, lens->up)};
}

bool lens_project(const Lens *lens, vec3s place, Point *point)
{
    if (!place_is_drawable(place) || lens_depth(lens, place) < lens->near)
        return false;
    *point = point_of(lens, place);
    return true;
}

bool lens_project_line(const Lens *lens, vec3s from, vec3s to, Point ends[2])
{
    const float from_ahead = lens_depth(lens, from) - lens->near;
    const float to_ahead = lens_depth(lens, to) - lens->near;
    if (!place_is_drawable(from) || !place_is_drawable(to) || (from_ahead < 0 && to_ahead < 0))
        return false;
    const vec3s crossing = glms_vec3_lerp(from, to, from_ahead / (from_ahead - to_ahead));
    ends[0] = point_of(lens, from_ahead < 0 ? crossing : from);
    ends[1] = point_of(lens, to_ahead < 0 ? crossing : to);
    return true;
}

Ray lens_ray(const Lens *lens, Point point)
{
    vec3s direction = glms_vec3_scale(lens->forward, lens->focal_length);
    direction = glms_vec3_muladds(lens->right, point.x - lens->area.x - lens->area.width / 2, direction);
    direction = glms_vec3_muladds(lens->up, lens->area.y + lens->area.height / 2 - point.y, direction);
    return (Ray){lens->eye, glms_vec3_normalize(direction)};
}
