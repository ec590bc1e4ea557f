// Draws the background, in three variants. FLOOR is a grid of one-metre squares that fades into the sky.
// WALL is a patch of a wall or an incline. CAST_SHADOWS adds the shadows that bodies cast on either. None
// of them writes a depth, so none can hide a body.

uniform vec3 sky, surface_normal, surface_across, surface_along;
VARYING vec2 metres;       // the position within the surface
VARYING vec2 from_centre;  // the floor has faded away where this has length 1
VARYING vec3 in_shadow_map;

#ifdef VERTEX_SHADER

layout(location = 0) in vec3 corner;

void main()
{
    metres = vec2(dot(corner, surface_across), dot(corner, surface_along));
    from_centre = (corner.xz - centre.xz) / floor_radius;
    in_shadow_map = to_shadow_map(corner);
    gl_Position = to_clip_space(corner);
}

#else

const vec3 FLOOR_COLOUR = vec3(0.875, 0.895, 0.922), WALL_COLOUR = vec3(0.80, 0.85, 0.91);
const vec3 GRID_COLOUR = vec3(0.50, 0.56, 0.65), SHADOW_COLOUR = vec3(0.16, 0.22, 0.36);

// How much of this pixel is covered by grid lines at whole numbers. Lines that are too dense fade away.
float grid_coverage(vec2 at, vec2 pixels_apart)
{
    vec2 pixels_off = abs(fract(at - 0.5) - 0.5) * pixels_apart;
    vec2 coverage = max(1.0 - 0.9 * pixels_off, 0.0) * clamp(0.07 * pixels_apart - 0.2, 0.0, 1.0);
    return max(coverage.x, coverage.y);
}

vec3 with_grid(vec3 colour)
{
    vec2 pixels_apart = 1.0 / (fwidth(metres) + 1e-7);
    float every_metre = 0.28 * grid_coverage(metres, pixels_apart);
    float every_five_metres = 0.5 * grid_coverage(metres * 0.2, pixels_apart * 5.0);
    return mix(colour, GRID_COLOUR, max(every_metre, every_five_metres));
}

void main()
{
    float near_centre = saturate(1.0 - dot(from_centre, from_centre));
#if defined(FLOOR)
    pixel = vec4(mix(sky, with_grid(FLOOR_COLOUR), near_centre * near_centre), 1);
#elif defined(WALL)
    vec3 colour = with_grid(WALL_COLOUR * (1.0 + 0.06 * dot(surface_normal, sun)));
    pixel = premultiplied(colour, surface_normal.y > 0.3 ? 1.0 : 0.6);
#elif defined(FINE) // the last two cases are CAST_SHADOWS
    pixel = premultiplied(SHADOW_COLOUR, 0.25 * near_centre * (1.0 - sun_visibility(in_shadow_map, 12, 4.0)));
#else
    pixel = premultiplied(SHADOW_COLOUR, 0.22 * near_centre * (1.0 - sun_visibility(in_shadow_map, 1, 0.0)));
#endif
}

#endif
