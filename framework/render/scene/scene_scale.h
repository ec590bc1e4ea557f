/* The typical sizes and forces in a scene. They set the height of the floor, the thickness of ropes and
 * the length of arrows, and they stay the same while the scene runs. */
#ifndef RENDER_SCENE_SCENE_SCALE_H
#define RENDER_SCENE_SCENE_SCALE_H

#include "course/frame.h"

#include <hooke/scene.h>

typedef struct SceneScale {
    vec3s centre;         /* m; the point that the scene's camera looks at */
    float view_radius;    /* m; roughly how far from the centre that camera sees */
    float floor_height;   /* m; where the grid is drawn if the scene has no level plane */
    float typical_weight; /* N; the weight of a typical body, by which force arrows are scaled */
} SceneScale;

/* `first` is the frame at time 0. */
SceneScale scene_scale_of(const Frame *first, HkCamera scene_camera);

#endif
