/* Task 4.2 as solved from the worksheet alone. */
#include <hooke/hooks.h>

void collide_box_sphere_inside(const HkBox *box, const HkSphere *sphere, HkContact *contact)
{
    vec3s t = glms_mat3_mulv(glms_mat3_transpose(box->rotation), glms_vec3_sub(sphere->centre, box->centre));
    float f0 = box->half_size.x - fabsf(t.x);
    float f1 = box->half_size.y - fabsf(t.y);
    float f2 = box->half_size.z - fabsf(t.z);
    float f = fminf(f0, fminf(f1, f2));
    int i = 0;
    if (f == f1) {
        i = 1;
    }
    if (f == f2) {
        i = 2;
    }
    vec3s n = box->rotation.col[i];
    if (t.raw[i] < 0) {
        n = glms_vec3_negate(n);
    }
    contact->normal = n;
    contact->depth = f + sphere->radius;
    contact->point_a = glms_vec3_add(sphere->centre, glms_vec3_scale(n, f));
    contact->point_b = glms_vec3_sub(sphere->centre, glms_vec3_scale(n, sphere->radius));
}
