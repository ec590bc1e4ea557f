// This file is put in front of every shader. It holds the camera, the lighting and a few small helpers.
//
// Each shader file is compiled twice, as a vertex shader and as a fragment shader. A variable marked
// VARYING is an output of the first and an input of the second, interpolated across the triangle unless it
// is `flat`. scene_program_new() defines further macros, such as FINE and SHADOW, that select a variant.
//
// Colours are sRGB throughout. Shaders output premultiplied alpha, which means that red, green and blue
// are already multiplied by the opacity. Translucent layers then blend correctly when they are scaled.

const int MAX_PLANES = 8;

// This must match the struct of the same name in scene/uniforms.c.
layout(std140) uniform SceneUniforms {
    vec3 eye;      float near;
    vec3 right;    float zoom_x;       // scales the tangent of an angle to clip coordinates
    vec3 up;       float zoom_y;
    vec3 forward;  float focal_length; // points that a metre covers, one metre in front of the eye
    vec3 centre;   float view_radius;  // m; see scene/scene_scale.h
    vec3 sun;      float shadow_texel; // the direction to the sun; m per pixel of the shadow map
    vec3 axis_colours[3];
    float floor_height, floor_radius;
    int plane_count;
    float layer_scale;       // pixels of the layer for each point on the screen
    vec4 shadow_map_rows[3]; // a matrix from the world to the cube from -1 to 1 that the sun sees
    vec4 planes[MAX_PLANES]; // the signed distance of p from a plane is dot(plane, vec4(p, 1))
};

float saturate(float x) { return clamp(x, 0.0, 1.0); }
float min_component(vec3 v) { return min(v.x, min(v.y, v.z)); }
vec4 premultiplied(vec3 colour, float alpha) { return vec4(colour * alpha, alpha); }

vec3 to_sun_space(vec3 position)
{
    vec4 p = vec4(position, 1);
    return vec3(dot(shadow_map_rows[0], p), dot(shadow_map_rows[1], p), dot(shadow_map_rows[2], p));
}

// Returns clip coordinates, which OpenGL divides by their last component to get a position on the screen.
// There is no far plane, so nothing is too distant to be drawn.
vec4 to_clip_space(vec3 position)
{
#ifdef SHADOW
    return vec4(to_sun_space(position), 1);
#else
    vec3 offset = position - eye;
    float depth = dot(offset, forward);
    return vec4(dot(offset, right) * zoom_x, dot(offset, up) * zoom_y, depth - 2.0 * near, depth);
#endif
}

float points_per_metre(vec3 position) { return focal_length / max(dot(position - eye, forward), near); }

// This matrix of cross products transforms normals correctly even if the matrix is not a rotation.
mat3 normal_matrix_of(mat3 m) { return mat3(cross(m[1], m[2]), cross(m[2], m[0]), cross(m[0], m[1])); }

// A position's texture coordinates in the shadow map, and its depth as seen from the sun.
vec3 to_shadow_map(vec3 position) { return to_sun_space(position) * 0.5 + 0.5; }

// How far a position is behind any of the planes, in m. It is negative in front of all of them.
float depth_behind_planes(vec3 position)
{
    float depth = -view_radius;
    for (int i = 0; i < plane_count; i++)
        depth = max(depth, -dot(planes[i], vec4(position, 1)));
    return depth;
}

#ifdef FRAGMENT_SHADER

out vec4 pixel;
uniform sampler2DShadow shadow_map;

// Returns 1 in sunlight and 0 in shadow. Averaging several samples of the shadow map, here spread on a
// spiral, gives the shadow a soft edge (percentage-closer filtering).
float sun_visibility(vec3 position, int samples, float spread)
{
    const float GOLDEN_ANGLE = 2.39996;
    vec2 texel = 1.0 / vec2(textureSize(shadow_map, 0));
    float sum = 0.0;
    for (int i = 0; i < samples; i++) {
        float radius = spread * sqrt((float(i) + 0.5) / float(samples)), angle = GOLDEN_ANGLE * float(i);
        vec2 offset = radius * vec2(cos(angle), sin(angle)) * texel;
        sum += texture(shadow_map, vec3(position.xy + offset, min(position.z, 1.0)));
    }
    float inside_map = saturate(20.0 * (0.5 - max(abs(position.x - 0.5), abs(position.y - 0.5))));
    return mix(1.0, sum / float(samples), inside_map);
}

// There are three lights. The sky lights everything, most of all from above. A lamp at the camera keeps
// every visible side bright enough to see. The sun shows the shape, and adds a specular highlight.
vec3 apply_lighting(vec3 colour, vec3 normal, vec3 to_eye, float sunlit, float gloss)
{
    float sun_light = saturate(dot(normal, sun)) * sunlit;
    vec3 sky_light = mix(vec3(0.50, 0.50, 0.53), vec3(0.60, 0.61, 0.65), normal.y * 0.5 + 0.5);
    float lamp_light = 0.25 * saturate(dot(normal, to_eye));
    float highlight = saturate(1.0 - 11.0 * (1.0 - dot(normal, normalize(sun + to_eye))));
    highlight *= highlight;
    return colour * (sky_light + lamp_light + vec3(0.33, 0.31, 0.27) * sun_light) +
           gloss * sunlit * highlight * highlight;
}

float sun_visibility_on_body(vec3 position)
{
#ifdef FINE
    return sun_visibility(position, 3, 1.5);
#else
    return sun_visibility(position, 1, 0.0);
#endif
}

// Fixed bodies are hatched with diagonal stripes, as in an engineering drawing. `at` is in points.
vec3 with_hatching(vec3 colour, vec3 at)
{
    float across = dot(at, vec3(1)) / 9.0;
    return colour * (1.0 + 0.16 * saturate(4.0 * abs(fract(across) - 0.5) - 1.0));
}

// The body that the user points at is brighter, and has a dark outline.
vec3 highlighted(vec3 shaded, float outline) { return mix(shaded * 1.15 + 0.06, vec3(0.1), outline); }

// Whatever has sunk behind a plane stays visible but translucent, as if it were under water.
float opacity_behind_planes(float depth) { return depth > 0.002 * view_radius ? 0.35 : 1.0; }

#endif
