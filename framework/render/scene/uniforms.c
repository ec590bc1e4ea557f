/* Packs the shared uniforms in the layout that the shaders expect. */
#include "render/scene/uniforms.h"

#include "render/gl/vertex_buffer.h"

/* Bodies cast shadows only near the camera's target, within this fraction of the camera's distance. */
#define SHADOW_RADIUS_FRACTION 0.85f

/* This must match the block of the same name in common.glsl, which explains the fields. GLSL aligns each
 * vec3 to 16 bytes, which is why every one is followed by a float. */
typedef struct SceneUniforms {
    vec3s eye;
    float near;
    vec3s right;
    float zoom_x;
    vec3s up;
    float zoom_y;
    vec3s forward;
    float focal_length;
    vec3s centre;
    float view_radius;
    vec3s sun;
    float shadow_texel;
    float axis_colours[3][4];
    float floor_height, floor_radius;
    int plane_count;
    float layer_scale;
    Plane shadow_map_rows[3];
    Plane planes[MAX_PLANES];
} SceneUniforms;

/* One row of the matrix that takes a position into the shadow map. It measures along `direction`, giving -1
 * to 1 within `extent` metres of `middle`. The row is stored as a Plane, because applying it to a position is
 * the same formula as plane_height(). */
static Plane shadow_map_row(vec3s direction, vec3s middle, float extent)
{
    const vec3s scaled = glms_vec3_divs(direction, extent);
    return (Plane){scaled, -glms_vec3_dot(scaled, middle)};
}

void uniforms_upload(GLuint buffer, const DrawContext *context, int shadow_map_size, float layer_scale)
{
    const Projection *projection = &context->projection;
    const View *view = context->view;
    const float shadow_radius =
        fmaxf(SHADOW_RADIUS_FRACTION * view->camera.distance, 0.5f * view->scene_scale.view_radius);
    const vec3s middle = view->camera.target;
    SceneUniforms uniforms = {
        .eye = projection->eye,
        .near = projection->near,
        .right = projection->right,
        .zoom_x = 2 * projection->focal_length / projection->area.width,
        .up = projection->up,
        .zoom_y = 2 * projection->focal_length / projection->area.height,
        .forward = projection->forward,
        .focal_length = projection->focal_length,
        .centre = view->scene_scale.centre,
        .view_radius = view->scene_scale.view_radius,
        .sun = SUN_DIRECTION,
        .shadow_texel = 2 * shadow_radius / (float)shadow_map_size,
        .floor_height = context->floor_height,
        .floor_radius = context->floor_radius,
        .plane_count = context->plane_count,
        .layer_scale = layer_scale,
        .shadow_map_rows = {shadow_map_row(SUN_RIGHT, middle, shadow_radius),
                            shadow_map_row(SUN_UP, middle, shadow_radius),
                            shadow_map_row(glms_vec3_negate(SUN_DIRECTION), middle, 4 * shadow_radius)},
    };
    memcpy(uniforms.planes, context->planes, sizeof uniforms.planes);
    for (int axis = 0; axis < 3; axis++)
        glm_vec3_copy(colour_to_vector(palette.axes[axis]).raw, uniforms.axis_colours[axis]);
    buffer_upload(buffer, &uniforms, 1, sizeof uniforms);
    glBindBufferBase(GL_UNIFORM_BUFFER, 0, buffer);
}
