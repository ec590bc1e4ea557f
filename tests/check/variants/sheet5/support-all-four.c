/* Task 5.3 by trying all four edges, which run the other way here. */
#include <hooke/hooks.h>

HkEdge furthest_edge(const HkBox *box, int along, vec3s direction)
{
    vec3s best = glms_vec3_zero();
    for (int edge = 0; edge < 4; edge++) {
        vec3s local = glms_vec3_zero();
        local.raw[(along + 1) % 3] = edge % 2 == 0 ? -1 : 1;
        local.raw[(along + 2) % 3] = edge / 2 == 0 ? -1 : 1;
        vec3s offset = glms_mat3_mulv(box->rotation, glms_vec3_mul(local, box->half_size));
        if (edge == 0 || glms_vec3_dot(offset, direction) > glms_vec3_dot(best, direction))
            best = offset;
    }
    return (HkEdge){glms_vec3_add(box->centre, best), glms_vec3_negate(box->rotation.col[along]),
                    box->half_size.raw[along]};
}
