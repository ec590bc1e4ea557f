// Spheres, or with BOX defined boxes, marked so that their turning shows.
// SHADOW draws only their depth, and GHOST only a tinted outline.

VARYING vec3 local; // within the unit sphere or cube, in the body's own axes
VARYING vec3 normal, to_eye, in_shadow_map;
VARYING float sunk;
flat VARYING vec4 colour;
flat VARYING vec3 face;  // the outward direction of a box's face, in its own axes
flat VARYING vec3 size;  // points, half the body's extent along each of its axes
flat VARYING vec3 style; // 1 or 0: hatched, highlighted, wears badges

#ifdef VERTEX_SHADER

layout(location = 0) in vec3 in_corner;
layout(location = 1) in vec3 in_face;
layout(location = 2) in mat3 in_shape; // the rotation matrix, its columns scaled by the half sizes
layout(location = 5) in vec3 in_position;
layout(location = 6) in vec4 in_colour;
layout(location = 7) in vec3 in_style;

void main()
{
    // A wrong matrix may mirror the body, and so turn the mesh inside out. Mirror it back.
    float handedness = determinant(in_shape) < 0.0 ? -1.0 : 1.0;
    local = in_corner * handedness;
    face = in_face * handedness;
    vec3 place = in_position + in_shape * local;
    gl_Position = projected(place);
#ifndef SHADOW
    // Cross products carry normals correctly through any matrix, even one that is no rotation.
    mat3 for_normals = mat3(cross(in_shape[1], in_shape[2]), cross(in_shape[2], in_shape[0]),
                            cross(in_shape[0], in_shape[1]));
#ifdef BOX
    normal = normalize(for_normals * in_face + 1e-18);
#else
    normal = normalize(for_normals * in_corner + 1e-18);
#endif
    to_eye = eye - place;
    in_shadow_map = shadow_place(place + 2.5 * shadow_texel * normal); // or a surface shades itself
    sunk = depth_behind_planes(place);
    size = vec3(length(in_shape[0]), length(in_shape[1]), length(in_shape[2])) * points_per_metre(in_position);
    colour = in_colour;
    style = in_style;
#endif
}

#elif defined(SHADOW)

void main() {}

#else

#ifdef BOX

float distance_to_stroke(vec2 p, vec2 from, vec2 to)
{
    vec2 along = to - from;
    return length(p - from - along * saturate(dot(p - from, along) / dot(along, along)));
}

// From the nearest stroke of "+X" to "-Z", written within the unit circle.
float distance_to_name(vec2 p)
{
    vec3 axis = abs(face);
    vec2 in_sign = abs(p - vec2(-0.42, 0));
    in_sign = face.x + face.y + face.z > 0.0 && in_sign.y > in_sign.x ? in_sign.yx : in_sign;
    vec2 q = p - vec2(0.27, 0), folded = vec2(abs(q.x), axis.y > 0.5 ? q.y : abs(q.y));
    const vec2 TIP = vec2(0.25, 0.38);
    float slant = axis.z > 0.5 ? distance_to_stroke(q, -TIP, TIP) : distance_to_stroke(folded, vec2(0), TIP);
    float other = axis.z > 0.5 ? distance_to_stroke(folded, vec2(0, TIP.y), TIP)
                               : distance_to_stroke(folded, vec2(0), vec2(0, -TIP.y * axis.y + 1e-4));
    return min(distance_to_stroke(in_sign, vec2(0), vec2(0.2, 0)), min(slant, other));
}

// Each face wears a badge with its name: solid where its axis leaves the box, hollow opposite.
vec3 marked(vec3 paint)
{
    vec3 upward = abs(face.y) > 0.5 ? vec3(0, 0, -face.y) : vec3(0, 1, 0), across = cross(upward, face);
    float radius = 0.6 * min(abs(dot(size, across)), abs(dot(size, upward)));
    vec2 p = vec2(dot(local * size, across), dot(local * size, upward)) / radius;
    vec3 axis = abs(face);
    vec3 hue = axis_colours[0] * axis.x + axis_colours[1] * axis.y + axis_colours[2] * axis.z;
    bool in_letter = distance_to_name(p) < 0.075, positive = face.x + face.y + face.z > 0.0;
    vec3 badge = (in_letter || length(p) > 0.93) == positive ? vec3(1.1) : hue;
    float legible = saturate((radius - 8.0) / 1.5) * style.z;
    paint = mix(paint, vec3(1), dot(axis, vec3(0.0, 0.22, 0.1)));
    return mix(paint, badge, length(p) < 1.0 ? legible : 0.0);
}

// 1 on the outline, 0 elsewhere.
float rim(vec3 n, vec3 view) { return saturate(1.7 - 1.1 * smallest((1.0 - abs(local)) * size + 9.0 * abs(face))); }

#else

// Eight patches, like a beach ball.
vec3 marked(vec3 paint) { return local.x * local.y * local.z > 0.0 ? paint : mix(paint, vec3(1), 0.42); }

float rim(vec3 n, vec3 view)
{
    float facing = dot(n, view);
    return saturate(2.2 - 1.1 * size.x * 0.5 * facing * facing);
}

#endif

// Engineers hatch what cannot move.
vec3 hatched(vec3 paint)
{
    float across = dot(local * size, vec3(1)) / 9.0;
    return paint * (1.0 + 0.16 * saturate(4.0 * abs(fract(across) - 0.5) - 1.0));
}

void main()
{
    vec3 n = normalize(normal), view = normalize(to_eye);
#ifdef GHOST
    pixel = premultiplied(colour.rgb, colour.a * mix(0.17, 0.9, rim(n, view)));
#else
    vec3 paint = style.x > 0.5 ? hatched(colour.rgb) : marked(colour.rgb);
#ifdef FINE
    float sunlit = sunshine(in_shadow_map, 3, 1.5);
#else
    float sunlit = sunshine(in_shadow_map, 1, 0.0);
#endif
#ifdef BOX
    vec3 shaded = lit(paint, n, view, sunlit, 0.04) * (1.0 - 0.38 * rim(n, view));
#else
    vec3 shaded = lit(paint, n, view, sunlit, 0.30) * (1.0 - 0.14 * rim(n, view));
#endif
    shaded = mix(shaded, mix(shaded * 1.15 + 0.06, vec3(0.1), rim(n, view)), style.y);
    pixel = premultiplied(min(shaded, 1.0), opacity_behind_planes(sunk));
#endif
}

#endif
