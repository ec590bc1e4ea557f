/* Opening the bridge, and finding a ball of it. */
#include "viewer/bridge.h"

#include "host/scenes/scene_list.h"
#include "render/scene/camera.h"

/* In a window of 1280 by 720 pixels. */
static const Rect SCENE_VIEW = {0, 0, 960, 540};

void open_bridge(void)
{
    START_VIEWER("--solution");
    await_title("Hooke 7: The bridge, on springs | Matches");
    /* Switching gravity off changes the title, which lets us tell the old run from the one after the
     * reset. */
    press("Home g");
    await_title("gravity off");
    press("r");
    await_title("Matches so far | paused at 0.000 s");
}

Point ball_on_screen(void)
{
    Course course;
    Host host;
    Scene scene;
    ck_assert(course_find(&course, NULL) && host_open(&host, &course, NULL));
    ck_assert(scene_find(&host, 7, &scene, NULL));
    host_free(&host);
    course_free(&course);
    const Camera camera = camera_of_scene(scene.camera);
    const Projection projection = camera_projection(&camera, SCENE_VIEW);
    Point point;
    ck_assert(project_point(&projection, (vec3s){{6, 2, 2}}, &point));
    return point;
}
