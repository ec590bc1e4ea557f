// Draws spheres and capsules or, with BOX defined, boxes. All have markings that show how they are rotated.
// The SHADOW variant draws only their depth, and the GHOST variant draws a faint tint with a stronger outline.

VARYING vec3 local; // the position on the unit sphere or cube, in the body's own axes
VARYING vec3 normal, to_eye, in_shadow_map;
VARYING float behind_planes; // m
VARYING float foreshortening; // of a capsule's side, which looks shorter from one end; otherwise 1
flat VARYING vec4 colour;
flat VARYING vec3 face;  // the normal of a box's face, in the body's own axes
flat VARYING vec3 size;  // points; half the body's size along each of its axes
flat VARYING vec3 style; // three flags, each 1 or 0: hatched, highlighted, has markings

#ifdef VERTEX_SHADER

// The first two inputs come from the mesh, and the rest from the BodyInstance in body_instance.h.
layout(location = 0) in vec3 in_vertex;
layout(location = 1) in vec3 in_face_normal;
layout(location = 2) in mat3 in_transform; // the rotation matrix, with its columns scaled by the half sizes
layout(location = 5) in vec3 in_position;
layout(location = 6) in vec4 in_colour;
layout(location = 7) in vec3 in_style;
layout(location = 8) in float in_half_axis;

void main()
{
    // A wrong matrix may mirror the body, which would turn the mesh inside out. If so, mirror it back.
    float handedness = determinant(in_transform) < 0.0 ? -1.0 : 1.0;
    face = in_face_normal * handedness;
    local = in_vertex * handedness + face * in_half_axis;
    vec3 position = in_position + in_transform * local;
    gl_Position = to_clip_space(position);
#ifndef SHADOW
    mat3 normal_matrix = normal_matrix_of(in_transform);
#ifdef BOX
    normal = normalize(normal_matrix * in_face_normal + 1e-18);
#else
    normal = normalize(normal_matrix * in_vertex + 1e-18);
#endif
    to_eye = eye - position;
    bool is_on_side = in_half_axis > 0.0 && abs(in_vertex.y) < 1e-3;
    foreshortening = is_on_side ? length(cross(normalize(in_transform[1]), normalize(to_eye))) + 1e-3 : 1.0;
    // Look the shadow up a little above the surface, or the surface would shadow itself (shadow acne).
    in_shadow_map = to_shadow_map(position + 2.5 * shadow_texel * normal);
    behind_planes = depth_behind_planes(position);
    size = vec3(length(in_transform[0]), length(in_transform[1]), length(in_transform[2])) *
           points_per_metre(in_position);
    colour = in_colour;
    style = in_style;
#endif
}

#elif defined(SHADOW)

void main() {}

#else

#ifdef BOX

float distance_to_segment(vec2 p, vec2 from, vec2 to)
{
    vec2 along = to - from;
    return length(p - from - along * saturate(dot(p - from, along) / dot(along, along)));
}

// The distance to the nearest stroke of this face's name, "+X" to "-Z", written within the unit circle.
float distance_to_face_name(vec2 p)
{
    vec3 axis = abs(face);
    vec2 in_sign = abs(p - vec2(-0.42, 0));
    in_sign = face.x + face.y + face.z > 0.0 && in_sign.y > in_sign.x ? in_sign.yx : in_sign;
    vec2 q = p - vec2(0.27, 0), folded = vec2(abs(q.x), axis.y > 0.5 ? q.y : abs(q.y));
    const vec2 TIP = vec2(0.25, 0.38);
    float slant = axis.z > 0.5 ? distance_to_segment(q, -TIP, TIP)
                               : distance_to_segment(folded, vec2(0), TIP);
    float other = axis.z > 0.5 ? distance_to_segment(folded, vec2(0, TIP.y), TIP)
                               : distance_to_segment(folded, vec2(0), vec2(0, -TIP.y * axis.y + 1e-4));
    return min(distance_to_segment(in_sign, vec2(0), vec2(0.2, 0)), min(slant, other));
}

// Each face has a round badge with its name: filled on the positive faces, and hollow on the negative.
vec3 with_markings(vec3 base_colour)
{
    vec3 upward = abs(face.y) > 0.5 ? vec3(0, 0, -face.y) : vec3(0, 1, 0), across = cross(upward, face);
    float radius = 0.6 * min(abs(dot(size, across)), abs(dot(size, upward)));
    vec2 p = vec2(dot(local * size, across), dot(local * size, upward)) / radius;
    vec3 axis = abs(face);
    vec3 hue = axis_colours[0] * axis.x + axis_colours[1] * axis.y + axis_colours[2] * axis.z;
    bool in_letter = distance_to_face_name(p) < 0.075, positive = face.x + face.y + face.z > 0.0;
    vec3 badge = (in_letter || length(p) > 0.93) == positive ? vec3(1.1) : hue;
    float legible = saturate((radius - 8.0) / 1.5) * style.z;
    base_colour = mix(base_colour, vec3(1), dot(axis, vec3(0.0, 0.22, 0.1)));
    return mix(base_colour, badge, length(p) < 1.0 ? legible : 0.0);
}

// Returns 1 on the box's edges, and 0 elsewhere.
float outline(vec3 n, vec3 view)
{
    return saturate(1.7 - 1.1 * min_component((1.0 - abs(local)) * size + 9.0 * abs(face)));
}

#else

// A sphere or a capsule has eight patches, like a beach ball.
vec3 with_markings(vec3 base_colour)
{
    return local.x * local.y * local.z > 0.0 ? base_colour : mix(base_colour, vec3(1), 0.42 * style.z);
}

// Returns 1 on the sphere's silhouette, and 0 elsewhere.
float outline(vec3 n, vec3 view)
{
    float facing = dot(n, view) / foreshortening;
    return saturate(2.2 - 1.1 * size.x * 0.5 * facing * facing);
}

#endif

void main()
{
    vec3 n = normalize(normal), view = normalize(to_eye);
#ifdef GHOST
    pixel = premultiplied(colour.rgb, colour.a * mix(0.17, 0.9, outline(n, view)));
#else
    vec3 base_colour = style.x > 0.5 ? with_hatching(colour.rgb, local * size) : with_markings(colour.rgb);
    float sunlit = sun_visibility_on_body(in_shadow_map);
#ifdef BOX
    vec3 shaded = apply_lighting(base_colour, n, view, sunlit, 0.04) * (1.0 - 0.38 * outline(n, view));
#else
    vec3 shaded = apply_lighting(base_colour, n, view, sunlit, 0.30) * (1.0 - 0.14 * outline(n, view));
#endif
    shaded = mix(shaded, highlighted(shaded, outline(n, view)), style.y);
    pixel = premultiplied(min(shaded, 1.0), opacity_behind_planes(behind_planes));
#endif
}

#endif
