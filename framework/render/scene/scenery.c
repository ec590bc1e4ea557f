/* Sizes up a scene from its camera and its first frame. */
#include "render/scene/scenery.h"

#include "render/scene/camera.h"

#define SEEN_SHARE 0.65f /* of the camera's distance: half the width that it sees at its target */
#define GRAVITY 9.81f    /* m/s^2 */

Scenery scenery_of(const Frame *first, HkCamera placed)
{
    const Camera camera = camera_of_scene(placed);
    const float reach = SEEN_SHARE * camera.distance;
    /* Bodies may swing or drift below where they start, as far as the camera sees. */
    float lowest = camera.target.y - 0.3f * reach;
    float log_masses = 0;
    int moving = 0;
    FOR_EACH (const FrameBody, body, &first->bodies) {
        if (body->shape == FRAME_PLANE || !place_is_drawable(body->position))
            continue;
        const float below = body->shape == FRAME_SPHERE ? body->size.x : 1.5f * body->size.y;
        lowest = fminf(lowest, body->position.y - below);
        if (body->mass > 0 && isfinite(body->mass)) {
            log_masses += logf(body->mass);
            moving++;
        }
    }
    /* The geometric mean, which one planet among pebbles does not swamp. */
    const float typical_mass = moving > 0 ? expf(log_masses / (float)moving) : 1;
    return (Scenery){camera.target, reach, lowest - 0.02f * reach, typical_mass * GRAVITY};
}
