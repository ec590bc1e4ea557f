/* Task 4.1 in the box's own axes, by the transposed matrix. */
#include <hooke/hooks.h>

bool collide_box_sphere(const HkBox *box, const HkSphere *sphere, float margin, HkContact *contact)
{
    vec3s local =
        glms_mat3_mulv(glms_mat3_transpose(box->rotation), glms_vec3_sub(sphere->centre, box->centre));
    local = glms_vec3_minv(glms_vec3_maxv(local, glms_vec3_negate(box->half_size)), box->half_size);
    contact->point_a = glms_vec3_add(box->centre, glms_mat3_mulv(box->rotation, local));
    vec3s away = glms_vec3_sub(sphere->centre, contact->point_a);
    float distance = glms_vec3_norm(away);
    contact->normal = glms_vec3_divs(away, distance);
    contact->depth = sphere->radius - distance;
    contact->point_b = glms_vec3_muladds(contact->normal, -contact->depth, contact->point_a);
    return distance <= sphere->radius + margin;
}
