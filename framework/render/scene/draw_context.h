/* What the parts of the renderer share while they draw one view. The comment at the top of renderer.c
 * explains the shadow map and the layer. */
#ifndef RENDER_SCENE_DRAW_CONTEXT_H
#define RENDER_SCENE_DRAW_CONTEXT_H

#include "render/gl/shader_program.h"
#include "render/scene/renderer.h"

/* The direction towards the sun, and two directions at right angles to it, which are the axes of the shadow
 * map. The sun is high in the sky, so that a body's shadow shows what the body is above. */
#define SUN_DIRECTION ((vec3s){{-0.2616f, 0.9f, 0.3487f}})
#define SUN_RIGHT ((vec3s){{0.8f, 0, 0.6f}})
#define SUN_UP ((vec3s){{0.54f, 0.4359f, -0.72f}})

/* The renderer goes over the bodies and links once for each pass. */
typedef enum Pass {
    PASS_SHADOW, /* draws their depth as seen from the sun, into the shadow map */
    PASS_LIT,    /* draws them in colour, with light and shadow */
    PASS_GHOST,  /* draws the reference's bodies and links, translucent */
    PASS_COUNT
} Pass;

enum {
    MAX_PLANES = 8 /* must match common.glsl; any further planes are not drawn */
};

typedef struct Plane {
    vec3s normal; /* a unit vector */
    float offset; /* m; see plane_height() */
} Plane;

/* A two-dimensional bounding box. It is empty while `lowest` is greater than `highest`. */
typedef struct Bounds2D {
    Point lowest, highest;
} Bounds2D;

typedef struct DrawContext {
    const View *view;
    Projection projection;
    Quality quality;
    float floor_height, floor_radius; /* m; the floor has faded away at this radius */
    Plane planes[MAX_PLANES];
    int plane_count;

    /* These grow as the bodies and links are prepared. Later steps use them to skip work. */
    Bounds2D screen_bounds; /* points; around everything in the layer */
    Bounds2D sun_bounds;    /* m, along SUN_RIGHT and SUN_UP; around everything that casts a shadow */
    float covered_area;     /* square points; roughly the sum of the bodies' areas on the screen */
    bool has_blown_up_body; /* a soft body has grown so much that only some of its triangles are drawn */
} DrawContext;

DrawContext draw_context_of(const View *view, Rect area, Quality quality);
/* Grows both bounds to include something that will be drawn within `radius` metres of `position`. */
void draw_context_include(DrawContext *context, vec3s position, float radius);
/* The opacity, from 0 to 1, of a ghost at `position` that is `gap` metres from its real counterpart. */
float ghost_opacity(const DrawContext *context, vec3s position, float gap);

/* The real particles that stand for those of this soft body of the ghost, or NULL if there are none. */
const vec3s *ghost_counterpart_particles(const DrawContext *context, const FrameBody *ghost);
/* The opacity of the ghost at one of its particles. It is 1 if `real` is NULL. */
float ghost_opacity_of_particle(const DrawContext *context, const vec3s *ghost, const vec3s *real,
                                size_t index);

/* Returns red, green and blue from 0 to 1, as shaders take them. */
vec3s colour_to_vector(Colour colour);

/* The signed distance from the plane, in m: positive in front of it, and negative behind it. */
float plane_height(Plane plane, vec3s position);
/* True if the plane faces straight up, as a floor does. */
bool plane_is_level(Plane plane);

/* Builds one variant of a scene shader. The file sees three macros defined: FINE or FAST for the quality;
 * SHADOW, LIT or GHOST for the pass; and the one that `variant` names. Returns 0 on failure. */
GLuint scene_program_new(const char *name, Quality quality, Pass pass, const char *variant, Problem *problem);

#endif
