// Draws bodies that are made of triangles, from both sides. A HULL has flat faces, a MESH has contour lines like
// those of a map, and a SOFT body is chequered, so that you can see it stretch. All have lines along their
// creases and borders. The SHADOW and GHOST variants are as in body.glsl.

VARYING vec3 normal, to_eye, in_shadow_map;
VARYING vec3 pattern;        // see the Corner in facets.h; for a hull, its own coordinates in points
VARYING vec3 barycentric;    // each is 1 at one corner of the triangle, and 0 along the opposite edge
VARYING float behind_planes; // m
VARYING float opacity;
flat VARYING vec3 is_line; // 1 or 0 for each of those edges
flat VARYING vec3 colour;
flat VARYING vec3 style;   // three flags, each 1 or 0: hatched, highlighted, has markings

#ifdef VERTEX_SHADER

// The inputs come from the Corner in facets.h, and from the BodyInstance in body_instance.h.
layout(location = 0) in vec3 in_vertex;
layout(location = 1) in vec3 in_normal;
layout(location = 9) in vec3 in_pattern;
layout(location = 10) in vec4 in_lines;
layout(location = 2) in mat3 in_transform;
layout(location = 5) in vec3 in_position;
layout(location = 6) in vec4 in_colour;
layout(location = 7) in vec3 in_style;

void main()
{
    vec3 position = in_position + in_transform * in_vertex;
    gl_Position = to_clip_space(position);
#ifndef SHADOW
    normal = normalize(normal_matrix_of(in_transform) * in_normal + 1e-18);
    to_eye = eye - position;
    // Look the shadow up a little above whichever side faces the sun, or the surface would shadow itself.
    in_shadow_map = to_shadow_map(position + shadow_texel * (2.5 * sign(dot(normal, sun)) * normal + sun));
    behind_planes = depth_behind_planes(position);
    barycentric = vec3(equal(ivec3(gl_VertexID % 3), ivec3(0, 1, 2)));
    is_line = in_lines.rgb;
    opacity = in_colour.a * in_lines.a;
    style = in_style;
    colour = in_colour.rgb;
#ifdef HULL
    pattern = in_vertex * points_per_metre(in_position);
#ifndef GHOST
    // As on a box, the faces differ a little in colour, which makes a turn easier to follow.
    colour = mix(colour, vec3(1), (1.0 - style.x) * dot(in_normal * in_normal, vec3(0.0, 0.22, 0.1)));
#endif
#else
    pattern = in_pattern;
#endif
#endif
}

#elif defined(SHADOW)

void main() {}

#else

// How much of this pixel a line covers, if its middle is `away` points from here. Its sides are smooth.
float line_coverage(float away, float width) { return saturate((0.5 * width - away) * layer_scale + 0.5); }

// How many points it takes on the screen for each of these values to change by 1.
vec3 points_per_unit(vec3 values) { return 1.0 / (layer_scale * fwidth(values) + 1e-7); }

#if defined(HULL)

const float LINE_DARKNESS = 0.38;

vec3 with_pattern(vec3 base_colour, vec3 triangle_size)
{
    float patch_paleness = pattern.x * pattern.y * pattern.z > 0.0 ? 0.0 : 0.35 * style.z;
    return style.x > 0.5 ? with_hatching(base_colour, pattern) : mix(base_colour, vec3(1), patch_paleness);
}

#elif defined(MESH)

const float LINE_DARKNESS = 0.2;

// A mesh without a colour of its own is as light as the floor that it stands in for.
const vec3 VALLEY_COLOUR = vec3(0.69, 0.77, 0.84), PEAK_COLOUR = vec3(0.93, 0.92, 0.88);

// Higher ground is paler. The triangles show faintly, if they are large enough not to blur together.
vec3 with_pattern(vec3 base_colour, vec3 triangle_size)
{
    float spacing = points_per_unit(pattern).y;
    float contour = line_coverage(abs(fract(pattern.y + 0.5) - 0.5) * spacing, 0.8) * saturate(0.2 * spacing - 0.4);
    float edge = line_coverage(min_component(barycentric * triangle_size), 0.6) *
                 saturate(0.08 * min_component(triangle_size) - 0.35);
    vec3 ground = style.x > 0.5 ? mix(VALLEY_COLOUR, PEAK_COLOUR, pattern.x)
                                : mix(0.9 * base_colour, vec3(0.9), 0.2 + 0.3 * pattern.x);
    return ground * (1.0 - vec3(1.2, 1.0, 0.8) * (0.19 * contour + 0.08 * edge));
}

#else

const float LINE_DARKNESS = 0.3;

// Gingham: pale stripes run both ways, and are paler still where they cross. They blend where they are too narrow.
float weave()
{
    vec3 to_boundary = 2.0 * abs(fract(0.5 * pattern + 0.25) - 0.5) - 0.5;
    vec3 stripes = clamp(to_boundary / (fwidth(pattern) + 1e-5) + 0.5, 0.0, 1.0);
    return stripes.x + stripes.y + stripes.z;
}

// The back of a cloth is paler than its front, as that of a printed fabric is.
vec3 with_pattern(vec3 base_colour, vec3 triangle_size)
{
    return mix(base_colour, vec3(1), 0.14 * weave() + (gl_FrontFacing ? 0.0 : 0.3));
}

#endif

void main()
{
    vec3 n = normalize(gl_FrontFacing ? normal : -normal), view = normalize(to_eye);
    vec3 triangle_size = points_per_unit(barycentric);
    float outline = line_coverage(min_component(mix(vec3(99), barycentric * triangle_size, is_line)), 1.5);
#if defined(GHOST) && defined(SOFT)
    float silhouette = 1.0 - smoothstep(0.1, 0.4, abs(dot(n, view)));
    pixel = premultiplied(colour, opacity * mix(0.26 - 0.05 * weave(), 0.9, max(outline, 0.45 * silhouette)));
#elif defined(GHOST)
    pixel = premultiplied(colour, opacity * mix(0.17, 0.9, outline));
#else
    vec3 base_colour = with_pattern(colour, triangle_size);
    vec3 shaded = apply_lighting(base_colour, n, view, sun_visibility_on_body(in_shadow_map), 0.04);
#ifndef HULL
    // The sun is too high to show gentle slopes and folds, so a low light from the left brings them out.
    shaded *= 0.97 + vec3(0.26, 0.22, 0.15) * dot(n, -right);
#endif
    shaded *= 1.0 - LINE_DARKNESS * outline;
    shaded = mix(shaded, highlighted(shaded, outline), style.y);
    pixel = premultiplied(min(shaded, 1.0), opacity_behind_planes(behind_planes));
#endif
}

#endif
