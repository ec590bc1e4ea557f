// Flat shapes. Each pixel asks how deep it lies inside its shape; the outermost pixel is blended.

VARYING vec2 local;
VARYING vec4 measures;
flat VARYING float kind; // 0 rounded rectangle, 1 triangle, 2 glyph
flat VARYING vec4 colour;

#ifdef VERTEX_SHADER

layout(location = 0) in vec2 in_position; // pixels from the top left
layout(location = 1) in vec3 in_local_and_kind;
layout(location = 2) in vec4 in_measures;
layout(location = 3) in vec4 in_colour;
uniform vec2 screen;

void main()
{
    local = in_local_and_kind.xy;
    kind = in_local_and_kind.z;
    measures = in_measures;
    colour = premultiplied(in_colour.rgb, in_colour.a);
    gl_Position = vec4((in_position / screen * 2.0 - 1.0) * vec2(1, -1), 0, 1);
}

#else

uniform sampler2D glyphs;

float rounded_cover(vec2 half_size, float radius, float thickness)
{
    vec2 beyond = abs(local) - half_size + radius;
    float depth = radius - length(max(beyond, 0.0)) - min(max(beyond.x, beyond.y), 0.0);
    return saturate(depth + 0.5) - saturate(depth - thickness + 0.5);
}

void main()
{
    float cover = kind < 0.5   ? rounded_cover(measures.xy, measures.z, measures.w)
                  : kind < 1.5 ? saturate(smallest(measures.xyz) + 0.25)
                               : texelFetch(glyphs, ivec2(local), 0).r;
    pixel = colour * cover;
}

#endif
