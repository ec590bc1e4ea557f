/* Task 4.3 by nested loops, which visit the corners in another order. */
#include <hooke/hooks.h>

void collide_plane_box(const HkPlane *plane, const HkBox *box, float margin, HkManifold *manifold)
{
    *manifold = (HkManifold){0};
    for (int x = -1; x <= 1; x += 2)
        for (int y = -1; y <= 1; y += 2)
            for (int z = -1; z <= 1; z += 2) {
                vec3s corner =
                    glms_vec3_muladds(box->rotation.col[0], (float)x * box->half_size.x, box->centre);
                corner = glms_vec3_muladds(box->rotation.col[1], (float)y * box->half_size.y, corner);
                corner = glms_vec3_muladds(box->rotation.col[2], (float)z * box->half_size.z, corner);
                float depth =
                    glms_vec3_dot(plane->point, plane->normal) - glms_vec3_dot(corner, plane->normal);
                if (depth >= -margin)
                    manifold->contacts[manifold->count++] = (HkContact){
                        plane->normal, glms_vec3_muladds(plane->normal, depth, corner), corner, depth, 0};
            }
}
