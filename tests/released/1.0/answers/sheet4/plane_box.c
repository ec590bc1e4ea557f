/* Task 4.3: box against plane (worksheets/sheet4).
 * Look at scene 11; check with `./hooke check 4.3`.
 *
 * The plane is body a and the box is body b. Put one contact into the manifold for each corner
 * that is behind the plane or no more than `margin` in front of it, and set the manifold's count. */
#include <hooke/hooks.h>

/* BEGIN ANSWER */
/* The three bits of a number from 0 to 7 choose a side along each of the box's own axes. */
static vec3s box_corner(const HkBox *box, int number)
{
    vec3s local = box->half_size;
    if (number & 1)
        local.x = -local.x;
    if (number & 2)
        local.y = -local.y;
    if (number & 4)
        local.z = -local.z;
    return glms_vec3_add(box->centre, glms_mat3_mulv(box->rotation, local));
}
/* END ANSWER */

void collide_plane_box(const HkPlane *plane, const HkBox *box, float margin, HkManifold *manifold)
{
    /* BEGIN ANSWER */
    manifold->count = 0;
    for (int number = 0; number < 8; number++) {
        vec3s corner = box_corner(box, number);
        float height = glms_vec3_dot(glms_vec3_sub(corner, plane->point), plane->normal);
        if (height > margin)
            continue;

        HkContact *contact = &manifold->contacts[manifold->count];
        contact->normal = plane->normal;
        contact->depth = -height;
        contact->point_a = glms_vec3_sub(corner, glms_vec3_scale(plane->normal, height));
        contact->point_b = corner;
        manifold->count++;
    }
    /* STUB
    manifold->count = 0;
    HK_TODO();
    END ANSWER */
}
