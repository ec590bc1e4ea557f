/* One pair of shaders draws everything. Uniforms say which mesh it is, and in which style. */
import { ASPECT_RATIO, TAN_HALF_FIELD_OF_VIEW } from "./stage.ts";

export const STYLES = { lit: 0, floor: 1, shadow: 2, ghost: 3, wall: 4 };
export const MAX_PLANES = 8;
export const MESH_NUMBERS = {
    sphere: 0,
    box: 1,
    tube: 2,
    cylinder: 3,
    bead: 4,
    hull: 5,
    terrain: 6,
    cloth: 7,
};

const COMMON = `#version 300 es
precision highp float;
precision highp int;
const int FLOOR = ${STYLES.floor}, SHADOW = ${STYLES.shadow}, GHOST = ${STYLES.ghost}, WALL = ${STYLES.wall};
const int SPHERE = ${MESH_NUMBERS.sphere}, BOX = ${MESH_NUMBERS.box}, TUBE = ${MESH_NUMBERS.tube};
const int CYLINDER = ${MESH_NUMBERS.cylinder}, HULL = ${MESH_NUMBERS.hull};
const int TERRAIN = ${MESH_NUMBERS.terrain}, CLOTH = ${MESH_NUMBERS.cloth};
const vec3 TO_SUN = vec3(-0.3, 0.87, 0.39);
uniform int style, mesh;
uniform vec3 eye, target;
uniform mat3 camera_axes;
uniform float radius, floor_height;
uniform vec3 unmarked_colour;
uniform vec4 planes[${MAX_PLANES}]; // a normal and an offset, or all zeros
`;

export const VERTEX_SHADER = `${COMMON}
layout(location = 0) in vec3 corner;
layout(location = 1) in mat3 matrix;
layout(location = 4) in vec3 position;
layout(location = 5) in vec3 solid_colour;
// Only a model's triangles have these two; see facets.ts.
layout(location = 6) in vec3 corner_normal;
layout(location = 7) in vec3 corner_pattern;
out vec3 local, world, facet_normal, pattern;
flat out vec3 colour;
flat out mat3 normal_matrix;

void main()
{
    local = corner;
    facet_normal = normalize(corner_normal + 1e-12);
    pattern = corner_pattern;
    world = position + matrix * corner;
    colour = solid_colour;
    // This transforms normals correctly even if the matrix is not a rotation.
    normal_matrix = mat3(cross(matrix[1], matrix[2]), cross(matrix[2], matrix[0]), cross(matrix[0], matrix[1]));
    vec3 drawn = style == SHADOW ? world - TO_SUN * (world.y - floor_height) / TO_SUN.y : world;
    vec3 seen = (drawn - eye) * camera_axes;
    vec2 field = ${TAN_HALF_FIELD_OF_VIEW} * vec2(${ASPECT_RATIO}, 1);
    gl_Position = vec4(seen.xy / field, -seen.z - 0.06 * radius, -seen.z);
}`;

export const FRAGMENT_SHADER = `${COMMON}
in vec3 local, world, facet_normal, pattern;
flat in vec3 colour;
flat in mat3 normal_matrix;
out vec4 pixel;

vec4 floor_colour()
{
    vec2 to_line = abs(fract(world.xz + 0.5) - 0.5) / fwidth(world.xz);
    float line = 1.0 - min(min(to_line.x, to_line.y), 1.0);
    float fading = smoothstep(0.7, 1.6, distance(world.xz, target.xz) / radius);
    return vec4(mix(vec3(0.88, 0.90, 0.93), vec3(0.79, 0.82, 0.87), line), 1.0 - fading);
}

// A cloth is chequered. A terrain has contour lines, and is paler where it is higher.
vec3 with_pattern(vec3 base)
{
    vec3 stripes = step(1.0, mod(pattern, 2.0));
    if (mesh == CLOTH)
        return mix(base, vec3(1), 0.15 * dot(stripes, vec3(1)));
    float to_contour = abs(fract(pattern.y) - 0.5) / (fwidth(pattern.y) + 1e-6);
    return mix(base, vec3(0.93), 0.4 + 0.035 * pattern.y) * mix(0.85, 1.0, min(to_contour, 1.0));
}

void main()
{
    for (int i = 0; style == WALL && i < planes.length(); i++)
        if (dot(planes[i], vec4(world, 1)) < -0.01 * radius)
            discard;

    vec3 face = step(0.9999, abs(local)) * sign(local);
    vec3 local_normal = mesh >= HULL ? facet_normal : mesh == BOX ? face
                        : mesh == TUBE || mesh == CYLINDER ? vec3(local.xy, 0) : local;
    vec3 to_eye = normalize(eye - world), normal = normalize(normal_matrix * local_normal + 1e-12);
    bool is_sheet = mesh >= TERRAIN;
    normal *= is_sheet ? (gl_FrontFacing ? 1.0 : -1.0) : sign(dot(normal, to_eye));
    vec3 to_edge = mesh == HULL ? pattern / (fwidth(pattern) + 1e-6)
                                : (1.0 - abs(local)) / (fwidth(local) + 1e-6) + 99.0 * abs(face);
    float outline = is_sheet ? 0.0
                    : mesh == BOX || mesh == HULL
                        ? 1.0 - smoothstep(1.0, 2.5, min(to_edge.x, min(to_edge.y, to_edge.z)))
                        : 1.0 - smoothstep(0.3, 0.55, dot(normal, to_eye));

    // Markings show the rotation: a sphere has eight patches, and a box a spot in the colour of each axis.
    vec3 base = colour;
    if ((mesh == SPHERE || mesh == CYLINDER) && local.x * local.y * local.z < 0.0)
        base = mix(base, vec3(1), 0.45);
    if (is_sheet)
        base = with_pattern(base);
    float from_middle = length(local - face);
    bool is_filled = dot(face, vec3(1)) > 0.0 ? from_middle < 0.38 : from_middle > 0.3;
    if (mesh == BOX && from_middle < 0.45 && colour != unmarked_colour)
        base = is_filled ? mat3(0.78, 0.29, 0, 0, 0.52, 0.38, 0, 0.37, 0.64) * abs(face) : vec3(1);
    float light = 0.8 + 0.25 * dot(normal, TO_SUN) - (is_sheet ? 0.25 * dot(normal, camera_axes[0]) : 0.0);

    pixel = style == FLOOR    ? floor_colour()
            : style == SHADOW ? vec4(0.74, 0.78, 0.84, world.y > floor_height ? floor_colour().a : 0.0)
            : style == GHOST  ? vec4(0.54, 0.37, 0.76, mesh == TUBE || is_sheet ? 0.3 : mix(0.15, 0.8, outline))
            : style == WALL   ? vec4(colour, mix(0.15, 0.7, outline))
                              : vec4(base * light * (1.0 - 0.3 * outline), 1);
}`;
