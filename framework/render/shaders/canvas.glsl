// Draws the canvas's 2D shapes. Each pixel works out its signed distance from the edge of the shape, which
// here is positive inside and negative outside. Pixels within half a pixel of the edge are only partly
// covered, which makes the edge smooth. The struct Vertex in canvas.c explains the inputs.

VARYING vec2 local;
VARYING vec4 parameters;
flat VARYING float kind; // 0 rounded rectangle, 1 triangle, 2 glyph
flat VARYING vec4 colour;

#ifdef VERTEX_SHADER

layout(location = 0) in vec2 in_position; // pixels from the top left
layout(location = 1) in vec3 in_local_and_kind;
layout(location = 2) in vec4 in_parameters;
layout(location = 3) in vec4 in_colour;
uniform vec2 screen_size; // pixels

void main()
{
    local = in_local_and_kind.xy;
    kind = in_local_and_kind.z;
    parameters = in_parameters;
    colour = premultiplied(in_colour.rgb, in_colour.a);
    gl_Position = vec4((in_position / screen_size * 2.0 - 1.0) * vec2(1, -1), 0, 1);
}

#else

uniform sampler2D glyph_atlas;

// How much of this pixel is covered by a band of the given thickness just inside the edge.
float rounded_rect_coverage(vec2 half_size, float radius, float thickness)
{
    vec2 beyond = abs(local) - half_size + radius;
    float depth = radius - length(max(beyond, 0.0)) - min(max(beyond.x, beyond.y), 0.0);
    return saturate(depth + 0.5) - saturate(depth - thickness + 0.5);
}

void main()
{
    float coverage = kind < 0.5   ? rounded_rect_coverage(parameters.xy, parameters.z, parameters.w)
                     : kind < 1.5 ? saturate(min_component(parameters.xyz) + 0.25)
                                  : texelFetch(glyph_atlas, ivec2(local), 0).r;
    pixel = colour * coverage;
}

#endif
