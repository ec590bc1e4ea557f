/* The table of shapes. A kind of shape that has no row here is refused. */
#include "physics/shapes/shape.h"

const ShapeType *const hk_shape_types[SHAPE_KIND_COUNT] = {
    [HK_SPHERE] = &hk_sphere_type,   [HK_BOX] = &hk_box_type,   [HK_PLANE] = &hk_plane_type,
    [HK_CAPSULE] = &hk_capsule_type, [HK_HULL] = &hk_hull_type, [HK_COMPOUND] = &hk_compound_type,
    [HK_MESH] = &hk_mesh_type,
};

bool hk_check_shape(ApiCall call, const HkShape *shape)
{
    if ((unsigned)shape->kind >= SHAPE_KIND_COUNT || !shape_type(shape))
        return hk_refuse(
            call, "the shape is of no known kind. Make it with a function such as hk_sphere or hk_box.");
    return shape_type(shape)->check(call, shape);
}
