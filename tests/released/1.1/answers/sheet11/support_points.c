/* Task 11.3: support points (worksheets/sheet11).
 * Look at scenes 132 and 133; check with `./hooke check 11.3`.
 *
 * A shape's support point is the point of it that lies furthest in `direction`, which has length 1 and is in
 * world axes. It is all that GJK needs to know about a convex shape. If points tie, any of them will do. */
#include <hooke/sheet11/hooks.h>

/* Half of an edge along `axis`: the half that leads further in `direction`. */
static vec3s half_edge_toward(vec3s direction, vec3s axis, float half_length)
{
    return glms_vec3_scale(axis, copysignf(half_length, glms_vec3_dot(axis, direction)));
}

/* Return the support point of the box, in the world. */
vec3s box_support_point(const HkBox *box, vec3s direction)
{
    vec3s corner = box->centre;
    for (int i = 0; i < 3; i++)
        corner =
            glms_vec3_add(corner, half_edge_toward(direction, box->rotation.col[i], box->half_size.raw[i]));
    return corner;
}

/* Return the support point of the capsule, in the world. It lies on the capsule's surface. */
vec3s capsule_support_point(const HkCapsule *capsule, vec3s direction)
{
    const HkEdge *axis = &capsule->axis;
    vec3s end = glms_vec3_add(axis->centre, half_edge_toward(direction, axis->direction, axis->half_length));
    return glms_vec3_add(end, glms_vec3_scale(direction, capsule->radius));
}

/* Return the index of the corner that is the hull's support point. The corners are in the hull's own axes,
 * and `rotation` turns those into world axes. */
int hull_support_corner(const HkHull *hull, const mat3s *rotation, vec3s direction)
{
    /* Turning one direction into the hull's axes is quicker than turning every corner into the world's. */
    vec3s own_direction = glms_mat3_mulv(glms_mat3_transpose(*rotation), direction);
    int furthest = 0;
    float greatest_reach = -INFINITY;
    for (int i = 0; i < hull->count; i++) {
        float reach = glms_vec3_dot(hull->corners[i], own_direction);
        if (reach > greatest_reach) {
            greatest_reach = reach;
            furthest = i;
        }
    }
    return furthest;
}
