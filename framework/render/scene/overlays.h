/* The physics that cannot be seen, drawn over the bodies as arrows and lines. */
#ifndef RENDER_SCENE_OVERLAYS_H
#define RENDER_SCENE_OVERLAYS_H

#include "render/scene/scenery.h"
#include "render/scene/trails.h"

#define ARROW_SECONDS 0.25f /* a velocity's arrow reaches where the body would be this much later */

typedef enum Overlay {
    OVERLAY_VELOCITIES,
    OVERLAY_FORCES, /* of springs */
    OVERLAY_CONTACTS,
    OVERLAY_TENSION, /* of ropes and rods */
    OVERLAY_AXES,
    OVERLAY_TRAILS,
    OVERLAY_COUNT
} Overlay;

/* All zeros shows none. */
typedef struct Overlays {
    bool shown[OVERLAY_COUNT];
    const Trails *trails; /* may be NULL */
} Overlays;

/* One word, as `--overlays` takes it: "velocities". */
const char *overlay_name(Overlay overlay);
/* The force that an arrow one metre long stands for. */
float overlays_newtons_per_metre(const Scenery *scenery);

/* The renderer calls this. */
void overlays_draw(const Overlays *overlays, const Frame *frame, const Scenery *scenery, Canvas *canvas,
                   const Lens *lens);
/* A panel that explains those shown, and the ghost if there is one, in the bottom left corner of
 * `area`. Draws nothing if there is nothing to explain, or if it would hide too much of the area. */
void overlays_draw_legend(const Overlays *overlays, bool has_ghost, const Scenery *scenery, Canvas *canvas,
                          Rect area);

#endif
