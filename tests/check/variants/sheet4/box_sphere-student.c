/* Task 4.1 as solved from the worksheet alone. */
#include <hooke/hooks.h>

bool collide_box_sphere(const HkBox *box, const HkSphere *sphere, float margin, HkContact *contact)
{
    vec3s xa = box->centre;
    vec3s e = glms_vec3_zero();
    for (int i = 0; i < 3; i++) {
        vec3s u = box->rotation.col[i];
        float t = glms_vec3_dot(glms_vec3_sub(sphere->centre, box->centre), u);
        float s = glm_clamp(t, -box->half_size.raw[i], box->half_size.raw[i]);
        xa = glms_vec3_add(xa, glms_vec3_scale(u, s));
        e = glms_vec3_add(e, glms_vec3_scale(u, t - s));
    }
    float d = sphere->radius - glms_vec3_norm(e);
    if (-d > margin) {
        return false;
    }
    contact->normal = glms_vec3_divs(e, glms_vec3_norm(e));
    contact->depth = d;
    contact->point_a = xa;
    contact->point_b = glms_vec3_sub(sphere->centre, glms_vec3_scale(contact->normal, sphere->radius));
    return true;
}
