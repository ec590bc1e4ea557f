/* Task 5.3: the edge that touches (worksheets/sheet5).
 * Look at scene 12; check with `./hooke check 5.3`.
 *
 * Four edges of a box run along its own axis `along` (0, 1 or 2). Return the one that lies
 * furthest in `direction`. */
#include <hooke/hooks.h>

HkEdge furthest_edge(const HkBox *box, int along, vec3s direction)
{
    /* BEGIN ANSWER */
    HkEdge edge;
    edge.direction = box->rotation.col[along];
    edge.half_length = box->half_size.raw[along];

    /* From the centre, step along each of the other two axes to the side that faces `direction`. */
    edge.centre = box->centre;
    for (int i = 0; i < 3; i++) {
        if (i == along)
            continue;
        vec3s axis = box->rotation.col[i];
        float side = glms_vec3_dot(axis, direction) < 0.0f ? -1.0f : 1.0f;
        edge.centre = glms_vec3_add(edge.centre, glms_vec3_scale(axis, side * box->half_size.raw[i]));
    }
    return edge;
    /* STUB
    HK_TODO();
    return (HkEdge){.centre = box->centre};
    END ANSWER */
}
