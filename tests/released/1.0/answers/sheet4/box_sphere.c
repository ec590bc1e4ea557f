/* Task 4.1: sphere against box (worksheets/sheet4).
 * Look at scene 10; check with `./hooke check 4.1`.
 *
 * The box is body a, and the sphere's centre is outside it. If the gap between them is wider than
 * `margin`, return false. Otherwise fill in the contact's normal, depth and two points, and return
 * true. The sphere may be near a face, an edge or a corner. */
#include <hooke/hooks.h>

bool collide_box_sphere(const HkBox *box, const HkSphere *sphere, float margin, HkContact *contact)
{
    /* BEGIN ANSWER */
    /* Along each of the box's own axes, how far does the centre stick out beyond the faces? */
    vec3s offset = glms_vec3_sub(sphere->centre, box->centre);
    vec3s outward = glms_vec3_zero();
    for (int i = 0; i < 3; i++) {
        float coordinate = glms_vec3_dot(offset, box->rotation.col[i]);
        float nearest = glm_clamp(coordinate, -box->half_size.raw[i], box->half_size.raw[i]);
        outward = glms_vec3_add(outward, glms_vec3_scale(box->rotation.col[i], coordinate - nearest));
    }

    float distance = glms_vec3_norm(outward);
    float gap = distance - sphere->radius;
    if (gap > margin)
        return false;

    contact->normal = glms_vec3_scale(outward, 1.0f / distance);
    contact->depth = -gap;
    contact->point_a = glms_vec3_sub(sphere->centre, outward);
    contact->point_b = glms_vec3_sub(sphere->centre, glms_vec3_scale(contact->normal, sphere->radius));
    return true;
    /* STUB
    HK_TODO();
    return false;
    END ANSWER */
}
