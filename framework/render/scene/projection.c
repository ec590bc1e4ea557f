/* Projects as a pinhole camera does: the size of a thing on the screen is its real size times the focal
 * length, divided by its depth. */
#include "render/scene/projection.h"

#include <math.h>

#define MAX_DRAWABLE_DISTANCE 1e6f /* m from the origin */

bool position_is_drawable(vec3s position)
{
    return glms_vec3_norm2(position) < MAX_DRAWABLE_DISTANCE * MAX_DRAWABLE_DISTANCE;
}

float projection_depth(const Projection *projection, vec3s position)
{
    return glms_vec3_dot(glms_vec3_sub(position, projection->eye), projection->forward);
}

float projection_scale(const Projection *projection, vec3s position)
{
    return projection->focal_length / fmaxf(projection_depth(projection, position), projection->near);
}

static Point project_unchecked(const Projection *projection, vec3s position)
{
    const vec3s offset =
        glms_vec3_scale(glms_vec3_sub(position, projection->eye), projection_scale(projection, position));
    return (Point){projection->area.x + projection->area.width / 2 + glms_vec3_dot(offset, projection->right),
                   projection->area.y + projection->area.height / 2 - glms_vec3_dot(offset, projection->up)};
}

bool project_point(const Projection *projection, vec3s position, Point *point)
{
    if (!position_is_drawable(position) || projection_depth(projection, position) < projection->near)
        return false;
    *point = project_unchecked(projection, position);
    return true;
}

bool project_line(const Projection *projection, vec3s from, vec3s to, Point ends[2])
{
    const float from_ahead = projection_depth(projection, from) - projection->near;
    const float to_ahead = projection_depth(projection, to) - projection->near;
    if (!position_is_drawable(from) || !position_is_drawable(to) || (from_ahead < 0 && to_ahead < 0))
        return false;
    const vec3s crossing = glms_vec3_lerp(from, to, from_ahead / (from_ahead - to_ahead));
    ends[0] = project_unchecked(projection, from_ahead < 0 ? crossing : from);
    ends[1] = project_unchecked(projection, to_ahead < 0 ? crossing : to);
    return true;
}

Ray projection_ray(const Projection *projection, Point point)
{
    vec3s direction = glms_vec3_scale(projection->forward, projection->focal_length);
    direction = glms_vec3_muladds(projection->right,
                                  point.x - projection->area.x - projection->area.width / 2, direction);
    direction = glms_vec3_muladds(projection->up, projection->area.y + projection->area.height / 2 - point.y,
                                  direction);
    return (Ray){projection->eye, glms_vec3_normalize(direction)};
}
