/* A model's triangles, in the form in which model.glsl reads them.
 *
 * Where two triangles meet at a wide enough angle, their edge is a crease, which is drawn as a line. Across
 * any other edge they share their normals, so that the surface looks smooth. */
#ifndef RENDER_BODIES_FACETS_H
#define RENDER_BODIES_FACETS_H

#include "course/geometry/model.h"
#include "render/palette.h"

/* Each triangle has three of its own. */
typedef struct Corner {
    vec3s position; /* m */
    vec3s normal;
    /* For a soft body, the corner's place in the weave, in squares. For a mesh, x is its height from 0 to 1,
     * and y is its height in contour lines. */
    vec3s pattern;
    /* Red, green and blue are each 255 if the edge opposite the first, second or third corner is a crease or
     * a border. Alpha is the opacity. */
    Colour lines;
} Corner;

typedef struct Facets {
    LIST(Corner) corners;
    LIST(uint32_t) groups; /* one for each corner; those in the same group share a normal */
    LIST(vec3s) normals;   /* one for each group */
    float area;            /* m^2, with the vertices where the model has them */
} Facets;

/* The shape decides what counts as a crease, and which pattern there is. */
Facets facets_of(const Model *model, FrameShape shape);
/* Moves the corners to new positions of the model's vertices, and works out their normals again. */
void facets_move(Facets *facets, const Model *model, const vec3s *positions);
/* The area of the triangle that starts at this corner, in m^2. */
float facet_area(const Corner *first);
void facets_free(Facets *facets);

#endif
