/* Overlays show the physics that is otherwise invisible, such as velocities and forces, as arrows and
 * lines on top of the bodies. */
#ifndef RENDER_SCENE_OVERLAYS_H
#define RENDER_SCENE_OVERLAYS_H

#include "render/scene/scene_scale.h"
#include "render/scene/trails.h"

#define VELOCITY_ARROW_SECONDS 0.25f /* the arrow points to where the body would be this much later */

typedef enum Overlay {
    OVERLAY_VELOCITIES,
    OVERLAY_FORCES, /* of springs */
    OVERLAY_CONTACTS,
    OVERLAY_TENSION, /* of ropes, rods and joints */
    OVERLAY_AXES,
    OVERLAY_TRAILS,
    OVERLAY_COUNT
} Overlay;

/* A zeroed Overlays shows nothing. */
typedef struct Overlays {
    bool shown[OVERLAY_COUNT];
    const Trails *trails; /* may be NULL */
    bool has_changes;     /* the viewer adds arrows for changes of velocity, which the legend must explain */
} Overlays;

/* The overlay's name as `--overlays` takes it, such as "velocities". */
const char *overlay_name(Overlay overlay);
/* The force that an arrow one metre long represents. */
float overlays_newtons_per_metre(const SceneScale *scene_scale);

/* Draws all the overlays that are shown except the trails, which the renderer draws behind the bodies. */
void overlays_draw(const Overlays *overlays, const Frame *frame, const SceneScale *scene_scale,
                   Canvas *canvas, const Projection *projection);
/* Draws a panel in the bottom left corner of `area` that explains the overlays shown, the frame's joints, and
 * the ghost unless its name is NULL. It is left out if there is nothing to explain, or if it would hide too
 * much of the area.
 */
void overlays_draw_legend(const Overlays *overlays, const Frame *frame, const char *ghost_name,
                          const SceneScale *scene_scale, Canvas *canvas, Rect area);

#endif
