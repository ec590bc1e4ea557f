/* Task 5.3: the edge that touches (worksheets/sheet5).
 * Look at scene 12; check with `./hooke check 5.3`.
 *
 * Four edges of a box run along its own axis `along` (0, 1 or 2). Return the one that lies
 * furthest in `direction`. */
#include <hooke/hooks.h>

HkEdge furthest_edge(const HkBox *box, int along, vec3s direction)
{
    HK_TODO();
    return (HkEdge){.centre = box->centre};
}
