// The FLOOR, with a grid of metres that fades into the sky; a PANEL of a wall or an incline; or
// the SHADE that bodies cast on either. None has depth, so none can hide a body.

uniform vec3 sky, surface_normal, surface_across, surface_along;
VARYING vec2 metres;       // along the surface
VARYING vec2 from_centre;  // the floor has faded away where this has length 1
VARYING vec3 in_shadow_map;

#ifdef VERTEX_SHADER

layout(location = 0) in vec3 corner;

void main()
{
    metres = vec2(dot(corner, surface_across), dot(corner, surface_along));
    from_centre = (corner.xz - centre.xz) / floor_radius;
    in_shadow_map = shadow_place(corner);
    gl_Position = projected(corner);
}

#else

const vec3 FLOOR_COLOUR = vec3(0.875, 0.895, 0.922), PANEL_COLOUR = vec3(0.80, 0.85, 0.91);
const vec3 GRID_COLOUR = vec3(0.50, 0.56, 0.65), SHADE_COLOUR = vec3(0.16, 0.22, 0.36);

// How much of this pixel is covered by lines at whole numbers. Lines too dense to see fade away.
float lines(vec2 at, vec2 pixels_apart)
{
    vec2 pixels_off = abs(fract(at - 0.5) - 0.5) * pixels_apart;
    vec2 cover = max(1.0 - 0.9 * pixels_off, 0.0) * clamp(0.07 * pixels_apart - 0.2, 0.0, 1.0);
    return max(cover.x, cover.y);
}

vec3 with_grid(vec3 colour)
{
    vec2 pixels_apart = 1.0 / (fwidth(metres) + 1e-7);
    return mix(colour, GRID_COLOUR,
               max(0.28 * lines(metres, pixels_apart), 0.5 * lines(metres * 0.2, pixels_apart * 5.0)));
}

void main()
{
    float near_centre = saturate(1.0 - dot(from_centre, from_centre));
#if defined(FLOOR)
    pixel = vec4(mix(sky, with_grid(FLOOR_COLOUR), near_centre * near_centre), 1);
#elif defined(PANEL)
    vec3 colour = with_grid(PANEL_COLOUR * (1.0 + 0.06 * dot(surface_normal, sun)));
    pixel = premultiplied(colour, surface_normal.y > 0.3 ? 1.0 : 0.6);
#elif defined(FINE)
    pixel = premultiplied(SHADE_COLOUR, 0.25 * near_centre * (1.0 - sunshine(in_shadow_map, 12, 4.0)));
#else
    pixel = premultiplied(SHADE_COLOUR, 0.22 * near_centre * (1.0 - sunshine(in_shadow_map, 1, 0.0)));
#endif
}

#endif
