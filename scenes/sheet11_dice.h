/* The dice of scenes 132 and 133: the regular solids with 4, 8, 12 and 20 faces, as convex hulls. */
#ifndef SCENES_SHEET11_DICE_H
#define SCENES_SHEET11_DICE_H

#include <hooke/scene_tools.h>

/* Adds (0, y, z) with every choice of signs, and the same with the coordinates moved round by one place and
 * by two. */
static inline void add_rectangles(HkHull *hull, float y, float z)
{
    for (int axis = 0; axis < 3; axis++)
        for (int signs = 0; signs < (z != 0 ? 4 : 2); signs++) {
            vec3s *corner = &hull->corners[hull->count++];
            corner->raw[(axis + 1) % 3] = signs & 1 ? -y : y;
            corner->raw[(axis + 2) % 3] = signs & 2 ? -z : z;
        }
}

/* Adds the corners of a cube, or only every other one of them. */
static inline void add_cube(HkHull *hull, bool every_other)
{
    for (int signs = 0; signs < 8; signs++) {
        const vec3s corner = {{signs & 1 ? -1 : 1, signs & 2 ? -1 : 1, signs & 4 ? -1 : 1}};
        if (!every_other || corner.x * corner.y * corner.z > 0)
            hull->corners[hull->count++] = corner;
    }
}

/* All its corners are `radius` (m) from its centre. */
static inline HkHull die_with_faces(int faces, float radius)
{
    const float golden_ratio = (1 + sqrtf(5)) / 2;
    HkHull hull = {0};
    if (faces == 4 || faces == 12)
        add_cube(&hull, faces == 4);
    if (faces == 8)
        add_rectangles(&hull, 1, 0);
    if (faces == 12)
        add_rectangles(&hull, 1 / golden_ratio, golden_ratio);
    if (faces == 20)
        add_rectangles(&hull, 1, golden_ratio);
    for (int i = 0; i < hull.count; i++)
        hull.corners[i] = glms_vec3_scale_as(hull.corners[i], radius);
    return hull;
}

static inline HkShape shape_of_hull(HkWorld *world, HkHull hull)
{
    return hk_hull(world, hull.corners, hull.count);
}

#endif
