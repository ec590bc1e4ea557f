/* What a shader needs to know about one body, whatever its shape: where it is, how it is turned, and how it
 * looks. (gl/vertex_buffer.h explains instancing.) */
#ifndef RENDER_BODIES_BODY_INSTANCE_H
#define RENDER_BODIES_BODY_INSTANCE_H

#include "render/scene/draw_context.h"

typedef struct BodyInstance {
    mat3s transform; /* the rotation matrix, with its columns scaled to the size of the body */
    vec3s position;
    Colour colour;
    float style[3];  /* three flags, each 1 or 0: hatched, highlighted, has markings */
    float half_axis; /* half the length of a capsule's axis, in radii; otherwise 0 */

    /* The shaders do not read these. They decide the order of drawing. */
    bool is_ghost;
    int mesh;
    float depth;
} BodyInstance;

/* A fixed body is grey and hatched, unless the scene has given it a colour to draw attention to it. */
bool body_is_hatched(const FrameBody *body);
/* Fills in everything but the mesh, and notes in the context where the body is. */
BodyInstance body_instance_of(DrawContext *context, const FrameBody *body, Colour colour, bool is_ghost);
/* Sorts the instances so that all with the same mesh are together, and copies them into the buffer. */
void body_instances_upload(GLuint buffer, BodyInstance *instances, size_t count);
/* The end of the run of instances from `first` on that can be drawn in one call. */
size_t body_instances_batch_end(const BodyInstance *instances, size_t count, size_t first);
/* Makes the bound vertex array read the instances in `buffer`, from `first` on. They use locations 2 to 8. */
void body_instances_apply(GLuint buffer, size_t first);

#endif
