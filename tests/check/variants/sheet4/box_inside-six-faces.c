/* Task 4.2 by trying all six faces, of which the last wins a tie. */
#include <hooke/hooks.h>

void collide_box_sphere_inside(const HkBox *box, const HkSphere *sphere, HkContact *contact)
{
    for (int face = 0; face < 6; face++) {
        vec3s normal = glms_vec3_scale(box->rotation.col[face / 2], face % 2 == 0 ? 1.0f : -1.0f);
        vec3s on_face = glms_vec3_muladds(normal, box->half_size.raw[face / 2], box->centre);
        vec3s deepest = glms_vec3_muladds(normal, -sphere->radius, sphere->centre);
        float depth = glms_vec3_dot(glms_vec3_sub(on_face, deepest), normal);
        if (face == 0 || depth <= contact->depth)
            *contact = (HkContact){normal, glms_vec3_muladds(normal, depth, deepest), deepest, depth, 0};
    }
}
