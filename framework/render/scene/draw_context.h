/* What the parts of the renderer share while they draw one view. */
#ifndef RENDER_SCENE_DRAW_CONTEXT_H
#define RENDER_SCENE_DRAW_CONTEXT_H

#include "render/gl/shader_program.h"
#include "render/scene/renderer.h"

/* Towards the sun, and two directions across its rays. It stands high, so that a shadow tells what
 * a body is above. */
#define SUN_DIRECTION ((vec3s){{-0.2616f, 0.9f, 0.3487f}})
#define SUN_RIGHT ((vec3s){{0.8f, 0, 0.6f}})
#define SUN_UP ((vec3s){{0.54f, 0.4359f, -0.72f}})

/* The ways in which the renderer goes over the bodies and links. */
typedef enum Pass {
    PASS_SHADOW, /* their depth, as the sun sees it */
    PASS_LIT,
    PASS_GHOST, /* the reference, translucent */
    PASS_COUNT
} Pass;

enum {
    MAX_PLANES = 8 /* as in common.glsl; further planes are not drawn */
};

typedef struct Plane {
    vec3s normal; /* length 1 */
    float offset; /* m, so that a place p stands normal . p + offset above it */
} Plane;

typedef struct Bounds {
    Point lowest, highest;
} Bounds;

typedef struct Stage {
    const View *view;
    Lens lens;
    Quality quality;
    float floor_height, floor_radius; /* m */
    Plane planes[MAX_PLANES];
    int plane_count;

    /* These grow as bodies and links are placed. */
    Bounds on_screen;   /* points */
    Bounds in_sunlight; /* m, along SUN_RIGHT and SUN_UP */
    float covered;      /* square points: the sum of the bodies' areas */
} Stage;

Stage stage_of(const View *view, Rect area, Quality quality);
/* Notes that something will be drawn within `radius` metres of `place`. */
void stage_include(Stage *stage, vec3s place, float radius);
/* From 0 to 1: how strongly to show a ghost that lies `gap` metres from its twin at `place`. */
float stage_ghost_strength(const Stage *stage, vec3s place, float gap);

/* Red, green and blue from 0 to 1. */
vec3s vector_of_colour(Colour colour);

float plane_height(Plane plane, vec3s place);
/* Whether it faces straight up, as a floor does. */
bool plane_is_level(Plane plane);

/* The quality, the pass and `shape` are defined as names in the shader. Returns 0 on failure. */
GLuint stage_program(const char *name, Quality quality, Pass pass, const char *shape, Problem *problem);

#endif
