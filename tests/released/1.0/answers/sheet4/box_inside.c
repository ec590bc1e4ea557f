/* Task 4.2: a sphere sunk into a box (worksheets/sheet4).
 * Look at scene 10; check with `./hooke check 4.2`.
 *
 * The box is body a, and the sphere's centre is inside it or on its surface. Fill in the contact
 * that sends the sphere out by the face nearest to its centre: the normal, the depth and two points. */
#include <hooke/hooks.h>

void collide_box_sphere_inside(const HkBox *box, const HkSphere *sphere, HkContact *contact)
{
    /* BEGIN ANSWER */
    vec3s offset = glms_vec3_sub(sphere->centre, box->centre);
    float nearest_distance = INFINITY;
    vec3s normal = glms_vec3_zero();
    for (int i = 0; i < 3; i++) {
        vec3s axis = box->rotation.col[i];
        float coordinate = glms_vec3_dot(offset, axis);
        float distance_to_face = box->half_size.raw[i] - fabsf(coordinate);
        if (distance_to_face < nearest_distance) {
            nearest_distance = distance_to_face;
            normal = coordinate < 0.0f ? glms_vec3_negate(axis) : axis;
        }
    }

    contact->normal = normal;
    contact->depth = nearest_distance + sphere->radius;
    contact->point_a = glms_vec3_add(sphere->centre, glms_vec3_scale(normal, nearest_distance));
    contact->point_b = glms_vec3_sub(sphere->centre, glms_vec3_scale(normal, sphere->radius));
    /* STUB
    HK_TODO();
    END ANSWER */
}
