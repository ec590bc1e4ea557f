// Springs, ropes and rods. Each is a ribbon that follows a curve and always faces the viewer,
// shaded as if it were round. SHADOW draws only its depth, and GHOST leaves it unlit.

VARYING vec3 sideways, to_eye;
VARYING float side; // -1 to 1 across the ribbon
VARYING float lay;  // counts a rope's strands along its length
VARYING float sunk;
flat VARYING vec4 colour;

#ifdef VERTEX_SHADER

layout(location = 0) in vec3 in_from;
layout(location = 1) in vec3 in_to;
layout(location = 2) in vec3 in_sag;   // m, of the middle from the straight line
layout(location = 3) in vec4 in_build; // the wire's radius, the coil's radius, its turns, a rope's strands
layout(location = 4) in vec4 in_colour;
uniform int segments;

const float LEAD = 0.13; // the share at either end of a spring that is straight

vec3 curve(float t)
{
    vec3 axis = normalize(in_to - in_from + 1e-9);
    vec3 u = normalize(cross(axis, vec3(0.31, 0.23, 0.92))), v = cross(axis, u);
    float wound = (t - 0.03) / 0.94, angle = 6.28319 * in_build.z * saturate(wound);
    float radius = in_build.y * saturate(min(wound, 1.0 - wound) * in_build.z * 3.0);
    // Nearly all the vertices go to the coil: the leads need few.
    float coiled = LEAD * saturate(t / 0.03) + (1.0 - 2.0 * LEAD) * saturate(wound) + LEAD * saturate((t - 0.97) / 0.03);
    vec3 place = mix(in_from, in_to, in_build.z > 0.0 ? coiled : t) + radius * (u * cos(angle) + v * sin(angle));
    vec3 sagging = place + in_sag * 4.0 * t * (1.0 - t);
    sagging.y = max(sagging.y, min(place.y, floor_height + in_build.x));
    return sagging;
}

void main()
{
    float t = float(gl_VertexID >> 1) / float(segments), step = 0.5 / float(segments);
    vec3 place = curve(t);
#ifdef SHADOW
    to_eye = sun;
    float thinnest = 0.5 * shadow_texel;
#else
    to_eye = normalize(eye - place);
    float thinnest = 0.62 / points_per_metre(place);
#endif
    side = float(gl_VertexID & 1) * 2.0 - 1.0;
    sideways = normalize(cross(curve(t + step) - curve(t - step), to_eye) + 1e-12);
    lay = t * in_build.w;
    sunk = depth_behind_planes(place);
    colour = in_colour;
    gl_Position = projected(place + sideways * side * max(in_build.x, thinnest));
}

#elif defined(SHADOW)

void main() {}

#elif defined(GHOST)

void main() { pixel = premultiplied(colour.rgb, 0.5 * colour.a); }

#else

void main()
{
    vec3 normal = normalize(sideways * side + to_eye * sqrt(max(1.0 - side * side, 0.01)));
    float groove = lay > 0.0 ? abs(fract(lay + 0.4 * side) - 0.5) : 0.25;
    vec3 shaded = lit(colour.rgb * (1.2 - 0.8 * groove), normal, to_eye, 1.0, lay > 0.0 ? 0.0 : 0.35);
    pixel = premultiplied(min(shaded, 1.0), opacity_behind_planes(sunk));
}

#endif
