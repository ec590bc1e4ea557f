/* The geometry of the hand-made bodies. */
#include "support/shapes.h"

#include <stdio.h>

FrameBody *add_simple_body(Frame *frame, FrameShape shape, vec3s size, vec3s position)
{
    const int id = (int)frame->bodies.count + 1;
    const bool is_fixed = shape == FRAME_PLANE || shape == FRAME_MESH;
    FrameBody body = {.id = id,
                      .shape = shape,
                      .size = size,
                      .colour = is_fixed ? 0 : id,
                      .mass = is_fixed ? 0 : 1,
                      .position = position,
                      .orientation = {.w = 1},
                      .rotation = glms_mat3_identity()};
    snprintf(body.name, sizeof body.name, "body%d", id);
    LIST_ADD(&frame->bodies, body);
    return &frame->bodies.items[id - 1];
}

void follow_particles(Frame *frame)
{
    FOR_EACH (FrameBody, body, &frame->bodies) {
        if (body->shape != FRAME_SOFT)
            continue;
        const size_t count = body_geometry(frame, body)->vertices.count;
        vec3s sum = glms_vec3_zero();
        for (size_t i = 0; i < count; i++)
            sum = glms_vec3_add(sum, body_particles(frame, body)[i]);
        body->position = glms_vec3_divs(sum, (float)count);
    }
    frame_fit_boxes(frame);
}

static FrameBody *add_with_model(Frame *frame, FrameShape shape, Geometry geometry, vec3s position)
{
    Model *model = model_new(&geometry);
    FrameBody *body = add_simple_body(frame, shape, glms_vec3_zero(), position);
    body_attach_model(frame, body, model, model->geometry.vertices.items);
    model_release(model);
    follow_particles(frame);
    return body;
}

FrameBody *add_octahedron(Frame *frame, float radius, vec3s position)
{
    Geometry geometry = {0};
    for (uint32_t i = 0; i < 6; i++)
        LIST_ADD(&geometry.vertices,
                 glms_vec3_scale(glms_mat3_identity().col[i / 2], i % 2 == 0 ? radius : -radius));
    for (uint32_t face = 0; face < 8; face++) {
        const uint32_t x = face & 1U, y = 2 + (face >> 1U & 1U), z = 4 + (face >> 2U);
        LIST_ADD(&geometry.triangles, (x + y + z) % 2 == 0 ? (Triangle){{x, y, z}} : (Triangle){{x, z, y}});
    }
    return add_with_model(frame, FRAME_HULL, geometry, position);
}

FrameBody *add_dumbbell(Frame *frame, vec3s position)
{
    const mat3s y_to_x = {{{0, -1, 0}, {1, 0, 0}, {0, 0, 1}}};
    Geometry geometry = {0};
    for (int x = -1; x <= 1; x += 2)
        LIST_ADD(&geometry.pieces,
                 (Piece){FRAME_SPHERE, {{0.3f, 0.3f, 0.3f}}, {{(float)x, 0, 0}}, glms_mat3_identity()});
    LIST_ADD(&geometry.pieces, (Piece){FRAME_CAPSULE, {{0.1f, 1, 0.1f}}, {{0, 0, 0}}, y_to_x});
    return add_with_model(frame, FRAME_COMPOUND, geometry, position);
}

static Geometry level_grid(uint32_t side, float width, vec3s centre)
{
    Geometry geometry = {0};
    for (uint32_t row = 0; row < side; row++) {
        for (uint32_t column = 0; column < side; column++) {
            const vec3s place = {
                {(float)column / (float)(side - 1) - 0.5f, 0, (float)row / (float)(side - 1) - 0.5f}};
            const uint32_t i =
                (uint32_t)LIST_ADD(&geometry.vertices, glms_vec3_muladds(place, width, centre));
            if (row + 1 == side || column + 1 == side)
                continue;
            LIST_ADD(&geometry.triangles, (Triangle){{i, i + side, i + 1}});
            LIST_ADD(&geometry.triangles, (Triangle){{i + 1, i + side, i + side + 1}});
        }
    }
    return geometry;
}

FrameBody *add_terrain(Frame *frame, uint32_t side, float width, float amplitude)
{
    Geometry geometry = level_grid(side, width, glms_vec3_zero());
    FOR_EACH (vec3s, vertex, &geometry.vertices)
        vertex->y = amplitude * sinf(vertex->x) * cosf(vertex->z);
    return add_with_model(frame, FRAME_MESH, geometry, glms_vec3_zero());
}

FrameBody *add_cloth(Frame *frame, uint32_t side, float width, vec3s centre)
{
    return add_with_model(frame, FRAME_SOFT, level_grid(side, width, centre), centre);
}

FrameBody *add_chain(Frame *frame, uint32_t count, vec3s from, vec3s to)
{
    Geometry geometry = {.particle_radius = 0.05f};
    for (uint32_t i = 0; i < count; i++) {
        LIST_ADD(&geometry.vertices, glms_vec3_lerp(from, to, (float)i / (float)(count - 1)));
        if (i > 0)
            LIST_ADD(&geometry.edges, (Edge){{i - 1, i}});
    }
    return add_with_model(frame, FRAME_SOFT, geometry, from);
}
