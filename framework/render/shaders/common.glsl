// Stands before every shader: the camera, the sun, and a few small helpers.
// FINE is defined for QUALITY_FINE. Colours are sRGB throughout, and leave multiplied by their alpha.

const int MOST_PLANES = 8;

// The twin of `Uniforms` in renderer.c.
layout(std140) uniform Stage {
    vec3 eye;      float near;
    vec3 right;    float zoom_x;       // from the tangent of an angle to clip coordinates
    vec3 up;       float zoom_y;
    vec3 forward;  float focal_length; // points that a metre covers, one metre ahead
    vec3 centre;   float reach;        // of the scenery
    vec3 sun;      float shadow_texel; // towards the sun; m
    vec3 axis_colours[3];
    float floor_height, floor_radius;
    int plane_count;
    vec4 sun_rows[3];         // from the world to the shadow map's cube, -1 to 1
    vec4 planes[MOST_PLANES]; // the height of p above one is dot(plane, vec4(p, 1))
};

float saturate(float x) { return clamp(x, 0.0, 1.0); }
float smallest(vec3 v) { return min(v.x, min(v.y, v.z)); }
vec4 premultiplied(vec3 colour, float alpha) { return vec4(colour * alpha, alpha); }

vec3 seen_from_sun(vec3 place)
{
    vec4 p = vec4(place, 1);
    return vec3(dot(sun_rows[0], p), dot(sun_rows[1], p), dot(sun_rows[2], p));
}

// Clip coordinates. There is no far plane.
vec4 projected(vec3 place)
{
#ifdef SHADOW
    return vec4(seen_from_sun(place), 1);
#else
    vec3 offset = place - eye;
    float depth = dot(offset, forward);
    return vec4(dot(offset, right) * zoom_x, dot(offset, up) * zoom_y, depth - 2.0 * near, depth);
#endif
}

float points_per_metre(vec3 place) { return focal_length / max(dot(place - eye, forward), near); }

// Where to look a place up in the shadow map.
vec3 shadow_place(vec3 place) { return seen_from_sun(place) * 0.5 + 0.5; }

// How far a place lies behind the planes, in m; negative in front of them all.
float depth_behind_planes(vec3 place)
{
    float depth = -reach;
    for (int i = 0; i < plane_count; i++)
        depth = max(depth, -dot(planes[i], vec4(place, 1)));
    return depth;
}

#ifdef FRAGMENT_SHADER

out vec4 pixel;
uniform sampler2DShadow shadow_map;

// 1 in the sun, 0 in shadow. Several looks, spread on a spiral, give the shadow a soft edge.
float sunshine(vec3 place, int looks, float spread)
{
    const float GOLDEN_ANGLE = 2.39996;
    vec2 texel = 1.0 / vec2(textureSize(shadow_map, 0));
    float sum = 0.0;
    for (int i = 0; i < looks; i++) {
        float radius = spread * sqrt((float(i) + 0.5) / float(looks)), angle = GOLDEN_ANGLE * float(i);
        vec2 offset = radius * vec2(cos(angle), sin(angle)) * texel;
        sum += texture(shadow_map, vec3(place.xy + offset, min(place.z, 1.0)));
    }
    float inside_map = saturate(20.0 * (0.5 - max(abs(place.x - 0.5), abs(place.y - 0.5))));
    return mix(1.0, sum / float(looks), inside_map);
}

// The sky lights all that faces up, a lamp at the camera keeps every visible side legible, and
// the sun gives form and a highlight.
vec3 lit(vec3 colour, vec3 normal, vec3 to_eye, float sunlit, float gloss)
{
    float sun_light = saturate(dot(normal, sun)) * sunlit;
    vec3 sky_light = mix(vec3(0.50, 0.50, 0.53), vec3(0.60, 0.61, 0.65), normal.y * 0.5 + 0.5);
    float lamp_light = 0.25 * saturate(dot(normal, to_eye));
    float highlight = saturate(1.0 - 11.0 * (1.0 - dot(normal, normalize(sun + to_eye))));
    highlight *= highlight;
    return colour * (sky_light + lamp_light + vec3(0.33, 0.31, 0.27) * sun_light) +
           gloss * sunlit * highlight * highlight;
}

// What has sunk behind a plane stays in view, as if under water.
float opacity_behind_planes(float depth) { return depth > 0.002 * reach ? 0.35 : 1.0; }

#endif
