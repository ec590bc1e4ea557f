/* What stays the same while a scene runs: where its floor is and how large things are. */
#ifndef RENDER_SCENE_SCENERY_H
#define RENDER_SCENE_SCENERY_H

#include "course/frame.h"

#include <hooke/scene.h>

typedef struct Scenery {
    vec3s centre;       /* m, of the action */
    float reach;        /* m, about how far from the centre the scene's camera sees */
    float floor_height; /* m, of the grid that is drawn where the scene has no level plane */
    float weight;       /* N, of a typical body: the measure for arrows of force */
} Scenery;

/* `first` is the frame at time 0. */
Scenery scenery_of(const Frame *first, HkCamera placed);

#endif
