// Draws springs, ropes and rods. Each is a flat ribbon that follows a curve and always faces the viewer,
// and is shaded as if it were round. The SHADOW variant draws only its depth, and the GHOST variant is
// unlit.

VARYING vec3 sideways, to_eye;
VARYING float side;          // from -1 to 1 across the ribbon
VARYING float twist;         // how many of a rope's strands lie between its start and here
VARYING float behind_planes; // m
flat VARYING vec4 colour;

#ifdef VERTEX_SHADER

// All inputs come from the LinkInstance in draw_links.c. The ribbon has no mesh: each vertex works out
// where it is from its number.
layout(location = 0) in vec3 in_from;
layout(location = 1) in vec3 in_to;
layout(location = 2) in vec3 in_sag;
layout(location = 3) in vec4 in_shape; // radius, coil_radius, turns and strands
layout(location = 4) in vec4 in_colour;
uniform int segments;

const float STRAIGHT_END = 0.13; // the fraction at each end of a spring that is not coiled

// The link's centre line, as t runs from 0 to 1.
vec3 curve(float t)
{
    vec3 axis = normalize(in_to - in_from + 1e-9);
    vec3 u = normalize(cross(axis, vec3(0.31, 0.23, 0.92))), v = cross(axis, u);
    float radius = in_shape.x, coil_radius = in_shape.y, turns = in_shape.z;
    float along_coil = (t - 0.03) / 0.94, angle = 6.28319 * turns * saturate(along_coil);
    float from_axis = coil_radius * saturate(min(along_coil, 1.0 - along_coil) * turns * 3.0);
    // The straight ends need few vertices, so they get only the first and last 3% of t.
    float along_spring = STRAIGHT_END * saturate(t / 0.03) +
                         (1.0 - 2.0 * STRAIGHT_END) * saturate(along_coil) +
                         STRAIGHT_END * saturate((t - 0.97) / 0.03);
    vec3 position = mix(in_from, in_to, turns > 0.0 ? along_spring : t) +
                    from_axis * (u * cos(angle) + v * sin(angle));
    vec3 sagging = position + in_sag * 4.0 * t * (1.0 - t);
    // A slack rope lies on the floor instead of sagging through it.
    sagging.y = max(sagging.y, min(position.y, floor_height + radius));
    return sagging;
}

void main()
{
    float t = float(gl_VertexID >> 1) / float(segments), step = 0.5 / float(segments);
    vec3 position = curve(t);
#ifdef SHADOW
    to_eye = sun;
    float min_radius = 0.5 * shadow_texel;
#else
    to_eye = normalize(eye - position);
    float min_radius = 0.62 / points_per_metre(position);
#endif
    side = float(gl_VertexID & 1) * 2.0 - 1.0;
    sideways = normalize(cross(curve(t + step) - curve(t - step), to_eye) + 1e-12);
    twist = t * in_shape.w;
    behind_planes = depth_behind_planes(position);
    colour = in_colour;
    gl_Position = to_clip_space(position + sideways * side * max(in_shape.x, min_radius));
}

#elif defined(SHADOW)

void main() {}

#elif defined(GHOST)

void main() { pixel = premultiplied(colour.rgb, 0.5 * colour.a); }

#else

void main()
{
    vec3 normal = normalize(sideways * side + to_eye * sqrt(max(1.0 - side * side, 0.01)));
    float groove = twist > 0.0 ? abs(fract(twist + 0.4 * side) - 0.5) : 0.25;
    float gloss = twist > 0.0 ? 0.0 : 0.35;
    vec3 shaded = apply_lighting(colour.rgb * (1.2 - 0.8 * groove), normal, to_eye, 1.0, gloss);
    pixel = premultiplied(min(shaded, 1.0), opacity_behind_planes(behind_planes));
}

#endif
