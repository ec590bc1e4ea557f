/* Estimates a scene's scale from its camera and its first frame. */
#include "render/scene/scene_scale.h"

#include "course/geometry/body_geometry.h"
#include "render/scene/camera.h"

#define VIEW_RADIUS_FRACTION 0.65f /* half the width that the camera sees, divided by its distance */
#define GRAVITY 9.81f              /* m/s^2 */

SceneScale scene_scale_of(const Frame *first, HkCamera scene_camera)
{
    const Camera camera = camera_of_scene(scene_camera);
    const float view_radius = VIEW_RADIUS_FRACTION * camera.distance;
    /* Leave room for bodies to swing or drift below where they start, as far down as the camera sees. */
    float lowest = camera.target.y - 0.3f * view_radius;
    float log_mass_sum = 0;
    int moving_count = 0;
    FOR_EACH (const FrameBody, body, &first->bodies) {
        if (body->shape == FRAME_PLANE || !position_is_drawable(body->position))
            continue;
        /* A box gets room to tip onto an edge. */
        lowest = fminf(lowest, body->shape == FRAME_BOX ? body->position.y - 1.5f * body->size.y
                                                        : body_extreme_height(first, body, -1));
        if (body->mass > 0 && isfinite(body->mass)) {
            log_mass_sum += logf(body->mass);
            moving_count++;
        }
    }
    /* Use the geometric mean, so that one planet among many pebbles does not dominate it. */
    const float typical_mass = moving_count > 0 ? expf(log_mass_sum / (float)moving_count) : 1;
    return (SceneScale){camera.target, view_radius, lowest - 0.02f * view_radius, typical_mass * GRAVITY};
}
